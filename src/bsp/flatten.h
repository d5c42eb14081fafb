/* From a draft to the finished tree. */
#pragma once

#include "dedale/bsp/tree.h"
#include "draft.h"

/* `segments` is the array that the stretches' walls point into. */
BspTree *flatten_draft(const Draft *root, const Segment *segments, int segment_count);
