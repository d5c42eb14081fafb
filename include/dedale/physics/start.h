/* Where to put the observer. */
#pragma once

#include "dedale/world/world.h"

/* The level's own start, nudged clear of the walls; or else a good view. */
Pose start_pose(const World *world);

/* A free place and a heading with something to look at. */
Pose start_find_view(const World *world);
