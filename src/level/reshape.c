#include "dedale/level/reshape.h"

#include "dedale/level/corners.h"

static bool transform_point(const Transform *transform, Point *point)
{
    Point from = point_sub(*point, transform->centre),
          to = point_add(transform->centre, transform->shift);
    double x = (double)to.x + rint(transform->xx * (double)from.x + transform->xy * (double)from.y);
    double y = (double)to.y + rint(transform->yx * (double)from.x + transform->yy * (double)from.y);
    if (fabs(x) > COORD_LIMIT || fabs(y) > COORD_LIMIT)
        return false;
    *point = (Point){(Coord)x, (Coord)y};
    return true;
}

bool transform_segment(const Transform *transform, Segment *segment)
{
    return transform_point(transform, &segment->a) && transform_point(transform, &segment->b) &&
           !point_equal(segment->a, segment->b);
}

static GArray *find_walls(const Level *level, Point at, bool (*test)(const Segment *wall, Point at))
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(WallId));
    Box near = box_around(point_to_vec(at), 2 * RESHAPE_ROUNDING / COORD_UNIT);
    for (WallCursor each = level_walls_near(level, near); wall_cursor_next(&each);) {
        if (test(&each.wall->segment, at))
            g_array_append_val(ids, each.wall->id);
    }
    return ids;
}

void reshape_move_corner(Level *level, Point from, Point to)
{
    g_autoptr(GArray) ids = find_walls(level, from, segment_ends_at);
    WallId *collapsed = (void *)ids->data;
    int count = 0;
    for (guint i = 0; i < ids->len; i++) {
        Wall wall = *level_find(level, g_array_index(ids, WallId, i));
        *segment_end_at(&wall.segment, from) = to;
        if (point_equal(wall.segment.a, wall.segment.b))
            collapsed[count++] = wall.id;
        else
            level_set_wall(level, wall);
    }
    level_remove_walls(level, collapsed, count);
}

WallId reshape_split(Level *level, WallId id, Point at)
{
    Wall wall = *level_find(level, id);
    Segment rest = {at, wall.segment.b};
    wall.segment.b = at;
    level_set_wall(level, wall);
    return level_add_wall_like(level, rest, wall);
}

bool reshape_passes_through(const Segment *wall, Point at)
{
    return segment_agrees(&(Segment){wall->a, at}, wall) &&
           segment_agrees(&(Segment){at, wall->b}, wall) &&
           fabs((double)segment_area(wall, at)) <=
               RESHAPE_ROUNDING * vec_length(segment_vector(wall)) * COORD_UNIT;
}

WallId reshape_weld_wall(Level *level, WallId id, Point at)
{
    const Segment *wall = &level_find(level, id)->segment;
    bool square = wall->a.x == wall->b.x || wall->a.y == wall->b.y;
    bool sound = square && segment_side(wall, at) == SIDE_ON;
    return reshape_passes_through(wall, at) && !sound ? reshape_split(level, id, at) : 0;
}

/* Splits a wall wherever another ends exactly on it, since bending it would open those joints. */
static void pin_joints(Level *level, WallId id)
{
    Segment wall = level_find(level, id)->segment;
    g_autoptr(GArray) ends = corners_list(level, segment_box(&wall));
    bool forwards = point_compare(wall.a, wall.b) < 0;
    for (guint i = 0; i < ends->len; i++) {
        Point at = g_array_index(ends, WallEnd, forwards ? i : ends->len - 1 - i).at;
        if (segment_side(&wall, at) == SIDE_ON &&
            reshape_passes_through(&level_find(level, id)->segment, at))
            id = reshape_split(level, id, at);
    }
}

void reshape_weld(Level *level, Point at)
{
    g_autoptr(GArray) hosts = find_walls(level, at, reshape_passes_through);
    if (hosts->len == 0)
        return;
    for (guint i = 0; i < hosts->len; i++) {
        WallId id = g_array_index(hosts, WallId, i);
        if (segment_side(&level_find(level, id)->segment, at) != SIDE_ON)
            pin_joints(level, id);
    }
    g_autoptr(GArray) parts = find_walls(level, at, reshape_passes_through);
    for (guint i = 0; i < parts->len; i++)
        reshape_weld_wall(level, g_array_index(parts, WallId, i), at);
}
