#include "solid.h"

#include "dedale/base/numbers.h"

enum { MOST = 256 };

/* The heights of the solids over a point: from, to, from, to... each with its slope. */
typedef struct {
    int count;
    double z[MOST];
    Vec slopes[MOST];
} Column;

static void set_height(Column *column, int place, const Region *region, const RegionFlat *flat,
                       Vec at)
{
    Vec way = vec_from_heading(coord_to_units(region->towards));
    double first = INFINITY, last = -INFINITY;
    for (guint i = 0; i < region->edges->len; i++) {
        first = MIN(first, vec_dot(point_to_vec(region_edge(region, i)->a), way));
        last = MAX(last, vec_dot(point_to_vec(region_edge(region, i)->a), way));
    }
    if (!flat->z.said)
        return;
    double gain = coord_to_units(flat->rise) / (last - first);
    column->z[place] = coord_to_units(flat->z.value) + gain * (vec_dot(at, way) - first);
    column->slopes[place] = vec_scale(way, gain);
}

static Column column_at(const Level *level, Vec at)
{
    bool roofed = look_is_said(level->looks[LOOK_CEILING]);
    Column column = {
        4, {-INFINITY, 0, roofed ? coord_to_units(level->height) : INFINITY, INFINITY}, {{0, 0}}};
    for (int i = 0; i < level_region_count(level); i++) {
        const Region *region = level_region(level, i);
        if (!region_contains(region, point_from_vec(at)))
            continue;
        if (region->kind == REGION_HOLE) {
            column.count = 4;
        } else if (region->kind == REGION_SLAB) {
            set_height(&column, column.count++, region, &region->ceiling, at);
            set_height(&column, column.count++, region, &region->floor, at);
        } else {
            set_height(&column, 1, region, &region->floor, at);
            if (roofed)
                set_height(&column, 2, region, &region->ceiling, at);
        }
    }
    return column;
}

static bool column_holds(const Column *column, Vec moved, double z)
{
    bool holds = false;
    for (int i = 0; i < column->count; i += 2)
        holds |= z > column->z[i] + vec_dot(column->slopes[i], moved) &&
                 z < column->z[i + 1] + vec_dot(column->slopes[i + 1], moved);
    return holds;
}

bool solid_holds(const Level *level, Vec at, double z)
{
    Column column = column_at(level, at);
    return column_holds(&column, (Vec){0, 0}, z);
}

static double distance_to(Shot shot, const Segment *segment)
{
    double distance =
        vec_ray_meets(shot.origin, shot.way, point_to_vec(segment->a), point_to_vec(segment->b));
    return distance > 0 ? distance : INFINITY;
}

static Impact first_wall(const Level *level, Shot shot)
{
    Impact first = {INFINITY, 0, false};
    double usual_top =
        look_is_said(level->looks[LOOK_CEILING]) ? INFINITY : coord_to_units(level->height);
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        const WallDetail *detail = wall_detail(level, at.wall);
        double distance = distance_to(shot, &at.wall->segment), z = shot.z + shot.climb * distance;
        if (distance < first.distance && z > maybe_or(detail->bottom, -INFINITY) &&
            z < maybe_or(detail->top, usual_top))
            first = (Impact){distance, at.index + 1, false};
    }
    return first;
}

/* Between two edges of regions nothing changes but the heights. */
static Impact first_between(const Level *level, Shot shot, double from, double to)
{
    double middle = isinf(to) ? from + 1 : (from + to) / 2;
    Column column = column_at(level, vec_step(shot.origin, shot.way, middle));
    if (column_holds(&column, vec_scale(shot.way, from - middle), shot.z + shot.climb * from))
        return (Impact){from, 0, false};
    Impact first = {INFINITY, 0, true};
    for (int i = 0; i < column.count; i++) {
        double distance = middle + (column.z[i] - shot.z - shot.climb * middle) /
                                       (shot.climb - vec_dot(column.slopes[i], shot.way));
        if (distance > from && distance < to)
            first.distance = MIN(first.distance, distance);
    }
    return first;
}

Impact solid_shoot(const Level *level, Shot shot)
{
    double marks[MOST] = {0, INFINITY};
    int count = 2;
    for (int i = 0; i < level_region_count(level); i++) {
        for (guint k = 0; k < level_region(level, i)->edges->len; k++)
            marks[count++] = distance_to(shot, region_edge(level_region(level, i), k));
    }
    numbers_sort(marks, count);
    Impact wall = first_wall(level, shot);
    for (int i = 0; marks[i] < wall.distance; i++) {
        Impact solid = marks[i + 1] > marks[i] ? first_between(level, shot, marks[i], marks[i + 1])
                                               : (Impact){INFINITY, 0, false};
        if (solid.distance < wall.distance)
            return solid;
    }
    return wall;
}
