/* What is on the map besides walls: the things that stand in the level, and its file's leaks. */
#include "map_parts.h"

#include "dedale/analysis/problems.h"
#include "marks.h"

enum { MOST_MARKS = 3000 };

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

static void draw_round(cairo_t *cr, const Map *map, const Thing *robot)
{
    const Level *level = editor_level(map->editor);
    for (int i = 0; robot->stop_count > 0 && i <= robot->stop_count; i++)
        pen_segment(cr, &map->view, point_to_vec(level_stop(level, robot, i)),
                    point_to_vec(level_stop(level, robot, i + 1)));
    pen_dash(cr,
             robot->id == map->editor->selection.thing ? map->palette.selection
                                                       : colour_to_rgb(ALARM),
             1);
}

void map_draw_things(cairo_t *cr, const Map *map)
{
    const Level *level = editor_level(map->editor);
    double radius = MIN(map->editor->scale.height * map->view.zoom / 4, 7);
    for (int i = 0, drawn = 0; i < level_thing_count(level) && drawn < MOST_MARKS; i++) {
        const Thing *thing = level_thing(level, i);
        Vec at;
        if (!map_find_pixel(map, point_to_vec(thing->at), &at) ||
            (thing->kind == THING_SPRITE && radius < 2))
            continue;
        draw_round(cr, map, thing);
        mark_draw(cr, thing, at, MAX(radius, 3));
        if (thing->id == map->editor->selection.thing)
            pen_circle(cr, at, 12);
        pen_stroke(cr, map->palette.selection, 1, 2);
        drawn++;
    }
}
