#include "dedale/level/scale.h"

#include "dedale/base/numbers.h"

enum { FEELERS = 31 };

#define FEELER_SPREAD 0.25
#define EMPTY_LEVEL_HEIGHT 2.5
#define RADIUS_PER_PASSAGE 0.15
#define HEIGHTS_PER_SECOND 1.8

/* A line square to a wall, and how far it goes either way before it meets another. */
typedef struct {
    Vec origin, direction;
    double ahead, behind;
} Feeler;

/* Spread by length, since long walls make more of the view than small details do. */
static void place_feelers(const Level *level, Feeler feelers[FEELERS])
{
    double total = 0, passed = 0;
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);)
        total += vec_length(segment_vector(&at.wall->segment));
    int placed = 0;
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        Vec along = segment_vector(&at.wall->segment);
        double length = vec_length(along);
        passed += length;
        for (double mark;
             placed < FEELERS && (mark = total * (placed + 0.47) / FEELERS) <= passed;) {
            Vec origin =
                vec_step(point_to_vec(at.wall->segment.b), along, (mark - passed) / length);
            feelers[placed++] = (Feeler){origin, vec_left(vec_unit(along)), INFINITY, INFINITY};
        }
    }
}

static void feeler_reach(Feeler *feeler, double distance)
{
    const double touching = coord_to_units(1);
    if (distance > touching)
        feeler->ahead = MIN(feeler->ahead, distance);
    else if (distance < -touching)
        feeler->behind = MIN(feeler->behind, -distance);
}

static void measure_feelers(const Level *level, Feeler feelers[FEELERS])
{
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        Vec a = point_to_vec(at.wall->segment.a), b = point_to_vec(at.wall->segment.b);
        for (Feeler *feeler = feelers; feeler < feelers + FEELERS; feeler++) {
            feeler_reach(feeler, vec_ray_meets(feeler->origin, feeler->direction, a, b));
            /* The feeler widens as it goes, so as not to slip through a fence of short walls. */
            Vec to_end = vec_sub(a, feeler->origin);
            double distance = vec_dot(feeler->direction, to_end);
            if (fabs(vec_cross(feeler->direction, to_end)) < FEELER_SPREAD * fabs(distance))
                feeler_reach(feeler, distance);
        }
    }
}

/* The usual distance between walls that face each other, or INFINITY if few do. */
static double passage_width(const Level *level)
{
    Feeler feelers[FEELERS] = {0};
    place_feelers(level, feelers);
    measure_feelers(level, feelers);
    double widths[FEELERS];
    for (int i = 0; i < FEELERS; i++) {
        /* The narrower side may be the inside of a thick wall. */
        double wider = MAX(feelers[i].ahead, feelers[i].behind);
        widths[i] = isinf(wider) ? MIN(feelers[i].ahead, feelers[i].behind) : wider;
    }
    return numbers_quantile(widths, FEELERS, 1.0 / 3);
}

static double round_to_two_figures(double value)
{
    double step = pow(10, floor(log10(value)) - 1);
    return round(value / step) * step;
}

Coord scale_round_step(double units)
{
    Coord most = coord_from_units(MIN(units, 1e9)), power = 1;
    while (power * 10 <= most)
        power *= 10;
    if (power * 5 <= most)
        return power * 5;
    return power * 2 <= most ? power * 2 : power;
}

LevelScale scale_with_height(LevelScale scale, Coord height)
{
    scale.height = height > 0 ? coord_to_units(height) : scale.natural_height;
    scale.radius = RADIUS_PER_PASSAGE * MIN(scale.height, scale.passage);
    scale.speed = HEIGHTS_PER_SECOND * MIN(scale.height, 2 * scale.passage);
    return scale;
}

LevelScale level_scale(const Level *level)
{
    LevelScale scale = {.passage = INFINITY, .natural_height = EMPTY_LEVEL_HEIGHT};
    if (level->wall_count > 0) {
        Box scene = level_bounds(level);
        if (level->has_start)
            scene = box_union(scene, box_around(point_to_vec(level->start), 0));
        scale.passage = passage_width(level);
        scale.natural_height = round_to_two_figures(MIN(scale.passage, box_extent(scene) / 3));
    }
    scale = scale_with_height(scale, level->height);
    scale.grid = scale_round_step(MIN(scale.height, 2 * scale.passage) / 2);
    return scale;
}
