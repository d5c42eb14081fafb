/* Duplicates and overlaps: sort the walls by their exact line and along it, then sweep. */
#include "finders.h"

#include "dedale/base/numbers.h"
#include "dedale/level/relief.h"

#include <stdlib.h>

typedef struct {
    Wide offset;     /* of its line from the origin */
    Point direction; /* in lowest terms, and pointing right or else up */
    Segment ends;    /* in that direction */
    const Wall *wall;
    const WallDetail *detail;
} Lined;

static int order_of(Wide a, Wide b)
{
    return (a > b) - (a < b);
}

static Lined line_up(const Level *level, const Wall *wall)
{
    Segment ends = wall->segment;
    if (point_compare(ends.a, ends.b) > 0)
        ends = (Segment){ends.b, ends.a};
    Point along = point_sub(ends.b, ends.a);
    Coord divisor = MAX(numbers_common_divisor(along.x, along.y), 1);
    Point direction = {along.x / divisor, along.y / divisor};
    return (Lined){segment_area(&(Segment){{0, 0}, direction}, ends.a), direction, ends, wall,
                   wall_detail(level, wall)};
}

static int compare_maybes(Maybe a, Maybe b)
{
    return a.said && b.said ? order_of(a.value, b.value) : a.said - b.said;
}

/* Walls of other heights are on lines of their own, as a lintel is over a sill. */
static int compare_lines(const Lined *a, const Lined *b)
{
    int order = point_compare(a->direction, b->direction);
    order = order != 0 ? order : order_of(a->offset, b->offset);
    order = order != 0 ? order : order_of(a->detail->kind, b->detail->kind);
    order = order != 0 ? order : compare_maybes(a->detail->bottom, b->detail->bottom);
    return order != 0 ? order : compare_maybes(a->detail->top, b->detail->top);
}

/* Of walls that begin together the longest comes first, and of duplicates the lowest number. */
static int compare_lined(const void *one, const void *other)
{
    const Lined *a = one, *b = other;
    int order = compare_lines(a, b);
    order = order != 0 ? order : point_compare(a->ends.a, b->ends.a);
    order = order != 0 ? order : point_compare(b->ends.b, a->ends.b);
    return order != 0 ? order : a->wall->id - b->wall->id;
}

/* The repair takes off what `cover` covers. Between two looks, only the author can choose. */
static Problem overlap_of(const Lined *lined, const Lined *cover)
{
    bool duplicate = segment_equal(&lined->ends, &cover->ends);
    return (Problem){.kind = duplicate ? PROBLEM_DUPLICATE : PROBLEM_OVERLAP,
                     .wall = lined->wall->id,
                     .other = cover->wall->id,
                     .at = lined->ends.a,
                     .repairable = duplicate || wall_looks_like(lined->wall, cover->wall),
                     .to = point_compare(lined->ends.b, cover->ends.b) <= 0 ? lined->ends.b
                                                                            : cover->ends.b};
}

void find_overlaps(const Level *level, GArray *problems)
{
    if (level->wall_count < 2)
        return;
    g_autofree Lined *all = g_new(Lined, (guint)level->wall_count);
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);)
        all[at.index] = line_up(level, at.wall);
    qsort(all, (size_t)level->wall_count, sizeof *all, compare_lined);

    const Lined *furthest = all, *first_alike = all;
    for (const Lined *lined = all + 1; lined < all + level->wall_count; lined++) {
        bool same_line = compare_lines(lined, furthest) == 0;
        if (!segment_equal(&lined->ends, &first_alike->ends))
            first_alike = lined;
        if (same_line && point_compare(lined->ends.a, furthest->ends.b) < 0) {
            Problem problem = overlap_of(lined, first_alike != lined ? first_alike : furthest);
            g_array_append_val(problems, problem);
        }
        if (!same_line || point_compare(lined->ends.b, furthest->ends.b) > 0)
            furthest = lined;
    }
}
