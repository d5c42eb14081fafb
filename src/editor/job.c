#include "dedale/editor/job.h"

#include <gio/gio.h>
#include <sys/resource.h>

enum { NICENESS = 10 };

struct Job {
    const JobKind *kind;
    void *input, *owner; /* no owner once abandoned */
    Progress progress;
    gint64 began;
};

static void work(GTask *task, G_GNUC_UNUSED void *source, void *data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
#ifdef __linux__
    /* There this is of one thread, and those that it starts: the window's frames come first. */
    setpriority(PRIO_PROCESS, 0, NICENESS);
#endif
    void *result = job->kind->work(job->input, &job->progress, &error);
    if (result)
        g_task_return_pointer(task, result, job->kind->free_result);
    else
        g_task_return_error(task, error);
}

static void finish(G_GNUC_UNUSED GObject *source, GAsyncResult *task, void *data)
{
    Job *job = data;
    if (job->owner) {
        g_autoptr(GError) error = NULL;
        void *result = g_task_propagate_pointer(G_TASK(task), &error);
        job->kind->deliver(result, error, job->owner);
    }
    job->kind->free_input(job->input);
    g_free(job);
}

Job *job_start(const JobKind *kind, void *input, void *owner)
{
    Job *job = g_new(Job, 1);
    *job = (Job){.kind = kind, .input = input, .owner = owner, .began = g_get_monotonic_time()};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work);
    return job;
}

void job_cancel(Job *job)
{
    job->progress.cancelled = true;
}

void job_abandon(Job *job)
{
    job_cancel(job);
    job->owner = NULL;
}

double job_seconds(const Job *job)
{
    return (double)(g_get_monotonic_time() - job->began) / G_USEC_PER_SEC;
}

double job_fraction(const Job *job)
{
    return job->progress.fraction;
}
