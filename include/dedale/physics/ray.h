/* Line of sight, through the tree. */
#pragma once

#include "dedale/world/world.h"

typedef struct {
    double distance; /* INFINITY if nothing is hit */
    WallId wall;     /* 0 if nothing is hit */
} RayHit;

/* The first wall along a unit `direction`. */
RayHit ray_cast(const World *world, Vec origin, Vec direction);
