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

Coord transform_heading(const Transform *transform, Coord heading)
{
    Vec way = vec_from_heading(coord_to_units(heading));
    return coord_from_units(vec_heading((Vec){transform->xx * way.x + transform->xy * way.y,
                                              transform->yx * way.x + transform->yy * way.y})) %
           (360 * COORD_UNIT);
}

bool transform_thing(const Transform *transform, Level *level, Thing thing)
{
    g_autoptr(GArray) stops = level_copy_stops(level, &thing);
    bool fits = transform_point(transform, &thing.at);
    for (guint i = 0; i < stops->len; i++)
        fits &= transform_point(transform, &g_array_index(stops, Point, i));
    level_set_stops(level, &thing, (const void *)stops->data, thing.stop_count);
    thing.heading = transform_heading(transform, thing.heading);
    level_set_thing(level, thing);
    return fits;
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

static bool move_if_there(Point *corner, G_GNUC_UNUSED const Region *region, const void *data)
{
    const Segment *move = data;
    bool is_there = point_equal(*corner, move->a);
    *corner = is_there ? move->b : *corner;
    return is_there;
}

void reshape_move_corner(Level *level, Point from, Point to)
{
    level_move_region_corners(level, move_if_there, &(Segment){from, to});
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

/* A region's edge must bend with the wall that it lies along. */
static void split_regions(Level *level, Point at, bool even_if_straight)
{
    for (int i = 0; i < level_region_count(level); i++) {
        Region region = *level_region(level, i);
        for (guint k = 0; k < region.edges->len; k++) {
            Segment edge = *region_edge(&region, k);
            if (!reshape_passes_through(&edge, at) ||
                (!even_if_straight && segment_side(&edge, at) == SIDE_ON))
                continue;
            g_autoptr(GArray) edges = region.edges = g_array_copy(region.edges);
            g_array_index(edges, Segment, k).b = edge.a = at;
            g_array_insert_val(edges, k + 1, edge);
            level_set_region(level, region);
            break;
        }
    }
}

void reshape_split_regions(Level *level, Point at)
{
    split_regions(level, at, true);
}

void reshape_weld(Level *level, Point at)
{
    split_regions(level, at, false);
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
