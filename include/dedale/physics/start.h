/* Where to put the observer. */
#pragma once

#include "dedale/world/world.h"

/* The level's own start, nudged clear of the walls; or else a good view. */
Pose start_pose(const World *world);

/* Of the feet of someone who starts there. */
double start_height(const World *world, Vec at);

/* A free place and a heading with something to look at. */
Pose start_find_view(const World *world);
