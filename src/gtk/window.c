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
        {"win.generate", {"<Control>g"}},
        {"win.cut", {"<Control>x"}},
        {"win.copy", {"<Control>c"}},
        {"win.paste", {"<Control>v"}},
        {"win.duplicate", {"<Control>d"}},
        {"win.rotate-left", {"<Control>r"}},
        {"win.rotate-right", {"<Control><Shift>r"}},
        {"win.mirror", {"<Control>m"}},
        {"win.flip", {"<Control><Shift>m"}},
        {"win.split", {"<Control>k"}},
        {"win.join", {"<Control>j"}},
        {"win.lesson::build", {"<Control>b"}},
        {"win.lesson::painter", {"<Control>p"}},
        {"win.find", {"<Control>f"}},
        {"win.mode::painter", {"F2"}},
        {"win.mode::textured", {"F3"}},
        {"win.mode::raycast", {"F4"}},
        {"win.game", {"F5"}},
        {"win.fly", {"F7"}},
        {"win.next-view", {"F6"}},
        {"win.panel", {"F9"}},
        {"win.menu", {"F10"}},
        {"win.shortcuts", {"F1", "<Control>question"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(application, accelerators[i].action,
                                              accelerators[i].keys);
}

/* Accelerators would come first, and take Ctrl+C and the like from a text field. */
static gboolean let_fields_go_first(GtkWindow *window, GdkEventKey *event)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return focus && GTK_IS_EDITABLE(focus) && gtk_window_propagate_key_event(window, event);
}

static void open_menu(GtkBuilder *ui)
{
    gtk_toggle_button_set_active(ui_get(ui, "menu-button"), TRUE);
}

static void attach_parts(GtkBuilder *ui, Editor *editor)
{
    waiting_attach(ui, editor);
    readouts_attach(ui, editor);
    map_view_attach(ui, editor);
    scene_view_attach(ui, editor);
    tree_view_attach(ui, editor);
    heuristics_attach(ui, editor);
    history_attach(ui, editor);
    wardrobe_attach(ui, editor);
    details_attach(ui, editor);
    problem_list_attach(ui, editor);
    watching_attach(ui, editor);
    recent_attach(ui, editor);
    dropping_attach(ui);
    help_attach(ui);
    inspector_attach(ui, editor);
    measuring_attach(ui, editor);
    exporting_attach(ui, editor);
    /* These take keys, and the earlier has the first claim. */
    playing_attach(ui, editor);
    properties_attach(ui, editor);
    stepping_attach(ui, editor);
    walking_attach(ui, editor);
    editing_attach(ui, editor);
    panes_attach(ui);
    layout_attach(ui);
}

static void dismiss_banner(GtkBuilder *ui)
{
    ui_tell(ui, NULL);
}

GtkBuilder *window_open(GtkApplication *application, Editor *editor, const Launch *launch)
{
    load_style();
    set_accelerators(application);
    GtkBuilder *ui = gtk_builder_new_from_resource(UI_RESOURCES "/window.ui");
    void *window = ui_get(ui, "window");
    gtk_window_set_application(window, application);
    ui_name_by_tooltips(window);
    g_signal_connect(window, "key-press-event", G_CALLBACK(let_fields_go_first), NULL);
    ui_add_action(ui, "menu", G_CALLBACK(open_menu), ui);
    g_autoptr(GPropertyAction) dark = g_property_action_new("dark", gtk_settings_get_default(),
                                                            "gtk-application-prefer-dark-theme");
    g_action_map_add_action(window, G_ACTION(dark));
    ui_add_action(ui, "dismiss", G_CALLBACK(dismiss_banner), ui);

    gtk_widget_show_all(gtk_window_get_titlebar(window));
    gtk_widget_show_all(gtk_bin_get_child(window));
    gtk_widget_hide(ui_get(ui, "busy"));
    dismiss_banner(ui);

    attach_parts(ui, editor);
    editor_notify(editor, CHANGE_ALL);
    files_attach(ui, editor, launch);

    gtk_widget_grab_focus(ui_get(ui, "scene"));
    gtk_window_present(window);
    return ui;
}
