/* The tree as it grows, before it is laid out flat. */
#pragma once

#include "dedale/bsp/tree.h"
#include "piece.h"

typedef struct Draft Draft;
struct Draft {
    const Segment *line;
    Draft *front, *back;
    int cuts;  /* that its line made */
    int count; /* of stretches on its line */
    Stretch stretches[];
};

/* `segments` is the array that the stretches' walls point into. */
BspTree *draft_flatten(const Draft *root, const Segment *segments, int segment_count);
