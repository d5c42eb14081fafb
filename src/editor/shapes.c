/* From clicks to the corners of walls, for each drawing tool. */
#include "tool.h"

#include "dedale/editor/regions.h"

static void add_corner(GArray *corners, Point corner)
{
    corner = point_clamp(corner);
    if (corners->len == 0 || !point_equal(corner, g_array_index(corners, Point, corners->len - 1)))
        g_array_append_val(corners, corner);
}

static void trace_rectangle(GArray *corners, Point from, Point to)
{
    if (from.x != to.x && from.y != to.y) {
        const Point rest[] = {{to.x, from.y}, to, {from.x, to.y}, from};
        g_array_append_vals(corners, rest, 4);
    }
}

/* Goes round `centre` from the last corner, and ends exactly at `end`. */
static void trace_round(GArray *corners, Vec centre, double degrees, int sides, Point end)
{
    Vec spoke = vec_sub(point_to_vec(g_array_index(corners, Point, corners->len - 1)), centre);
    for (int i = 1; i < sides; i++) {
        Vec turn = vec_from_heading(degrees * i / sides);
        add_corner(corners, point_from_vec(vec_step(vec_step(centre, spoke, turn.x),
                                                    vec_left(spoke), turn.y)));
    }
    add_corner(corners, end);
}

/* The arc turns through twice the angle by which the path from `from` through `via` to `to` bends.
 */
static void trace_arc(GArray *corners, Point from, Point to, Point via, int sides)
{
    Vec in = point_to_vec(point_sub(via, from)), out = point_to_vec(point_sub(to, via));
    double bend = atan2(vec_cross(in, out), vec_dot(in, out));
    if (fabs(sin(bend)) < 1e-3) {
        add_corner(corners, to);
        return;
    }
    Vec centre =
        vec_step(segment_middle(&(Segment){from, to}), vec_left(vec_add(in, out)), 0.5 / tan(bend));
    trace_round(corners, centre, 2 * bend * 180 / G_PI, sides, to);
}

/* One line goes round every step. */
static void trace_stairs(GArray *corners, Segment edge, Point far, int steps)
{
    for (int i = 0; i < steps; i++) {
        Point step[4];
        regions_stair(edge, far, steps, i, step);
        g_array_append_vals(g_array_append_vals(corners, step, 4), (Point[]){step[0], step[3]}, 2);
    }
}

GArray *gesture_trace(const Gesture *gesture, Point next)
{
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(Point));
    const Point *clicks = (const void *)gesture->clicks->data;
    guint count = gesture->clicks->len;
    if (count == 0)
        return corners;
    if (gesture->tool == TOOL_REGION)
        return g_array_append_val(g_array_append_vals(corners, clicks, count), next);
    if (gesture->tool == TOOL_STAIRS && count == 2) {
        trace_stairs(corners, (Segment){clicks[0], clicks[1]}, next, gesture->sides);
        return corners;
    }
    if (gesture->tool == TOOL_POLYGON) {
        add_corner(corners, next);
        trace_round(corners, point_to_vec(clicks[0]), 360, gesture->sides, next);
        return corners;
    }
    add_corner(corners, clicks[gesture->tool == TOOL_WALL ? count - 1 : 0]);
    if (gesture->tool == TOOL_RECTANGLE)
        trace_rectangle(corners, clicks[0], next);
    else if (gesture->tool == TOOL_ARC && count == 2)
        trace_arc(corners, clicks[0], clicks[1], next, gesture->sides);
    else
        add_corner(corners, next);
    return corners;
}
