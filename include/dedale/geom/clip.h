/* Clipping in floating point, for drawing. */
#pragma once

#include "dedale/geom/vec.h"

/* Shortens the segment to its part inside `box`. False if there is none. */
bool clip_segment(Box box, Vec *a, Vec *b);

/* A polygon is a GArray of Vec. */
GArray *clip_polygon_new(Box box);

/* Keeps the part on the left of the line through `origin` along `direction`, unless that would take
 * off less than `tolerance`: so a polygon stays simple however many lines graze it. */
void clip_polygon(GArray *polygon, Vec origin, Vec direction, double tolerance);

void clip_polygon_to_box(GArray *polygon, Box box);
