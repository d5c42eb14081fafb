/* The painter's algorithm: the sky and the floor, then each trapezoid from far to near.
 * One unit of the Cairo context is one pixel of the camera. */
#pragma once

#include "dedale/render/sight.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* Lets the caller change a fragment's colour before it is shaded. A NULL `apply` changes none. */
typedef struct {
    Rgb (*apply)(int fragment, Rgb colour, const void *data);
    const void *data;
} Tint;

void painter_paint(cairo_t *cr, const World *world, const Sight *sight, Tint tint);

/* Only the farthest `count` trapezoids. */
void painter_paint_some(cairo_t *cr, const World *world, const Sight *sight, Tint tint, int count);

/* An A8 image of how many of those cover each pixel, up to 255. */
cairo_surface_t *painter_count_layers(const Sight *sight, int count);

/* The same shapes, unsmoothed, each in the colour 0xRRGGBB that is its wall's number, on 0. */
void painter_paint_numbers(cairo_t *cr, const World *world, const Sight *sight);

/* The fragment that painter_paint_numbers shows at a pixel, or BSP_NONE. */
int painter_pick(const Sight *sight, int x, int y);
