#include "pasteboard.h"

#include <gtk/gtk.h>

#define TEXT "dedale-text"

static void give(G_GNUC_UNUSED GtkClipboard *clipboard, GtkSelectionData *request,
                 G_GNUC_UNUSED guint target, void *owner)
{
    gtk_selection_data_set_text(request, g_object_get_data(owner, TEXT), -1);
}

static void forget(G_GNUC_UNUSED GtkClipboard *clipboard, void *owner)
{
    g_object_unref(owner);
}

void pasteboard_take(char *text)
{
    GtkClipboard *clipboard = gtk_clipboard_get(GDK_SELECTION_CLIPBOARD);
    g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
    g_object_set_data_full(owner, TEXT, text, g_free);
    g_autoptr(GtkTargetList) list = gtk_target_list_new(NULL, 0);
    gtk_target_list_add_text_targets(list, 0);
    int count = 0;
    GtkTargetEntry *targets = gtk_target_table_new_from_list(list, &count);
    if (gtk_clipboard_set_with_owner(clipboard, targets, (guint)count, give, forget, owner)) {
        g_object_ref(owner);
        gtk_clipboard_set_can_store(clipboard, NULL, 0);
    }
    gtk_target_table_free(targets, count);
}

/* GTK would convert even our own text out and back, which on a huge level freezes the window. */
char *pasteboard_text(void)
{
    GtkClipboard *clipboard = gtk_clipboard_get(GDK_SELECTION_CLIPBOARD);
    GObject *owner = gtk_clipboard_get_owner(clipboard);
    const char *own = owner ? g_object_get_data(owner, TEXT) : NULL;
    return own ? g_strdup(own) : gtk_clipboard_wait_for_text(clipboard);
}
