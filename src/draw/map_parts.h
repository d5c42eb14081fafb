/* The parts of the map, each drawn by a file of its own. */
#pragma once

#include "dedale/draw/map.h"
#include "pen.h"

void map_draw_walls(cairo_t *cr, const Map *map);
void map_draw_labels(cairo_t *cr, const Map *map);
void map_draw_sight(cairo_t *cr, const Map *map);
void map_draw_arrow(cairo_t *cr, const Map *map);
void map_draw_lit_node(cairo_t *cr, const Map *map);
void map_draw_gesture(cairo_t *cr, const Map *map);

/* Walls get thinner as the passages between them shrink. */
static inline double map_wall_width(const Map *map)
{
    return CLAMP(map->editor->scale.height * map->view.zoom / 10, 1, 3);
}

/* Adds a polygon of geom/clip.h to the path. It must be in or near the view. */
void map_trace_polygon(cairo_t *cr, const Map *map, const GArray *polygon);

/* Whether a point of the plane is in or near the view, and at which pixel. */
bool map_find_pixel(const Map *map, Vec at, Vec *pixel);
