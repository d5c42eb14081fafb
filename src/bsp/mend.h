/* Rebuilding a subtree under a new top line, keeping as much of the old one as still fits. */
#pragma once

#include "contest.h"
#include "memo.h"

typedef struct {
    Divider divider; /* its arena holds every draft made since the last mender_keep */
    Memo memo;
    Random random;
    const Segment *walls;
    struct Hint *hints; /* for each wall */
    GArray *frames;
    int64_t work; /* done so far, counted in pieces looked at */
} Mender;

Mender mender_new(const Segment *walls, int wall_count, Random random);
void mender_clear(Mender *mender);

/* A subtree for `pile` that begins with `choice`, unless that comes to more splits than `old`
 * has: then `old`. */
Draft *mender_mend(Mender *mender, const Pile *pile, const Choice *choice, Draft *old);

/* Frees every draft but this tree's, and returns a copy of it with its splits added up. */
Draft *mender_keep(Mender *mender, const Draft *tree);
