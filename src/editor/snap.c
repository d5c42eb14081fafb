#include "dedale/editor/snap.h"

#include "dedale/base/words.h"

/* In pixels. */
#define POINT_REACH 9.0
#define WALL_REACH 7.0
#define FINEST_GRID 10.0
#define COARSEST_GRID 120.0

#define ANGLE_STEP 15.0

/* Crossings are sought among this many of the walls in reach: with more, none could be told apart.
 */
enum { MOST_CROSSED = 12 };

typedef struct {
    SnapTargets targets;
    Pointer pointer;
    Snap best;
    double distance;
    const Segment *near[MOST_CROSSED];
    int near_count;
} Snapper;

Coord snap_grid_step(Coord usual, double pixel)
{
    double pixels = coord_to_units(usual) / pixel;
    if (pixels < FINEST_GRID)
        return scale_round_step(2.5 * FINEST_GRID * pixel);
    return pixels > COARSEST_GRID ? scale_round_step(COARSEST_GRID * pixel) : usual;
}

static Coord round_to_step(double units, Coord step)
{
    Coord most = COORD_LIMIT / step;
    return CLAMP(llround(units / coord_to_units(step)), -most, most) * step;
}

static Point round_point(Vec at, Coord step)
{
    return (Point){round_to_step(at.x, step), round_to_step(at.y, step)};
}

static void offer(Snapper *snapper, SnapKind kind, Point point)
{
    double distance = vec_distance(point_to_vec(point), snapper->pointer.at);
    if (distance > POINT_REACH * snapper->pointer.pixel || kind < snapper->best.kind ||
        (kind == snapper->best.kind && distance >= snapper->distance))
        return;
    snapper->best = (Snap){point, kind};
    snapper->distance = distance;
}

/* Where the wall meets a line of the grid, if that is in reach; or else at a round coordinate. */
static Point place_along(const Snapper *snapper, const Segment *wall, Vec nearest)
{
    const Coord steps[] = {snapper->targets.grid, scale_round_step(2 * snapper->pointer.pixel)};
    Vec along = segment_vector(wall);
    bool flat = fabs(along.x) >= fabs(along.y);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        Vec to_line = point_to_vec(point_sub(round_point(nearest, steps[i]), wall->a));
        double share = flat ? to_line.x / along.x : to_line.y / along.y;
        Vec at = vec_step(point_to_vec(wall->a), along, share);
        if (share > 0 && share < 1 &&
            vec_distance(at, snapper->pointer.at) <= POINT_REACH * snapper->pointer.pixel)
            return point_from_vec(at);
    }
    return point_from_vec(nearest);
}

static void offer_wall(Snapper *snapper, const Segment *wall)
{
    const Point *corner = snapper->targets.corner;
    offer(snapper, SNAP_END, wall->a);
    offer(snapper, SNAP_END, wall->b);
    Vec nearest = segment_nearest(wall, snapper->pointer.at);
    if ((corner && segment_ends_at(wall, *corner)) ||
        vec_distance(nearest, snapper->pointer.at) > WALL_REACH * snapper->pointer.pixel)
        return;
    offer(snapper, SNAP_MIDDLE, point_from_vec(segment_middle(wall)));
    offer(snapper, SNAP_ALONG, place_along(snapper, wall, nearest));
    if (snapper->near_count == MOST_CROSSED)
        return;
    for (int i = 0; i < snapper->near_count; i++) {
        if (segment_crosses(wall, snapper->near[i]))
            offer(snapper, SNAP_CROSSING, point_from_vec(segment_crossing(wall, snapper->near[i])));
    }
    snapper->near[snapper->near_count++] = wall;
}

Snap snap_point(SnapTargets targets, Pointer pointer)
{
    /* Even a free point gets no more decimals than a pixel can mean. */
    if (pointer.free)
        return (Snap){round_point(pointer.at, scale_round_step(pointer.pixel)), SNAP_FREE};
    Snapper snapper = {.targets = targets,
                       .pointer = pointer,
                       .best = {round_point(pointer.at, targets.grid), SNAP_GRID}};
    Box reach = box_around(pointer.at, POINT_REACH * pointer.pixel);
    for (WallCursor at = level_walls_near(targets.level, reach); wall_cursor_next(&at);) {
        if (!(targets.ignored && selection_has(targets.ignored, at.wall->id)))
            offer_wall(&snapper, &at.wall->segment);
    }
    return snapper.best;
}

Snap snap_angle(Point from, Pointer pointer, Coord grid)
{
    Vec offset = vec_sub(pointer.at, point_to_vec(from));
    long steps = lround(vec_heading(offset) / ANGLE_STEP);
    Vec direction = vec_from_heading(ANGLE_STEP * (double)steps);
    if (steps % 3 == 0) /* a diagonal goes from corner to corner of the grid's squares */
        direction = (Vec){round(direction.x), round(direction.y)};
    double length = vec_dot(offset, direction) / vec_dot(direction, direction);
    length = coord_to_units(
        round_to_step(length, pointer.free ? scale_round_step(pointer.pixel) : grid));
    return (Snap){point_clamp(point_add(from, point_from_vec(vec_scale(direction, length)))),
                  SNAP_ANGLE};
}

const char *snap_kind_name(SnapKind kind)
{
    static const char *const names[] = {[SNAP_FREE] = "",
                                        [SNAP_GRID] = "",
                                        [SNAP_ANGLE] = N_("15° step"),
                                        [SNAP_ALONG] = N_("on a wall"),
                                        [SNAP_MIDDLE] = N_("midpoint"),
                                        [SNAP_CROSSING] = N_("crossing"),
                                        [SNAP_END] = N_("end")};
    return names[kind][0] ? _(names[kind]) : "";
}

const Wall *snap_find_wall(const Level *level, Pointer pointer)
{
    double nearest = WALL_REACH * pointer.pixel;
    Box reach = box_around(pointer.at, nearest);
    const Wall *found = NULL;
    for (WallCursor at = level_walls_near(level, reach); wall_cursor_next(&at);) {

        double distance = vec_distance(segment_nearest(&at.wall->segment, pointer.at), pointer.at);
        if (distance < nearest) {
            nearest = distance;
            found = at.wall;
        }
    }
    return found;
}
