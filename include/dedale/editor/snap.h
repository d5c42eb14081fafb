/* From a pointer on the map to the exact point or the wall that it means. */
#pragma once

#include "dedale/editor/selection.h"

typedef struct {
    Vec at;
    double pixel; /* the size of one, in units */
    bool shift;   /* adds to the selection */
    bool free;    /* suspends snapping */
} Pointer;

typedef enum { SNAP_FREE, SNAP_GRID, SNAP_END } SnapKind;

typedef struct {
    Point point;
    SnapKind kind;
} Snap;

/* The grid's step at this zoom: the level's own, unless that would be too fine or coarse to use. */
Coord snap_grid_step(Coord grid, double pixel);

/* The nearest wall end within reach, leaving out the `ignored` walls, which may be NULL. */
bool snap_find_end(const Level *level, Pointer pointer, const Selection *ignored, Point *end);

/* A wall end if one is within reach, or else the grid. */
Snap snap_point(const Level *level, Pointer pointer, Coord grid, const Selection *ignored);

/* The nearest wall within reach, or NULL. */
const Wall *snap_find_wall(const Level *level, Pointer pointer);
