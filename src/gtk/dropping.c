/* A file dropped on the window is opened; dropped text is pasted. */
#include "parts.h"

static void on_drop(GActionGroup *window, G_GNUC_UNUSED GdkDragContext *context,
                    G_GNUC_UNUSED int x, G_GNUC_UNUSED int y, GtkSelectionData *data)
{
    /* Drops get past a modal dialog, and would change the level that it is asking about. */
    if (gtk_grab_get_current())
        return;
    g_auto(GStrv) uris = gtk_selection_data_get_uris(data);
    g_autofree char *text = (char *)gtk_selection_data_get_text(data);
    if (uris && uris[0] && g_utf8_validate(uris[0], -1, NULL))
        g_action_group_activate_action(window, "open-uri", g_variant_new_string(uris[0]));
    else if (text)
        g_action_group_activate_action(window, "add-text", g_variant_new_string(text));
}

void dropping_attach(GtkBuilder *ui)
{
    void *window = ui_get(ui, "window");
    gtk_drag_dest_set(window, GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
    gtk_drag_dest_add_uri_targets(window);
    gtk_drag_dest_add_text_targets(window);
    g_signal_connect(window, "drag-data-received", G_CALLBACK(on_drop), NULL);
}
