/* Line of sight, through the tree. */
#pragma once

#include "dedale/world/stage.h"

typedef struct {
    Vec origin, direction; /* the direction is of unit length */
    double z, climb;       /* the second for each unit along */
    double length;
} Ray;

typedef struct {
    double distance; /* INFINITY if nothing is hit */
    int segment;     /* of the tree, or BSP_NONE */
} RayHit;

/* The first wall or step. */
RayHit ray_cast(const Stage *stage, Ray ray);

/* Whether nothing is between two points, floors and ceilings included. */
bool ray_is_clear(const Stage *stage, Vec from, double from_z, Vec to, double to_z);
