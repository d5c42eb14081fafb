/* The three ways of drawing the 3D view, behind one call. */
#pragma once

#include "dedale/render/painter.h"
#include "dedale/render/textured.h"

typedef enum { VIEW_PAINTER, VIEW_TEXTURED, VIEW_RAYCAST, VIEW_MODE_COUNT } ViewMode;

const char *view_mode_name(ViewMode mode);
bool view_mode_find(const char *name, ViewMode *mode);

/* An RGB24 image whose rows begin where vectors are stored fastest. */
cairo_surface_t *view_surface_new(int width, int height);

/* One unit of `cr` is one pixel of the camera. Raycast differs from textured only in its sight. */
void view_draw(cairo_t *cr, const World *world, const Sight *sight, ViewMode mode, Finish finish);

/* Each pixel is its wall's number as 0xRRGGBB, or 0. */
void view_draw_numbers(cairo_t *cr, const World *world, const Sight *sight, ViewMode mode);
