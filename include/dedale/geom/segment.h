/* Exact points and segments, and the side tests that the tree rests on. Nothing here rounds, except
 * the functions that return a Vec or a double. */
#pragma once

#include "dedale/geom/coord.h"
#include "dedale/geom/vec.h"

typedef struct {
    Coord x, y;
} Point;

/* Also stands for the directed line through its ends. */
typedef struct {
    Point a, b;
} Segment;

/* The front of a line is on its left, going from `a` to `b`. */
typedef enum { SIDE_BACK = -1, SIDE_ON = 0, SIDE_FRONT = 1 } Side;

/* Holds a product of two differences of coordinates, which needs 91 bits. */
__extension__ typedef __int128 Wide;

/* The sign of a * b - c * d. Each product may need up to 254 bits. */
int wide_determinant_sign(Wide a, Wide b, Wide c, Wide d);

static inline Side side_opposite(Side side)
{
    return (Side)(0 - side);
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

/* By x and then by y, which is also their order along any line, one way or the other. */
static inline int point_compare(Point a, Point b)
{
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline bool point_in_range(Point p)
{
    return ABS(p.x) <= COORD_LIMIT && ABS(p.y) <= COORD_LIMIT;
}

/* The nearest point that is in range. */
static inline Point point_clamp(Point p)
{
    return (Point){CLAMP(p.x, -COORD_LIMIT, COORD_LIMIT), CLAMP(p.y, -COORD_LIMIT, COORD_LIMIT)};
}

static inline Vec point_to_vec(Point p)
{
    return (Vec){coord_to_units(p.x), coord_to_units(p.y)};
}

static inline Point point_from_vec(Vec v)
{
    return (Point){coord_from_units(v.x), coord_from_units(v.y)};
}

/* "(1.5, -2)" */
ShortText point_text(Point p);

static inline bool segment_equal(const Segment *one, const Segment *other)
{
    return point_equal(one->a, other->a) && point_equal(one->b, other->b);
}

/* From `a` to `b`, in units. */
static inline Vec segment_vector(const Segment *segment)
{
    return point_to_vec(point_sub(segment->b, segment->a));
}

static inline Box segment_box(const Segment *segment)
{
    return box_between(point_to_vec(segment->a), point_to_vec(segment->b));
}

static inline Vec segment_middle(const Segment *segment)
{
    return vec_mix(point_to_vec(segment->a), point_to_vec(segment->b), 0.5);
}

static inline Vec segment_nearest(const Segment *segment, Vec p)
{
    return vec_nearest_between(p, point_to_vec(segment->a), point_to_vec(segment->b));
}

static inline bool segment_ends_at(const Segment *segment, Point p)
{
    return point_equal(segment->a, p) || point_equal(segment->b, p);
}

/* The end that is at `p`, which one must be. */
static inline Point *segment_end_at(Segment *segment, Point p)
{
    return point_equal(segment->a, p) ? &segment->a : &segment->b;
}

static inline Point segment_nearer_end(const Segment *segment, Vec to)
{
    bool first =
        vec_distance(point_to_vec(segment->a), to) <= vec_distance(point_to_vec(segment->b), to);
    return first ? segment->a : segment->b;
}

/* Twice the signed area of the triangle a, b, p: positive when `p` is in front. */
static inline Wide segment_area(const Segment *line, Point p)
{
    Point along = point_sub(line->b, line->a), to_p = point_sub(p, line->a);
    return (Wide)along.x * to_p.y - (Wide)along.y * to_p.x;
}

static inline Side segment_side(const Segment *line, Point p)
{
    Wide area = segment_area(line, p);
    return (Side)((area > 0) - (area < 0));
}

/* Whether two segments point less than a quarter turn apart. */
static inline bool segment_agrees(const Segment *one, const Segment *other)
{
    Point u = point_sub(one->b, one->a), v = point_sub(other->b, other->a);
    return (Wide)u.x * v.x + (Wide)u.y * v.y > 0;
}

/* Whether each passes strictly between the other's ends. */
static inline bool segment_crosses(const Segment *one, const Segment *other)
{
    return segment_side(one, other->a) * segment_side(one, other->b) < 0 &&
           segment_side(other, one->a) * segment_side(other, one->b) < 0;
}

/* The side of `line` on which `wall` and `cut` cross. Those two must not be parallel. */
Side segment_side_of_crossing(const Segment *line, const Segment *wall, const Segment *cut);

/* Where the lines of `wall` and `cut` cross: as a share of the way along the wall, and as a point.
 * They must not be parallel. */
double segment_crossing_share(const Segment *wall, const Segment *cut);
Vec segment_crossing(const Segment *wall, const Segment *cut);
