/* What is on the map besides walls: the things that stand in the level, and its file's leaks. */
#include "map_parts.h"

#include "dedale/analysis/problems.h"

#define ALARM COLOUR(0xe5322dU)

/* An arrow out through the gap, in a ring that shows at any zoom. */
static void draw_leak(cairo_t *cr, const Map *map, const Segment *gap)
{
    Vec at, along = vec_unit(segment_vector(gap)), out = {along.y, along.x};
    if (!map_find_pixel(map, segment_middle(gap), &at))
        return;
    pen_circle(cr, at, 13);
    pen_fill(cr, colour_to_rgb(ALARM), 0.2);
    pen_segment(cr, &map->view, point_to_vec(gap->a), point_to_vec(gap->b));
    pen_dash(cr, colour_to_rgb(ALARM), 2);
    Vec tip = vec_step(at, out, 9), neck = vec_step(at, out, 4);
    pen_line(cr, vec_step(at, out, -7), tip);
    pen_line(cr, vec_step(neck, vec_left(out), 4), tip);
    pen_line(cr, vec_step(neck, vec_left(out), -4), tip);
    pen_stroke(cr, colour_to_rgb(ALARM), 1, 2);
}

void map_draw_leaks(cairo_t *cr, const Map *map)
{
    const Level *level = editor_level(map->editor);
    for (guint i = 0; i < level->faults->len; i++) {
        const Fault *fault = &g_array_index(level->faults, Fault, i);
        if (fault_is_leaking(fault, level))
            draw_leak(cr, map, &fault->where);
    }
}

void map_draw_things(cairo_t *cr, const Map *map)
{
    const Level *level = editor_level(map->editor);
    double radius = MIN(map->editor->scale.height * map->view.zoom / 8, 5);
    for (int i = 0; radius >= 1 && i < (int)level->things->len; i++) {
        Vec at;
        if (!map_find_pixel(map, point_to_vec(level_thing(level, i)->at), &at))
            continue;
        pen_circle(cr, at, radius);
        pen_fill(cr, map->palette.faint_ink, 0.7);
    }
}
