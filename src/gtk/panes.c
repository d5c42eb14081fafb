/* How the three views share the window. */
#include "keys.h"
#include "parts.h"

/* `chosen` is a view's name, or "" for all three. */
static void show_panes(GtkBuilder *ui, const char *chosen)
{
    bool all = chosen[0] == '\0';
    ui_set_choice(ui, "fill", chosen);
    gtk_widget_set_visible(ui_get(ui, "map-pane"), all || g_str_equal(chosen, "map"));
    gtk_widget_set_visible(ui_get(ui, "tools"), all || g_str_equal(chosen, "map"));
    gtk_widget_set_visible(ui_get(ui, "panel"),
                           (all || g_str_equal(chosen, "map")) && ui_is_on(ui, "panel"));
    gtk_widget_set_visible(ui_get(ui, "scene-pane"), all || g_str_equal(chosen, "scene"));
    gtk_widget_set_visible(ui_get(ui, "tree-pane"), all || g_str_equal(chosen, "tree"));
    gtk_widget_set_visible(ui_get(ui, "columns"), !g_str_equal(chosen, "tree"));
}

/* Choosing the view that already fills the window brings the others back. */
static void on_fill(GtkBuilder *ui, GVariant *choice, GAction *action)
{
    g_autoptr(GVariant) before = g_action_get_state(action);
    const char *chosen = g_variant_get_string(choice, NULL);
    show_panes(ui, g_variant_equal(before, choice) ? "" : chosen);
    gtk_widget_grab_focus(ui_get(ui, chosen));
}

static gboolean on_key(GtkBuilder *ui, const GdkEventKey *event)
{
    if (event->keyval == GDK_KEY_Escape && key_is_for_views(ui, event))
        show_panes(ui, "");
    return FALSE;
}

/* A tool is of no use without the map. */
static void on_tool(GtkBuilder *ui)
{
    if (!gtk_widget_get_visible(ui_get(ui, "map-pane")))
        show_panes(ui, "");
}

static void next_view(GtkBuilder *ui)
{
    const char *views[] = {"map", "scene", "tree"};
    size_t next = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        if (gtk_widget_is_focus(ui_get(ui, views[i])))
            next = (i + 1) % G_N_ELEMENTS(views);
    }
    if (!gtk_widget_is_visible(ui_get(ui, views[next])))
        show_panes(ui, views[next]);
    gtk_widget_grab_focus(ui_get(ui, views[next]));
}

void panes_attach(GtkBuilder *ui)
{
    ui_add_choice(ui, "fill", G_CALLBACK(on_fill), ui);
    g_signal_connect_swapped(ui_get(ui, "window"), "key-press-event", G_CALLBACK(on_key), ui);
    g_signal_connect_swapped(ui_get(ui, "window"), "action-state-changed::tool",
                             G_CALLBACK(on_tool), ui);
    ui_add_action(ui, "next-view", G_CALLBACK(next_view), ui);
}
