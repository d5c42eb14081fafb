/* The threads of one build, and what they share. */
#pragma once

#include "dedale/base/workers.h"
#include "heuristic.h"

/* A region, and where its subtree hangs. */
typedef struct {
    Region region;
    Draft **place;
    const BspPin *pin; /* or NULL */
} Task;

typedef struct {
    BspOptions options;
    const Segment *walls;
    int wall_count;

    int threads;
    Divider *dividers; /* one for each thread; their arenas hold the draft */

    atomic_int fragments; /* so far */
    _Atomic int64_t done; /* of `total`, in whatever the current stage counts */
    int64_t total;
    double stage_from, stage_to; /* its part of the whole progress */
} Crew;

void crew_start(Crew *crew, const Segment *walls, int wall_count, BspOptions options);
void crew_clear(Crew *crew);

/* A pile of all the walls. */
Pile *crew_pile(const Crew *crew);

/* Whether the build is cancelled or past its limit. */
static inline bool crew_must_stop(const Crew *crew)
{
    return progress_is_cancelled(crew->options.progress) ||
           atomic_load_explicit(&crew->fragments, memory_order_relaxed) >
               crew->options.fragment_limit;
}

/* The stage takes the progress from where the last left it up to `to`. */
void crew_begin_stage(Crew *crew, int64_t total, double to);
void crew_report(Crew *crew, int64_t done);
