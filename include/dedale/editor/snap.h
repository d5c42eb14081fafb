/* From a pointer on the map to the exact point or the wall that it means. */
#pragma once

#include "dedale/editor/selection.h"

typedef struct {
    Vec at;
    double pixel; /* the size of one, in units */
    bool shift;   /* adds to the selection, or draws in steps of 15 degrees */
    bool free;    /* suspends snapping */
} Pointer;

/* Later kinds win over earlier ones. */
typedef enum {
    SNAP_FREE,
    SNAP_GRID,
    SNAP_ANGLE,
    SNAP_ALONG,
    SNAP_MIDDLE,
    SNAP_CROSSING,
    SNAP_END
} SnapKind;

typedef struct {
    Point point;
    SnapKind kind;
} Snap;

/* What a point may snap to. */
typedef struct {
    const Level *level;
    Coord grid;
    const Selection *ignored; /* walls that are being moved; may be NULL */
    const Point *corner;      /* a corner that is being moved: only its walls' far ends count */
} SnapTargets;

/* A grid's step at this zoom: `usual`, unless that would be too fine or too coarse to use. */
Coord snap_grid_step(Coord usual, double pixel);

Snap snap_point(SnapTargets targets, Pointer pointer);

/* In a direction from `from` that is a multiple of 15 degrees, at a whole number of grid steps. */
Snap snap_angle(Point from, Pointer pointer, Coord grid);

/* "end", "crossing"... or "" where there is nothing to say. */
const char *snap_kind_name(SnapKind kind);

/* The nearest wall within reach, or NULL. */
const Wall *snap_find_wall(const Level *level, Pointer pointer);
