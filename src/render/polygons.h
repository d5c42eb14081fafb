/* The painter's algorithm in full: floors, ceilings and faces as polygons in space. */
#pragma once

#include "dedale/render/painter.h"

/* Up to so many of the sight's trapezoids, if it has more. */
void polygons_paint(cairo_t *cr, const Sight *sight, Tint tint, int count);
void polygons_paint_numbers(cairo_t *cr, const Sight *sight);
Pick polygons_pick(const Sight *sight, int x, int y);
