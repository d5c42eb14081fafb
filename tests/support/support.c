#include "support.h"

#include "dedale/formats/formats.h"

#include <stdio.h>
#include <unistd.h>

static Point lattice_point(Random *random)
{
    Coord x = random_below(random, 9) - 4;
    return (Point){x, random_below(random, 9) - 4};
}

static Point tangle_point(TangleKind kind, Random *random)
{
    Point p = lattice_point(random), jitter = lattice_point(random);
    const Coord tenth = COORD_UNIT / 10, vast = COORD_LIMIT / 4 - 1, remote = COORD_LIMIT - 100;
    switch (kind) {
    case TANGLE_TENTHS:
        return (Point){(7 * p.x + p.y + 1) * tenth, (3 * p.x - 11 * p.y + 3) * tenth};
    case TANGLE_SCATTERED:
        return point_from_vec(random_in_box(random, box_around((Vec){0, 0}, 4)));
    case TANGLE_VAST:
        return (Point){p.x * vast + jitter.x / 4, p.y * vast + jitter.y / 4};
    case TANGLE_REMOTE:
        return (Point){remote + 3 * p.x, -remote + 5 * p.y};
    default:
        return (Point){p.x * COORD_UNIT, p.y * COORD_UNIT};
    }
}

/* Passes through (hub + (1, 1)) / 3, a third of the way from its first end. */
static Segment concurrent_segment(Random *random)
{
    Point hub = lattice_point(random);
    Point a = tangle_point(TANGLE_SCATTERED, random);
    return (Segment){
        a, {hub.x / 3 * 3 * COORD_UNIT + 1 - 2 * a.x, hub.y / 4 * 3 * COORD_UNIT + 1 - 2 * a.y}};
}

Level *tangle_new(TangleKind kind, int walls, uint64_t seed)
{
    Random random = {seed};
    Level *level = level_new();
    while (level->wall_count < walls) {
        Segment segment = {.a = tangle_point(kind, &random)};
        segment.b = tangle_point(kind, &random);
        if (kind == TANGLE_CONCURRENT)
            segment = concurrent_segment(&random);
        if (!point_equal(segment.a, segment.b))
            level_add_wall(level, segment, COLOUR_UNSAID);
    }
    return level;
}

Level *level_from_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Reading) reading = formats_parse("test.maze", text, strlen(text), NULL, &error);
    g_assert_no_error(error);
    return level_ref(reading->level);
}

World *world_from_level(const Level *level, BspHeuristic heuristic)
{
    BspOptions options = bsp_options_default();
    options.heuristic = heuristic;
    g_autoptr(GError) error = NULL;
    World *world = world_compile(level, level_scale(level), options, &error);
    g_assert_no_error(error);
    return world;
}

Level *level_shipped(const char *name)
{
    g_autofree char *path = g_build_filename(LEVELS_FOLDER, name, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Reading) reading = formats_read(path, (ReadOptions){0}, NULL, &error);
    g_assert_no_error(error);
    return level_ref(reading->level);
}

World *world_from_text(const char *text, BspHeuristic heuristic)
{
    g_autoptr(Level) level = level_from_text(text);
    return world_from_level(level, heuristic);
}

Level *polygon_new(int sides, double radius)
{
    Level *level = level_new();
    for (int i = 0; i < sides; i++) {
        Point a = point_from_vec(vec_scale(vec_from_heading(360.0 * i / sides), radius));
        Point b =
            point_from_vec(vec_scale(vec_from_heading(360.0 * ((i + 1) % sides) / sides), radius));
        level_add_wall(level, (Segment){a, b}, COLOUR_UNSAID);
    }
    return level;
}

static void remove_scratch(void *path)
{
    remove(path);
    g_free(path);
}

const char *scratch_path(const char *name)
{
    char *path = g_strdup_printf("%s/dedale-test-%d-%s", g_get_tmp_dir(), getpid(), name);
    g_test_queue_destroy(remove_scratch, path);
    return path;
}

Vec random_in_box(Random *random, Box box)
{
    double x = random_between(random, box.min.x, box.max.x);
    return (Vec){x, random_between(random, box.min.y, box.max.y)};
}

double distance_to_walls(const Level *level, Vec at)
{
    double nearest = INFINITY;
    for (WallCursor each = level_walls(level); wall_cursor_next(&each);)
        nearest = fmin(nearest, vec_distance(segment_nearest(&each.wall->segment, at), at));
    return nearest;
}
