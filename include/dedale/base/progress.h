/* The link between long work and whoever waits for it. Any thread may use it; NULL is allowed. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    atomic_bool cancelled;
    _Atomic double fraction; /* of the work done, from 0 to 1 */
} Progress;

static inline bool progress_is_cancelled(const Progress *progress)
{
    return progress && atomic_load_explicit(&progress->cancelled, memory_order_relaxed);
}

static inline void progress_report(Progress *progress, double fraction)
{
    if (progress)
        atomic_store_explicit(&progress->fraction, fraction, memory_order_relaxed);
}
