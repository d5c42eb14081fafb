/* Putting regions into the tree, and reading their stacks and borders back from it. */
#pragma once

#include "stacks.h"

/* The builder's input, and which regions each segment is an edge of. */
typedef struct {
    GArray *segments;
    GHashTable *regions; /* a GArray of indices, by the segment's index */
} Outlines;

/* An edge that is exactly a wall, or an earlier edge, is not put in again. */
Outlines outlines_new(const Level *level);
void outlines_clear(Outlines *outlines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outlines, outlines_clear)

bool borders_find(World *world, Stacker *stacker, const Outlines *outlines,
                  const Progress *progress, GError **error);
