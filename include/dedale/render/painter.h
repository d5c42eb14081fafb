/* The painter's algorithm: the sky and the floor, then each trapezoid from far to near.
 * One unit of the Cairo context is one pixel of the camera. */
#pragma once

#include "dedale/render/sight.h"
#include "dedale/render/tint.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_pattern_t, cairo_pattern_destroy)

/* A texture as a source, with its top left corner and its size in pixels. */
cairo_pattern_t *painter_pattern_new(const Texture *texture, Vec corner, Vec size);

void painter_paint(cairo_t *cr, const World *world, const Sight *sight, Tint tint);

/* Only the farthest `count` trapezoids. */
void painter_paint_some(cairo_t *cr, const World *world, const Sight *sight, Tint tint, int count);

/* Over all that. */
void painter_paint_sprites(cairo_t *cr, const Sight *sight);

/* As sight_pick, and also for a camera that tilts. */
Pick painter_pick(const Sight *sight, int x, int y);

/* An A8 image of how many of those cover each pixel, up to 255. */
cairo_surface_t *painter_count_layers(const Sight *sight, int count);

/* The same shapes, unsmoothed, each in the colour 0xRRGGBB that is its wall's number, on 0. */
void painter_paint_numbers(cairo_t *cr, const World *world, const Sight *sight);
