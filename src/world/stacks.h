/* From the regions that cover a place to the stack of spaces there. */
#pragma once

#include "dedale/world/world.h"

typedef struct Stacker Stacker;

/* Gives the world its movers, and its first two stacks. */
Stacker *stacker_new(World *world);
void stacker_free(Stacker *stacker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stacker, stacker_free)

/* The stack that is across a line from another, where that is an edge of each of some regions.
 * BSP_NONE, with an error, past a limit. */
int stacker_cross(Stacker *stacker, int stack, const GArray *regions, GError **error);
