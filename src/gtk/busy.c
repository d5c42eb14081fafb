#include "busy.h"

enum { POLL_MS = 100 };

#define SHOW_AFTER_SECONDS 0.25

static gboolean on_timer(void *data)
{
    Busy *busy = data;
    if (!busy->shown && job_seconds(*busy->job) < SHOW_AFTER_SECONDS)
        return G_SOURCE_CONTINUE;
    busy->shown = true;
    ui_set_text(busy->ui, "busy-text", busy->text);
    gtk_progress_bar_set_fraction(ui_get(busy->ui, "busy-bar"), job_fraction(*busy->job));
    gtk_widget_show(ui_get(busy->ui, "busy"));
    return G_SOURCE_CONTINUE;
}

void busy_update(Busy *busy)
{
    if (*busy->job && !busy->timer)
        busy->timer = g_timeout_add(POLL_MS, on_timer, busy);
    if (*busy->job)
        return;
    busy_clear(busy);
    if (busy->shown)
        gtk_widget_hide(ui_get(busy->ui, "busy"));
    busy->shown = false;
}

void busy_clear(Busy *busy)
{
    g_clear_handle_id(&busy->timer, g_source_remove);
}
