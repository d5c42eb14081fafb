/* The sizes that make a level feel right, whether it is 6 units wide or 6,000. */
#pragma once

#include "dedale/level/level.h"

typedef struct {
    double height; /* of the walls */
    double radius; /* of a body */
    double speed;  /* of walking, in units a second */
    Coord grid;

    double passage;        /* the usual distance between facing walls, or INFINITY */
    double natural_height; /* what the height is where the level does not say */
} LevelScale;

/* Derived from the width of the level's passages, and from its height if it has one. */
LevelScale level_scale(const Level *level);

/* The same passages, with walls of another height; 0 for the natural one. */
LevelScale scale_with_height(LevelScale scale, Coord height);

/* The largest of 1, 2, 5, 10, 20... millionths that is at most `units`, or else the first. */
Coord scale_round_step(double units);
