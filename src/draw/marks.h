/* The signs that both the editor's map and the game's use. Places and sizes are in pixels. */
#pragma once

#include "dedale/level/things.h"
#include "pen.h"

void mark_draw(cairo_t *cr, const Thing *thing, Vec at, double radius);
void mark_draw_player(cairo_t *cr, Pose pose, double radius, Rgb colour);

/* A GArray of Waypoint, or NULL. */
void mark_draw_route(cairo_t *cr, const Viewport *view, const GArray *route);
