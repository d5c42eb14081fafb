/* How the three views share the window. */
#include "parts.h"

#define TOP_SHARE 0.6

/* Choosing the view that already fills the window brings the others back. */
static void on_fill(GtkBuilder *ui, GVariant *choice, GAction *action)
{
    g_autoptr(GVariant) before = g_action_get_state(action);
    const char *chosen = g_variant_get_string(choice, NULL);
    bool all = g_variant_equal(before, choice);
    ui_set_choice(ui, "fill", all ? "" : chosen);
    gtk_widget_set_visible(ui_get(ui, "map-pane"), all || g_str_equal(chosen, "map"));
    gtk_widget_set_visible(ui_get(ui, "tools"), all || g_str_equal(chosen, "map"));
    gtk_widget_set_visible(ui_get(ui, "scene-pane"), all || g_str_equal(chosen, "scene"));
    gtk_widget_set_visible(ui_get(ui, "tree-pane"), all || g_str_equal(chosen, "tree"));
    gtk_widget_set_visible(ui_get(ui, "columns"), all || !g_str_equal(chosen, "tree"));
    gtk_widget_grab_focus(ui_get(ui, chosen));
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
    g_signal_connect(ui_get(ui, "rows"), "size-allocate", G_CALLBACK(divide), NULL);
    g_signal_connect(ui_get(ui, "columns"), "size-allocate", G_CALLBACK(divide), NULL);
}
