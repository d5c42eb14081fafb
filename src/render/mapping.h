/* Perspective: from a surface in the level to the kernel's runs through its texture. */
#pragma once

#include "paint.h"

/* `anchor` is where the texture's top left corner is: how far along the line, and how high. */
void mapping_upright(const Scene *scene, const Sheet *sheet, const Trapezoid *line,
                     const Paint *paint, Vec anchor, Upright *upright);

/* Also takes the rows that it covers out of a sheet of sky, and returns them. */
Spans mapping_panorama(const Scene *scene, Sheet *sky, Upright *upright);

/* Of the band that begins at row `y`, for a level plane so far above the eye. */
void mapping_lying(const Scene *scene, const Paint *paint, double rise, int y, Lying *lying);
