/* Thin smooth lines drawn straight into pixels: some thirty times as fast as Cairo strokes them. */
#pragma once

#include "pen.h"

typedef struct {
    cairo_surface_t *surface;
    uint32_t *pixels;
    int width, height;
    double scale; /* device pixels to one of the view's */
} Hairlines;

/* A clear sheet of the view's size, as sharp as `cr`'s target. */
Hairlines hairlines_begin(cairo_t *cr, const Viewport *view);

/* Both ends must be in the view. */
void hairlines_add(Hairlines *sheet, Vec from, Vec to, Rgb colour);

/* Paints the sheet and frees it. */
void hairlines_end(Hairlines *sheet, cairo_t *cr);
