#include "dedale/geom/clip.h"

/* Narrows the range of t to where `start` + t * `change` lies between `low` and `high`. */
static bool narrow(double start, double change, double low, double high, double range[2])
{
    if (change == 0)
        return start >= low && start <= high;
    double at_low = (low - start) / change, at_high = (high - start) / change;
    range[0] = MAX(range[0], MIN(at_low, at_high));
    range[1] = MIN(range[1], MAX(at_low, at_high));
    return range[0] <= range[1];
}

bool clip_segment(Box box, Vec *a, Vec *b)
{
    if (box_contains(box, *a) && box_contains(box, *b))
        return true;
    Vec start = *a, change = vec_sub(*b, *a);
    double range[2] = {0, 1};
    if (!narrow(start.x, change.x, box.min.x, box.max.x, range) ||
        !narrow(start.y, change.y, box.min.y, box.max.y, range))
        return false;
    *a = vec_step(start, change, range[0]);
    *b = vec_step(start, change, range[1]);
    return true;
}

GArray *clip_polygon_new(Box box)
{
    Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Vec)), corners, 4);
}

void clip_polygon(GArray *polygon, Vec origin, Vec direction, double tolerance)
{
    Vec inward = vec_left(vec_unit(direction));
    guint count = polygon->len;
    bool bites = false;
    for (guint i = 0; i < count && !bites; i++)
        bites = vec_dot(inward, vec_sub(g_array_index(polygon, Vec, i), origin)) < -tolerance;
    if (!bites)
        return;

    for (guint i = 0; i < count; i++) {
        Vec p = g_array_index(polygon, Vec, i), q = g_array_index(polygon, Vec, (i + 1) % count);
        double inside_p = vec_dot(inward, vec_sub(p, origin));
        double inside_q = vec_dot(inward, vec_sub(q, origin));
        if (inside_p >= 0)
            g_array_append_val(polygon, p);
        if (inside_p * inside_q < 0) {
            Vec crossing = vec_mix(p, q, inside_p / (inside_p - inside_q));
            g_array_append_val(polygon, crossing);
        }
    }
    g_array_remove_range(polygon, 0, count);
}

void clip_polygon_to_box(GArray *polygon, Box box)
{
    clip_polygon(polygon, box.min, (Vec){1, 0}, 0);
    clip_polygon(polygon, box.max, (Vec){0, 1}, 0);
    clip_polygon(polygon, box.max, (Vec){-1, 0}, 0);
    clip_polygon(polygon, box.min, (Vec){0, -1}, 0);
}
