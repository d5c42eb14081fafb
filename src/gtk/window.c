#include "window.h"

#include "parts.h"

static void load_style(void)
{
    g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(css, UI_RESOURCES "/style.css");
    gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    gtk_window_set_default_icon_name("dedale");
}

static void set_accelerators(GtkApplication *application)
{
    static const struct {
        const char *action, *keys[3];
    } accelerators[] = {
        {"win.new", {"<Control>n"}},
        {"win.open", {"<Control>o"}},
        {"win.save", {"<Control>s"}},
        {"win.save-as", {"<Control><Shift>s"}},
        {"win.close", {"<Control>q"}},
        {"win.undo", {"<Control>z"}},
        {"win.redo", {"<Control><Shift>z", "<Control>y"}},
        {"win.select-all", {"<Control>a"}},
        {"win.shortcuts", {"F1", "<Control>question"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(application, accelerators[i].action,
                                              accelerators[i].keys);
}

/* A screen reader calls a button with only an icon by its tooltip. */
static void name_buttons(GtkWidget *widget, G_GNUC_UNUSED void *data)
{
    g_autofree char *tip = gtk_widget_get_tooltip_text(widget);
    if (GTK_IS_BUTTON(widget) && !gtk_button_get_label(GTK_BUTTON(widget)) && tip)
        ui_set_name(widget, tip);
    if (GTK_IS_CONTAINER(widget))
        gtk_container_forall(GTK_CONTAINER(widget), name_buttons, NULL);
}

static void dismiss_banner(GtkBuilder *ui)
{
    ui_tell(ui, NULL);
}

GtkBuilder *window_open(GtkApplication *application, Editor *editor, const char *path)
{
    load_style();
    set_accelerators(application);
    GtkBuilder *ui = gtk_builder_new_from_resource(UI_RESOURCES "/window.ui");
    void *window = ui_get(ui, "window");
    gtk_window_set_application(window, application);
    name_buttons(window, NULL);
    g_autoptr(GPropertyAction) dark = g_property_action_new("dark", gtk_settings_get_default(),
                                                            "gtk-application-prefer-dark-theme");
    g_action_map_add_action(window, G_ACTION(dark));
    ui_add_action(ui, "dismiss", G_CALLBACK(dismiss_banner), ui);

    gtk_widget_show_all(gtk_window_get_titlebar(window));
    gtk_widget_show_all(gtk_bin_get_child(window));
    gtk_widget_hide(ui_get(ui, "busy"));
    dismiss_banner(ui);

    readouts_attach(ui, editor);
    map_view_attach(ui, editor);
    scene_view_attach(ui, editor);
    tree_view_attach(ui, editor);
    heuristics_attach(ui, editor);
    walking_attach(ui, editor);
    editing_attach(ui, editor);
    panes_attach(ui); /* after editing, which has the first claim on Esc */
    help_attach(ui);
    editor_notify(editor, ~0U);
    files_attach(ui, editor, path);

    gtk_widget_grab_focus(ui_get(ui, "scene"));
    gtk_window_present(window);
    return ui;
}
