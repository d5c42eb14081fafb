#include "dedale/base/numbers.h"
#include "dedale/level/corners.h"
#include "dedale/level/reshape.h"

/* With more points than this exactly on a wall, one of them is as good as its middle. */
enum { MANY_POINTS = 100 };

/* The points that lie exactly on a wall cut it into `steps` equal steps. */
static Point point_along(const Segment *wall, Coord step, Coord steps)
{
    Point whole = point_sub(wall->b, wall->a);
    return point_add(wall->a, (Point){whole.x / steps * step, whole.y / steps * step});
}

static bool has_joint(const Segment *wall, Coord steps, const GArray *ends)
{
    int count = 0;
    for (Coord step = 1; step < steps && count == 0; step++)
        corners_find(ends, point_along(wall, step, steps), &count);
    return count > 0;
}

/* Rounding the middle bends a wall, which would open a crack where another ends on it. */
static Point middle_of(const Segment *wall, const Level *level, GArray **ends)
{
    Point rounded = point_from_vec(segment_middle(wall)), whole = point_sub(wall->b, wall->a);
    Coord steps = numbers_common_divisor(whole.x, whole.y);
    if (steps == 1 || segment_side(wall, rounded) == SIDE_ON)
        return rounded;
    if (steps < MANY_POINTS && !*ends)
        *ends = corners_list(level, level_bounds(level));
    return steps >= MANY_POINTS || has_joint(wall, steps, *ends)
               ? point_along(wall, steps / 2, steps)
               : rounded;
}

int reshape_halve(Level *level, const WallId *ids, int count)
{
    g_autoptr(GArray) ends = NULL; /* listed only if they are needed */
    int halved = 0;
    for (int i = 0; i < count; i++) {
        Segment wall = level_find(level, ids[i])->segment;
        Point middle = middle_of(&wall, level, &ends);
        if (segment_ends_at(&wall, middle))
            continue;
        reshape_split_regions(level, middle);
        reshape_split(level, ids[i], middle);
        halved++;
    }
    return halved;
}
