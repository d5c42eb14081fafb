#include "dedale/editor/snap.h"

/* In pixels. */
#define END_REACH 9.0
#define WALL_REACH 7.0
#define FINEST_GRID 10.0
#define COARSEST_GRID 120.0

Coord snap_grid_step(Coord grid, double pixel)
{
    double pixels = coord_to_units(grid) / pixel;
    if (pixels < FINEST_GRID)
        return scale_round_step(2.5 * FINEST_GRID * pixel);
    return pixels > COARSEST_GRID ? scale_round_step(COARSEST_GRID * pixel) : grid;
}

bool snap_find_end(const Level *level, Pointer pointer, const Selection *ignored, Point *end)
{
    double nearest = END_REACH * pointer.pixel;
    bool found = false;
    for (WallCursor at = level_walls_near(level, box_around(pointer.at, nearest));
         wall_cursor_next(&at);) {
        const Point ends[] = {at.wall->segment.a, at.wall->segment.b};
        for (int i = 0; i < 2; i++) {
            double distance = vec_distance(point_to_vec(ends[i]), pointer.at);
            if (distance < nearest && !(ignored && selection_has(ignored, at.wall->id))) {
                nearest = distance;
                *end = ends[i];
                found = true;
            }
        }
    }
    return found;
}

static Coord round_to_step(double units, Coord step)
{
    Coord most = COORD_LIMIT / step;
    return CLAMP(llround(units / coord_to_units(step)), -most, most) * step;
}

Snap snap_point(const Level *level, Pointer pointer, Coord grid, const Selection *ignored)
{
    Point end;
    if (!pointer.free && snap_find_end(level, pointer, ignored, &end))
        return (Snap){end, SNAP_END};
    /* Even a free point gets no more decimals than a pixel can mean. */
    Coord step =
        pointer.free ? scale_round_step(pointer.pixel) : snap_grid_step(grid, pointer.pixel);
    return (Snap){{round_to_step(pointer.at.x, step), round_to_step(pointer.at.y, step)},
                  pointer.free ? SNAP_FREE : SNAP_GRID};
}

const Wall *snap_find_wall(const Level *level, Pointer pointer)
{
    double nearest = WALL_REACH * pointer.pixel;
    Box reach = box_around(pointer.at, nearest);
    const Wall *found = NULL;
    for (WallCursor at = level_walls_near(level, reach); wall_cursor_next(&at);) {
        if (!box_overlaps(reach, segment_box(&at.wall->segment)))
            continue;
        double distance = vec_distance(segment_nearest(&at.wall->segment, pointer.at), pointer.at);
        if (distance < nearest) {
            nearest = distance;
            found = at.wall;
        }
    }
    return found;
}
