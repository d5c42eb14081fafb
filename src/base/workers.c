#include "dedale/base/workers.h"

#include <glib.h>
#include <pthread.h>

/* On pthreads rather than GMutex, which ThreadSanitizer cannot see into. */
struct Workers {
    WorkerFunction *function;
    void *data;
    int threads;

    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t changed;
    GPtrArray *waiting;
    int running;
    int enrolled;
};

Workers *workers_new(int threads, WorkerFunction *function, void *data)
{
    Workers *workers = g_new(Workers, 1);
    *workers = (Workers){.function = function,
                         .data = data,
                         .threads = threads,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .changed = PTHREAD_COND_INITIALIZER,
                         .waiting = g_ptr_array_new()};
    return workers;
}

void workers_add(Workers *workers, void *task)
{
    pthread_mutex_lock(&workers->lock);
    g_ptr_array_add(workers->waiting, task);
    pthread_cond_signal(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}

static void *work(void *data)
{
    Workers *workers = data;
    pthread_mutex_lock(&workers->lock);
    int worker = workers->enrolled++;
    while (workers->waiting->len > 0 || workers->running > 0) {
        if (workers->waiting->len == 0) {
            pthread_cond_wait(&workers->changed, &workers->lock);
            continue;
        }
        void *task = g_ptr_array_steal_index(workers->waiting, workers->waiting->len - 1);
        workers->running++;
        pthread_mutex_unlock(&workers->lock);
        workers->function(task, worker, workers->data);
        pthread_mutex_lock(&workers->lock);
        workers->running--;
    }
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

void workers_finish(Workers *workers)
{
    g_autofree pthread_t *helpers = g_new(pthread_t, (guint)workers->threads);
    int started = 0;
    while (started < workers->threads - 1 &&
           pthread_create(&helpers[started], NULL, work, workers) == 0)
        started++;
    work(workers);
    for (int i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
    g_ptr_array_unref(workers->waiting);
    g_free(workers);
}
