/* A level's solids from first principles: no tree, no cells and no stacks. */
#pragma once

#include "dedale/level/relief.h"

typedef struct {
    Vec origin, way; /* the way may be of any length */
    double z, climb;
} Shot;

typedef struct {
    double distance; /* in lengths of the way; INFINITY for the sky */
    int wall;        /* its number, or 0 for a floor, a ceiling or a step */
    bool is_flat;
} Impact;

/* For levels whose slabs do not cut each other, and that are roofed all over or nowhere. */
Impact solid_shoot(const Level *level, Shot shot);
bool solid_holds(const Level *level, Vec at, double z);
