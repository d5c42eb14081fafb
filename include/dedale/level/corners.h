/* The ends of a level's walls, sorted so that those at one point are together. */
#pragma once

#include "dedale/level/level.h"

typedef struct {
    Point at;
    WallId wall;
} WallEnd;

/* A GArray of WallEnd, of those within a box. */
GArray *corners_list(const Level *level, Box within);

/* The ends at a point, and how many there are. */
const WallEnd *corners_find(const GArray *ends, Point at, int *count);
