/* The parts of the map, each drawn by a file of its own. */
#pragma once

#include "dedale/draw/map.h"
#include "pen.h"

void map_draw_walls(cairo_t *cr, const Plan *plan);
void map_draw_labels(cairo_t *cr, const Map *map);
void map_draw_cells(cairo_t *cr, const Map *map);
void map_draw_lesson(cairo_t *cr, const Map *map);
void map_draw_sight(cairo_t *cr, const Map *map);
void map_draw_rays(cairo_t *cr, const Map *map);
void map_draw_things(cairo_t *cr, const Map *map);
void map_draw_regions(cairo_t *cr, const Map *map);
void map_draw_selected_region(cairo_t *cr, const Map *map);
void map_draw_leaks(cairo_t *cr, const Map *map);
void map_draw_start(cairo_t *cr, const Map *map);
void map_draw_arrow(cairo_t *cr, const Map *map);
void map_draw_lit_node(cairo_t *cr, const Map *map);
void map_draw_gesture(cairo_t *cr, const Map *map);

static inline Plan map_plan(const Map *map)
{
    return (Plan){editor_level(map->editor),
                  map->editor->scale.height,
                  &map->editor->selection,
                  map->view,
                  map->palette,
                  map->editor->one_storey,
                  editor_storey(map->editor)};
}

/* Walls get thinner as the passages between them shrink. */
static inline double plan_wall_width(const Plan *plan)
{
    return CLAMP(plan->wall_height * plan->view.zoom / 10, 1, 3);
}

static inline double map_wall_width(const Map *map)
{
    Plan plan = map_plan(map);
    return plan_wall_width(&plan);
}

/* Adds a polygon of geom/clip.h to the path. It must be in or near the view. */
void map_trace_polygon(cairo_t *cr, const Map *map, const GArray *polygon);

/* Where the ray through `x` pixels of the view meets a trapezoid; with -1, a point off the map. */
Vec map_ray_end(const Map *map, const Sight *sight, int trapezoid, double x);

/* Lightly filled, and outlined. */
void map_draw_box(cairo_t *cr, const Map *map, Box box, Rgb colour, double outline_opacity);

/* Whether a point of the plane is in or near the view, and at which pixel. */
bool map_find_pixel(const Map *map, Vec at, Vec *pixel);
