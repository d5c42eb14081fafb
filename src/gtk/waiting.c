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

typedef struct {
    GPtrArray *events;
    GtkWidget *grab;
} Held;

static bool is_input(const GdkEvent *event)
{
    return event->type == GDK_DELETE || event->type == GDK_FOCUS_CHANGE ||
           gdk_event_get_device(event) ||
           (event->type >= GDK_DRAG_ENTER && event->type <= GDK_DROP_FINISHED);
}

/* A dialog that opens meanwhile must get its answer, or the wait would never end. */
static void hold_input(GdkEvent *event, void *data)
{
    const Held *held = data;
    GtkWidget *grab = gtk_grab_get_current();
    if (is_input(event) && (grab == held->grab || !GTK_IS_DIALOG(grab)))
        g_ptr_array_add(held->events, gdk_event_copy(event));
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
    gdk_event_handler_set(hold_input, &(Held){held, gtk_grab_get_current()}, NULL);
    while (!g_async_queue_try_pop(errand->done))
        g_main_context_iteration(NULL, TRUE);
    gdk_event_handler_set(pass_on, NULL, NULL);
    gtk_widget_hide(ui_get(ui, "chore"));
    g_source_remove(timer);
    for (guint i = 0; i < held->len; i++)
        gdk_event_put(held->pdata[i]);
}

/* A screen reader can ask for a second chore during the first, which is then done on this thread.
 */
static bool wait_for(void *ui, Chore chore, GError **error)
{
    if (ui_is_waiting(ui))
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
    editor_set_waiter(editor, (Waiter){wait_for, ui});
}

bool ui_is_waiting(GtkBuilder *ui)
{
    return gtk_widget_get_visible(ui_get(ui, "chore"));
}

void ui_on_waiting(GtkBuilder *ui, GCallback handler, void *part)
{
    g_signal_connect_swapped(ui_get(ui, "chore"), "show", handler, part);
}
