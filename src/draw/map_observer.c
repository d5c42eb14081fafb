/* The observer on the map: the arrow, the floor in sight, and the fragments that show in 3D. */
#include "map_parts.h"

#include "dedale/geom/clip.h"

/* Only a painter that does not cull has more. */
enum { MOST_LIT = 4000 };

Vec map_ray_end(const Map *map, const Sight *sight, int trapezoid, double x)
{
    Vec eye = sight->camera.pose.at;
    const BspTree *tree = map->editor->world->tree;
    Box reach = box_union(viewport_box(&map->view, 2), box_around(eye, 0));
    double depth =
        2 * box_extent(tree->node_count > 0 ? box_union(reach, tree->nodes[0].bounds) : reach);
    if (trapezoid >= 0)
        depth = MIN(depth, 1 / trapezoid_nearness(sight_trapezoid(sight, trapezoid), x));
    return vec_step(eye, camera_ray(&sight->camera, x), depth);
}

static void draw_cone(cairo_t *cr, const Map *map, const Sight *sight)
{
    g_autoptr(GArray) cone = g_array_new(FALSE, FALSE, sizeof(Vec));
    g_array_append_val(cone, sight->camera.pose.at);
    for (int x = 0, end; x < sight->camera.width; x = end) {
        end = sight_run_end(sight, x);
        const Vec ends[] = {map_ray_end(map, sight, sight->columns[x], x),
                            map_ray_end(map, sight, sight->columns[x], end)};
        g_array_append_vals(cone, ends, 2);
    }
    clip_polygon_to_box(cone, viewport_box(&map->view, 2));
    map_trace_polygon(cr, map, cone);
    pen_fill(cr, map->palette.observer, map->palette.dark ? 0.16 : 0.17);
}

void map_draw_sight(cairo_t *cr, const Map *map)
{
    const Sight *sight = editor_sight(map->editor);
    const World *world = map->editor->world;
    double width = map_wall_width(map);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    draw_cone(cr, map, sight);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);

    /* A glow along the side that is seen, which leaves the wall its own colour. */
    int painted = lesson_trapezoids_painted(map->editor);
    for (int turn = MAX(painted - MOST_LIT, 0) + 1; turn <= painted; turn++) {
        const Trapezoid *trapezoid = sight_painted(sight, turn);
        const BspFragment *fragment = &world->tree->fragments[trapezoid->fragment];
        Vec storey = editor_storey(map->editor);
        if (fragment->is_edge || (map->editor->one_storey && (trapezoid->face.bottom >= storey.y ||
                                                              trapezoid->face.top <= storey.x)))
            continue;
        Vec aside = vec_scale(trapezoid->normal, width / map->view.zoom);
        pen_segment(cr, &map->view, vec_add(fragment->from, aside), vec_add(fragment->to, aside));
    }
    pen_stroke(cr, map->palette.observer, 1, width + 0.5);
}

/* A ring with a tick: what the arrow leaves behind when the observer walks off. */
void map_draw_start(cairo_t *cr, const Map *map)
{
    const Level *level = editor_level(map->editor);
    Vec at, ahead = vec_from_heading(-coord_to_units(level->heading));
    if (!level->has_start || !map_find_pixel(map, point_to_vec(level->start), &at))
        return;
    pen_circle(cr, at, 5);
    pen_line(cr, vec_step(at, ahead, 5), vec_step(at, ahead, 12));
    pen_stroke(cr, map->palette.observer, 1, 1.8);
}

void map_draw_arrow(cairo_t *cr, const Map *map)
{
    Pose pose = observer_pose(&map->editor->observer);
    Vec at, ahead = vec_from_heading(-pose.heading), aside = vec_left(ahead);
    if (!map_find_pixel(map, pose.at, &at))
        return;
    const Vec outline[] = {{0, 1.8},          {ARROW_LENGTH - 12, 1.8}, {ARROW_LENGTH - 13, 7},
                           {ARROW_LENGTH, 0}, {ARROW_LENGTH - 13, -7},  {ARROW_LENGTH - 12, -1.8},
                           {0, -1.8}};
    for (size_t i = G_N_ELEMENTS(outline); i-- > 0;) {
        Vec corner = vec_step(vec_step(at, ahead, outline[i].x), aside, outline[i].y);
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
    pen_circle(cr, at, ARROW_BODY_RADIUS - 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    pen_colour(cr, map->palette.observer_edge, 1);
    cairo_set_line_width(cr, 2.4);
    cairo_stroke_preserve(cr);
    pen_fill(cr, map->palette.observer, 1);
}
