/* Speed and tree size against the number of walls, on logarithmic axes. */
#pragma once

#include "dedale/analysis/timing.h"
#include "dedale/draw/palette.h"

#include <cairo.h>

enum { PLOT_WIDTH = 900, PLOT_HEIGHT = 420 };

typedef struct {
    Measurement points[SCALING_STEPS];
    int count;
    Palette palette;
} Plot;

/* `plot` is a Plot. */
void plot_draw(cairo_t *cr, void *plot);
