/* The aerial map, in two layers. */
#pragma once

#include "dedale/draw/palette.h"
#include "dedale/geom/viewport.h"

#include <cairo.h>

typedef struct {
    Editor *editor;
    Viewport view;
    Palette palette;
} Map;

/* A level's walls and nothing else. */
typedef struct {
    const Level *level;
    double wall_height;
    const Selection *selection; /* or NULL */
    Viewport view;
    Palette palette;
    bool one_storey; /* walls that are wholly under or over... */
    Vec storey;      /* ...these two heights are left out */
} Plan;

void map_draw_plan(cairo_t *cr, const Plan *plan);

/* What stays as it is while the observer and the pointer move, and so can be cached: the grid, the
 * walls with their numbers and cut marks, and the selection. */
void map_draw_still(cairo_t *cr, const Map *map);

/* The rest: the observer and what they see, the lit node and its regions, and the gesture. */
void map_draw_live(cairo_t *cr, const Map *map);
