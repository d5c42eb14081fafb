/* How the three views share the window. */
#include "keys.h"
#include "parts.h"

#define TOP_SHARE 0.6

/* `chosen` is a view's name, or "" for all three. */
static void show_panes(GtkBuilder *ui, const char *chosen)
{
    bool all = chosen[0] == '\0';
    ui_set_choice(ui, "fill", chosen);
    gtk_widget_set_visible(ui_get(ui, "map-pane"), all || g_str_equal(chosen, "map"));
    gtk_widget_set_visible(ui_get(ui, "tools"), all || g_str_equal(chosen, "map"));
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

static void divide(GtkPaned *paned, const GdkRectangle *area)
{
    g_signal_handlers_disconnect_by_func(paned, __extension__(void *) divide, NULL);
    bool rows = gtk_orientable_get_orientation(GTK_ORIENTABLE(paned)) == GTK_ORIENTATION_VERTICAL;
    gtk_paned_set_position(paned, rows ? (int)(area->height * TOP_SHARE) : area->width / 2);
}

void panes_attach(GtkBuilder *ui)
{
    ui_add_choice(ui, "fill", G_CALLBACK(on_fill), ui);
    g_signal_connect_swapped(ui_get(ui, "window"), "key-press-event", G_CALLBACK(on_key), ui);
    g_signal_connect_swapped(ui_get(ui, "window"), "action-state-changed::tool",
                             G_CALLBACK(on_tool), ui);
    g_signal_connect(ui_get(ui, "rows"), "size-allocate", G_CALLBACK(divide), NULL);
    g_signal_connect(ui_get(ui, "columns"), "size-allocate", G_CALLBACK(divide), NULL);
}
