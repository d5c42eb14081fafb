#include "support.h"

#include "dedale/base/heap.h"
#include "dedale/game/course.h"
#include "dedale/game/pilot.h"
#include "dedale/level/generate.h"

enum { SIDE = 110 };

static Vec grid_point(Box box, int index)
{
    int row = index / SIDE;
    return vec_add(box.min, vec_scale((Vec){index % SIDE, row}, box_extent(box) / SIDE));
}

/* The oracle: Dijkstra over a fine grid, in 16 directions, of the points that have so much room. */
static double *grid_distances(const Level *level, Box box, int from, double room)
{
    double *distances = g_new(double, SIDE *SIDE);
    g_autofree bool *open = g_new(bool, SIDE *SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        distances[i] = INFINITY;
        open[i] = distance_to_walls(level, grid_point(box, i)) >= room;
    }
    Heap heap = heap_new();
    heap_push(&heap, (HeapItem){0, from, 0});
    for (HeapItem item; heap_pop(&heap, &item);) {
        if (!open[item.first] || isfinite(distances[item.first]))
            continue;
        distances[item.first] = item.rank;
        for (int k = 0; k < 25; k++) {
            int x = item.first % SIDE + k % 5 - 2, y = item.first / SIDE + k / 5 - 2;
            Vec here = grid_point(box, item.first), there = grid_point(box, y * SIDE + x);
            if (x >= 0 && y >= 0 && x < SIDE && y < SIDE && k % 5 % 2 + k / 5 % 2 > 0)
                heap_push(&heap,
                          (HeapItem){item.rank + vec_distance(here, there), y * SIDE + x, 0});
        }
    }
    heap_clear(&heap);
    return distances;
}

static Body fly(const World *world, Body from, GArray *route)
{
    g_auto(GameState) state = game_stroll(world, (Walker){.body = from});
    Pilot pilot = {.route = g_array_ref(route)};
    while (pilot.route)
        game_tick(&state, world,
                  (GameCommand[]){pilot_command(&pilot, &state.players->walker, world)});
    return state.players->walker.body;
}

static void test_routes_are_short_and_can_be_walked(void)
{
    double ours = 0, least = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        Random random = {seed};
        g_autoptr(Level) level =
            seed % 4 == 3 ? tangle_new(TANGLE_SCATTERED, 14, seed)
                          : generate_level(
                                (GenerateOptions){(GenerateKind[]){GENERATE_MAZE, GENERATE_CIRCULAR,
                                                                   GENERATE_SCATTER}[seed % 4],
                                                  40, seed, 0.5});
        Box box = box_grow(level_bounds(level), box_extent(level_bounds(level)) / 10);
        level->height = coord_from_units(box_extent(box) / SIDE * 1.3 / 0.15);
        g_autoptr(World) world = world_from_level(level, BSP_SMALL);
        g_autoptr(Atlas) atlas = atlas_new(world, NULL, NULL);
        int from = random_below(&random, SIDE * SIDE);
        g_autofree double *roomy = grid_distances(level, box, from, 1.5 * world->scale.radius);
        for (int tries = 0; tries < 20; tries++) {
            int to = random_below(&random, SIDE * SIDE);
            Body body = {.at = grid_point(box, from)};
            if (isinf(roomy[to]))
                continue;
            g_autoptr(GArray) route = route_find(
                atlas, (Seeker){0}, body,
                (Quest){&(Waypoint){grid_point(box, to), NAN, false}, .most_effort = G_MAXINT},
                NULL);
            g_assert_nonnull(route);
            g_assert_cmpfloat(route_length(route), <=, 1.15 * roomy[to] + 1e-9);
            g_assert_cmpfloat(vec_distance(fly(world, body, route).at, grid_point(box, to)), <,
                              1.2 * world->scale.radius);
            ours += route_length(route);
            least += roomy[to];
        }
    }
    g_assert_true(least > 0 && ours < least);
}

#define ROOM "height 2\nstart 1 1 0\n0 0 12 0\n12 0 12 4\n12 4 0 4\n0 4 0 0\ntreasure 11 2\n"

static void test_what_can_be_reached(void)
{
    static const struct {
        const char *level;
        bool can;
    } cases[] = {
        {ROOM "6 0 6 4", false},
        {ROOM "6 0 6 3.5", false},
        {ROOM "6 0 6 3.3", true},
        {ROOM "6 0 6 4 top=0.7", true},
        {ROOM "6 0 6 4 top=1.3", false},
        {ROOM "6 0 6 4 kind=secret", true},
        {ROOM "6 0 6 4 key=red\nkey 8 2", false},
        {ROOM "6 0 6 4 key=red\n4 0 4 4 key=blue\nkey 5 2\nkey 2 2 colour=blue", true},
        {ROOM "6 0 6 2\nobstacle 6 3 height=2", false},
        {ROOM "obstacle 6 1.5 height=2", true},
        {ROOM "region 8 0 12 0 12 4 8 4 floor=3", false},
        {ROOM "region 8 0 12 0 12 4 8 4 floor=3\nregion 6 0 8 0 8 2 6 2 moves=lift travel=3", true},
        {ROOM "region 8 0 12 0 12 4 8 4 floor=3\nregion 2 2 8 2 8 4 2 4 floor=0 rise=3", true},
        {ROOM "region 3 0 6 0 6 4 3 4 floor=-3\nslab 3 1 6 1 6 2 3 2 floor=0", true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = world_from_text(cases[i].level, BSP_SMALL);
        g_autoptr(Atlas) atlas = atlas_new(world, NULL, NULL);
        g_autofree bool *missing = course_find_unreachable(atlas, NULL);
        Body start = walker_at_start(world).body;
        g_autoptr(GArray) route =
            route_find(atlas, (Seeker){GAIT_BOLD, ALL_KEYS, false}, start,
                       (Quest){&(Waypoint){{11, 2}, NAN, false}, .most_effort = G_MAXINT}, NULL);
        if (missing[0] == cases[i].can ||
            (cases[i].can &&
             (!route || vec_distance(fly(world, start, route).at, (Vec){11, 2}) > 0.1)))
            g_test_fail_printf("case %zu", i);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/routes-are-short-and-can-be-walked",
                    test_routes_are_short_and_can_be_walked);
    g_test_add_func("/route/what-can-be-reached", test_what_can_be_reached);
    return g_test_run();
}
