#include "entry.h"

#include "dedale/base/error.h"

typedef struct {
    GtkBuilder *ui;
    const EntryHandlers *handlers;
    void *part;
} Entry;

static void on_enter(const Entry *self, GtkWidget *entry)
{
    if (self->handlers->apply(self->part, entry, true))
        gtk_widget_grab_focus(ui_get(self->ui, "map"));
}

static gboolean on_leave(const Entry *self, G_GNUC_UNUSED GdkEvent *event, GtkWidget *entry)
{
    /* Not when it is the whole window that loses the focus, or the field that is being hidden. */
    if (!gtk_widget_is_focus(entry) && gtk_widget_get_mapped(entry) &&
        !self->handlers->apply(self->part, entry, false))
        self->handlers->fill(self->part);
    return FALSE;
}

static gboolean on_key(const Entry *self, const GdkEventKey *event, GtkEntry *entry)
{
    if (event->keyval != GDK_KEY_Escape)
        return FALSE;
    gtk_entry_set_text(entry, "");
    ui_tell_outcome(self->ui, NULL);
    self->handlers->fill(self->part);
    gtk_widget_grab_focus(ui_get(self->ui, "map"));
    return TRUE;
}

void entry_attach(GtkBuilder *ui, const char *id, const EntryHandlers *handlers, void *part)
{
    Entry *self = ui_new_part(ui, sizeof *self, NULL);
    *self = (Entry){ui, handlers, part};
    g_signal_connect_swapped(ui_get(ui, id), "activate", G_CALLBACK(on_enter), self);
    g_signal_connect_swapped(ui_get(ui, id), "focus-out-event", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(ui_get(ui, id), "key-press-event", G_CALLBACK(on_key), self);
}

bool entry_read_number(GtkEntry *entry, Coord *value, GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_entry_get_text(entry)));
    *value = 0;
    return text[0] == '\0' || coord_parse(text, strlen(text), value) <= COORD_ROUNDED ||
           error_set(error, DEDALE_ERROR_INPUT, "“%s” is not a number within ±10,000,000.", text);
}
