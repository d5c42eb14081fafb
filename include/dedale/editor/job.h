/* Long work, done on another thread and delivered on the main loop. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/base/progress.h"

typedef struct Job Job;

typedef struct {
    /* On the other thread. Returns the result, or NULL with an error. */
    void *(*work)(void *input, Progress *progress, GError **error);
    GDestroyNotify free_input, free_result;
    /* On the main loop, unless the job was abandoned. Takes the result. The job is then gone. */
    void (*deliver)(void *result, const GError *error, void *owner);
} JobKind;

Job *job_start(const JobKind *kind, void *input, void *owner);

/* Asks the work to stop; what comes of it is still delivered. */
void job_cancel(Job *job);

/* Cancels the job and forgets it, without waiting. */
void job_abandon(Job *job);

double job_seconds(const Job *job);
double job_fraction(const Job *job);
