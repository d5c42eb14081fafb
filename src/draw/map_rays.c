/* The raycaster on the map: its fan of rays, and the cells that one of them steps through. */
#include "map_parts.h"

enum { FAN_RAYS = 48, MOST_CELLS = 2000 };

/* In pixels. */
#define SMALLEST_CELL 3.0

static Vec end_of_column(const Map *map, const Sight *sight, int column)
{
    return map_ray_end(map, sight, sight->columns[column], column + 0.5);
}

static void draw_cells(cairo_t *cr, const Map *map, Vec eye, Vec end)
{
    const Grid *grid = editor_ray_grid(map->editor);
    Box in_view = viewport_box(&map->view, 0);
    int drawn = grid->cell * map->view.zoom < SMALLEST_CELL ? MOST_CELLS : 0;
    for (GridRay ray = grid_ray(grid, eye, vec_sub(end, eye)); ray.inside && drawn < MOST_CELLS;
         grid_ray_step(&ray)) {
        Box cell = grid_cell_box(grid, &ray);
        if (box_overlaps(cell, in_view)) {
            map_draw_box(cr, map, cell, map->palette.faint_ink, 0.9);
            drawn++;
        }
        if (grid_ray_exit(&ray) >= 1)
            break;
    }
}

void map_draw_rays(cairo_t *cr, const Map *map)
{
    const Sight *sight = editor_sight(map->editor);
    Vec eye = sight->camera.pose.at, pixel;
    int last = sight->camera.width - 1;
    for (int i = 0; i < FAN_RAYS; i++) {
        pen_segment(cr, &map->view, eye, end_of_column(map, sight, i * last / (FAN_RAYS - 1)));
        pen_stroke(cr, map->palette.observer, 0.6, 0.8);
    }
    Vec end = end_of_column(map, sight, (int)(map->editor->traced_ray * last));
    draw_cells(cr, map, eye, end);
    pen_segment(cr, &map->view, eye, end);
    pen_stroke(cr, map->palette.ink, 1, 1.4);
    if (map_find_pixel(map, end, &pixel))
        pen_circle(cr, pixel, 3.5);
    pen_fill(cr, map->palette.ink, 1);
}
