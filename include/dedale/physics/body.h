/* A round body among the walls. */
#pragma once

#include "dedale/world/world.h"

/* Where a body at `from` ends up when it tries to move by `wish`, sliding along walls. It never
 * crosses one, however long the move. A body in a gap too narrow for it makes itself thinner. */
Vec body_slide(const World *world, Vec from, Vec wish);

/* A place near `at` where the body has room, or as much as can be had without crossing a wall. */
Vec body_nudge_clear(const World *world, Vec at);

/* Whether the body at `at` touches no wall. */
bool body_is_clear(const World *world, Vec at);
