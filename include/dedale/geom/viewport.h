/* A rectangle of pixels that looks down on the plane. Its y points down; the plane's points up. */
#pragma once

#include "dedale/geom/vec.h"

typedef struct {
    Vec centre;
    double zoom; /* pixels to a unit */
    int width, height;
} Viewport;

static inline Vec viewport_to_pixel(const Viewport *view, Vec at)
{
    return (Vec){view->width / 2.0 + (at.x - view->centre.x) * view->zoom,
                 view->height / 2.0 - (at.y - view->centre.y) * view->zoom};
}

static inline Vec viewport_from_pixel(const Viewport *view, Vec pixel)
{
    return (Vec){view->centre.x + (pixel.x - view->width / 2.0) / view->zoom,
                 view->centre.y - (pixel.y - view->height / 2.0) / view->zoom};
}

/* What it shows, with `margin` more pixels all round. */
Box viewport_box(const Viewport *view, double margin);

/* Moves the picture by so many pixels. */
void viewport_pan(Viewport *view, Vec pixels);

/* Keeps what is under `pixel` there. */
void viewport_zoom(Viewport *view, Vec pixel, double factor);

/* Shows all of a box that is not empty. */
void viewport_fit(Viewport *view, Box box, double margin);
