#include "marks.h"

static const Rgb OUTLINE = {0.1, 0.1, 0.14}, GREEN = {0.1, 0.72, 0.42};

/* The corners are in radii, with x ahead. */
static void trace(cairo_t *cr, Pose pose, double radius, const Vec *corners, size_t count)
{
    Vec ahead = vec_scale(vec_from_heading(-pose.heading), radius);
    cairo_new_sub_path(cr);
    for (size_t i = 0; i < count; i++) {
        Vec corner =
            vec_step(vec_step(pose.at, ahead, corners[i].x), vec_left(ahead), corners[i].y);
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
}

#define TRACE(cr, pose, radius, ...)                                                               \
    trace(cr, pose, radius, (Vec[]){__VA_ARGS__}, G_N_ELEMENTS(((Vec[]){__VA_ARGS__})))

static void fill_outlined(cairo_t *cr, Rgb colour)
{
    pen_colour(cr, OUTLINE, 0.8);
    cairo_set_line_width(cr, 1.8);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
    pen_fill(cr, colour, 1);
}

void mark_draw_player(cairo_t *cr, Pose pose, double radius, Rgb colour)
{
    TRACE(cr, pose, radius, {1.1, 0}, {-0.8, 0.8}, {-0.4, 0}, {-0.8, -0.8});
    fill_outlined(cr, colour);
}

void mark_draw(cairo_t *cr, const Thing *thing, Vec at, double radius)
{
    static const Colour colours[THING_KINDS] = {0xa8b4a0, 0xffcc40, 0x9a7048, 0,
                                                0x1ab86b, 0xe85850, 0x60a8f0, 0xc890e0};
    Pose upright = {at, 0}, facing = {at, coord_to_units(thing->heading)};
    switch (thing->kind) {
    case THING_TREASURE:
        TRACE(cr, upright, radius, {0, 1}, {1, -0.25}, {0.55, -0.8}, {-0.55, -0.8}, {-1, -0.25});
        break;
    case THING_KEY:
        TRACE(cr, upright, radius, {-0.3, -0.18}, {1.1, -0.18}, {1.1, 0.6}, {0.55, 0.6},
              {0.55, 0.18}, {-0.3, 0.18});
        pen_circle(cr, (Vec){at.x - 0.55 * radius, at.y}, 0.55 * radius);
        break;
    case THING_EXIT:
        TRACE(cr, upright, radius, {-0.9, 1}, {-0.9, -0.4}, {-0.45, -1}, {0.45, -1}, {0.9, -0.4},
              {0.9, 1});
        break;
    case THING_ROBOT:
        TRACE(cr, facing, radius, {1.2, 0}, {0.4, 0.85}, {-0.8, 0.85}, {-0.8, -0.85}, {0.4, -0.85});
        break;
    case THING_PLAYER:
        mark_draw_player(cr, facing, radius, colour_to_rgb(colours[THING_PLAYER]));
        return;
    case THING_PICTURE:
        TRACE(cr, facing, radius, {0.2, 1.2}, {0.9, 1.2}, {0.9, -1.2}, {0.2, -1.2});
        break;
    default:
        pen_circle(cr, at, radius * (thing->kind == THING_OBSTACLE ? 0.85 : 0.55));
    }
    fill_outlined(cr, colour_to_rgb(thing->kind == THING_KEY ? key_colour(thing->key)
                                                             : colours[thing->kind]));
}

void mark_draw_route(cairo_t *cr, const Viewport *view, const GArray *route)
{
    Vec last = {INFINITY, INFINITY};
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (guint i = 0; route && i < route->len; i++) {
        Vec at = g_array_index(route, Waypoint, i).at;
        if (i + 1 < route->len && vec_distance(at, last) * view->zoom < 3)
            continue;
        if (i > 0)
            pen_segment(cr, view, last, at);
        pen_stroke(cr, GREEN, 1, 3);
        last = at;
    }
    if (route && box_contains(viewport_box(view, 8), last))
        pen_circle(cr, viewport_to_pixel(view, last), 5);
    pen_fill(cr, GREEN, 1);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
}
