/* Perspective: from a surface in the level to the kernel's runs through its texture. */
#pragma once

#include "paint.h"

void mapping_upright(const Scene *scene, const Sheet *sheet, const Trapezoid *line,
                     const Paint *paint, Upright *upright);

/* Also takes the rows that it covers out of a sheet of sky, and returns them. */
Spans mapping_panorama(const Scene *scene, Sheet *sky, Upright *upright);

/* Of the tile whose top left corner is at `x`, `y`. For a level plane it serves the whole band. */
void mapping_lying(const Scene *scene, const Paint *paint, Plane plane, int x, int y, Lying *lying);
