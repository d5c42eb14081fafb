/* Changes to the shape of walls, made on a level that is still being edited. */
#pragma once

#include "dedale/level/things.h"

/* In millionths. Rounding moves a point by 0.71 at most, and a wall's ends may be rounded too. */
#define RESHAPE_ROUNDING 1.5

/* p goes to centre + matrix (p - centre) + shift, rounded. Whole-number matrices are exact. */
typedef struct {
    Point centre, shift;
    double xx, xy, yx, yy;
} Transform;

static inline Transform transform_shift(Point by)
{
    return (Transform){.shift = by, .xx = 1, .yy = 1};
}

/* False if an end would leave the range of coordinates, or the two would meet. */
bool transform_segment(const Transform *transform, Segment *segment);

Coord transform_heading(const Transform *transform, Coord heading);
/* Moves one of the level's things, with its round. */
bool transform_thing(const Transform *transform, Level *level, Thing thing);

/* Moves every wall end that is at `from`. A wall whose ends then meet is removed. */
void reshape_move_corner(Level *level, Point from, Point to);

/* The wall keeps its first part. Returns the id of the second, which goes last in the level. */
WallId reshape_split(Level *level, WallId id, Point at);

/* Splits each wall at its middle, or as near as keeps its joints shut. Returns how many. */
int reshape_halve(Level *level, const WallId *ids, int count);

/* Makes `at` a corner of each region whose edge passes through it. */
void reshape_split_regions(Level *level, Point at);

/* Whether `at` is between the wall's ends, and on it to within rounding. */
bool reshape_passes_through(const Segment *wall, Point at);

/* Makes `at` a corner of each slanted wall that passes through it. A rounded point is a hair off
 * such a wall, so one that ended there would otherwise leave a crack or a sliver. */
void reshape_weld(Level *level, Point at);
/* The same for one wall. Returns the id of its second part, or 0 if it was not split. */
WallId reshape_weld_wall(Level *level, WallId id, Point at);

/* Makes one wall of each run of these walls that is straight to within rounding. Returns how many
 * fewer there are. `ids` must be in rising order. */
int reshape_join(Level *level, const WallId *ids, int count);
