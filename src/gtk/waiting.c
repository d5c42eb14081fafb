/* Waiting for a chore. The window goes on drawing, and keeps what is typed and clicked for after.
 */
#include "parts.h"

#include "dedale/base/words.h"

enum { UNNOTICED_MS = 30, PULSE_MS = 100 };

typedef struct {
    Chore chore;
    GError *error;
    bool went_well;
    GAsyncQueue *done;
} Errand;

static void *work(void *data)
{
    Errand *errand = data;
    errand->went_well = errand->chore.work(errand->chore.data, &errand->error);
    g_async_queue_push(errand->done, errand);
    g_main_context_wakeup(NULL);
    return NULL;
}

static void hold_input(GdkEvent *event, void *held)
{
    if (event->type == GDK_DELETE || event->type == GDK_FOCUS_CHANGE ||
        gdk_event_get_device(event) ||
        (event->type >= GDK_DRAG_ENTER && event->type <= GDK_DROP_FINISHED))
        g_ptr_array_add(held, gdk_event_copy(event));
    else
        gtk_main_do_event(event);
}

static void pass_on(GdkEvent *event, G_GNUC_UNUSED void *data)
{
    gtk_main_do_event(event);
}

static gboolean pulse(void *bar)
{
    gtk_progress_bar_pulse(bar);
    return G_SOURCE_CONTINUE;
}

static void wait_in_sight(GtkBuilder *ui, const Errand *errand)
{
    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func((GDestroyNotify)gdk_event_free);
    guint timer = g_timeout_add(PULSE_MS, pulse, ui_get(ui, "chore-bar"));
    ui_set_text(ui, "chore-text", _(errand->chore.doing));
    gtk_widget_show(ui_get(ui, "chore"));
    gdk_event_handler_set(hold_input, held, NULL);
    while (!g_async_queue_try_pop(errand->done))
        g_main_context_iteration(NULL, TRUE);
    gdk_event_handler_set(pass_on, NULL, NULL);
    gtk_widget_hide(ui_get(ui, "chore"));
    g_source_remove(timer);
    for (guint i = 0; i < held->len; i++)
        gdk_event_put(held->pdata[i]);
}

/* A screen reader can ask for a second chore during the first, and then simply waits. */
static bool wait_for(void *ui, Chore chore, GError **error)
{
    if (gtk_widget_get_visible(ui_get(ui, "chore")))
        return chore.work(chore.data, error);
    g_autoptr(GAsyncQueue) done = g_async_queue_new();
    Errand errand = {chore, .done = done};
    GThread *thread = g_thread_new("chore", work, &errand);
    if (!g_async_queue_timeout_pop(done, UNNOTICED_MS * G_TIME_SPAN_MILLISECOND))
        wait_in_sight(ui, &errand);
    g_thread_join(thread);
    if (errand.error)
        g_propagate_error(error, errand.error);
    return errand.went_well;
}

void waiting_attach(GtkBuilder *ui, Editor *editor)
{
    gtk_widget_hide(ui_get(ui, "chore"));
    editor->waiter = (Waiter){wait_for, ui};
}
