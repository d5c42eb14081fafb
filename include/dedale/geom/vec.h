/* Floating-point geometry, in units: for drawing, moving and steering, never for the tree's sides.
 * x points right and y up; headings are degrees counter-clockwise from +x. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec;

typedef struct {
    Vec min, max;
} Box;

/* Where somebody stands and which way they face. */
typedef struct {
    Vec at;
    double heading;
} Pose;

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

/* `from`, moved by `amount` times `direction`. */
static inline Vec vec_step(Vec from, Vec direction, double amount)
{
    return vec_add(from, vec_scale(direction, amount));
}

static inline Vec vec_mix(Vec a, Vec b, double share_of_b)
{
    return vec_step(a, vec_sub(b, a), share_of_b);
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when `b` points to the left of `a`. */
static inline double vec_cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(Vec v)
{
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

/* A quarter turn counter-clockwise. */
static inline Vec vec_left(Vec v)
{
    return (Vec){-v.y, v.x};
}

/* The zero vector stays zero. */
static inline Vec vec_unit(Vec v)
{
    double length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : v;
}

static inline Vec vec_from_heading(double degrees)
{
    return (Vec){cos(degrees * G_PI / 180), sin(degrees * G_PI / 180)};
}

/* The same heading, from 0 up to 360. */
static inline double heading_wrap(double degrees)
{
    return fmod(fmod(degrees, 360) + 360, 360);
}

static inline double vec_heading(Vec v)
{
    return heading_wrap(atan2(v.y, v.x) * 180 / G_PI);
}

/* The point of the segment from `a` to `b` that is nearest to `p`. */
static inline Vec vec_nearest_between(Vec p, Vec a, Vec b)
{
    Vec along = vec_sub(b, a);
    double reach = vec_dot(vec_sub(p, a), along), whole = vec_dot(along, along);
    if (reach <= 0)
        return a;
    return reach >= whole ? b : vec_step(a, along, reach / whole);
}

/* How many times `direction` the line from `origin` goes before it meets the segment from `a` to
 * `b`: negative behind the origin, INFINITY if it never does. */
static inline double vec_ray_meets(Vec origin, Vec direction, Vec a, Vec b)
{
    double side_a = vec_cross(direction, vec_sub(a, origin));
    double side_b = vec_cross(direction, vec_sub(b, origin));
    if ((side_a > 0) == (side_b > 0))
        return INFINITY;
    return vec_cross(vec_sub(a, origin), vec_sub(b, a)) / (side_b - side_a);
}

static inline Box box_empty(void)
{
    return (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline bool box_is_empty(Box box)
{
    return box.min.x > box.max.x;
}

static inline Box box_between(Vec a, Vec b)
{
    return (Box){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){{MIN(a.min.x, b.min.x), MIN(a.min.y, b.min.y)},
                 {MAX(a.max.x, b.max.x), MAX(a.max.y, b.max.y)}};
}

static inline Box box_grow(Box box, double margin)
{
    return (Box){{box.min.x - margin, box.min.y - margin},
                 {box.max.x + margin, box.max.y + margin}};
}

static inline Box box_around(Vec centre, double radius)
{
    return box_grow((Box){centre, centre}, radius);
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool box_contains(Box box, Vec p)
{
    return box_overlaps(box, (Box){p, p});
}

static inline Vec box_centre(Box box)
{
    return vec_mix(box.min, box.max, 0.5);
}

static inline Vec box_size(Box box)
{
    return vec_sub(box.max, box.min);
}

/* The longer side. */
static inline double box_extent(Box box)
{
    return MAX(box.max.x - box.min.x, box.max.y - box.min.y);
}
