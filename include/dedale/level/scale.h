/* The sizes that make a level feel right, whether it is 6 units wide or 6,000. */
#pragma once

#include "dedale/level/level.h"

typedef struct {
    double height; /* of the walls, where the level does not say */
    double radius; /* of a body */
    double speed;  /* of walking, in units a second */
    Coord grid;
} LevelScale;

/* Derived from the width of the level's passages, and from its height if it has one. */
LevelScale level_scale(const Level *level);

/* The largest of 1, 2, 5, 10, 20... millionths that is at most `units`, or else the first. */
Coord scale_round_step(double units);
