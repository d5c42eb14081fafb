/* The tree must not depend on the threads or on the instruction set. */
#include "support.h"

#include "dedale/formats/tree_json.h"
#include "dedale/level/generate.h"

static GString *build(const Level *level, BspHeuristic heuristic, int threads, const char *isa)
{
    BspOptions options = bsp_options_default();
    options.heuristic = heuristic;
    options.threads = threads;
    g_setenv("DEDALE_ISA", isa, TRUE);
    g_autoptr(World) world = world_compile(level, level_scale(level), options, NULL);
    return tree_json(world->tree);
}

static void assert_same_everywhere(const Level *level, BspHeuristic heuristic)
{
    g_autoptr(GString) one = build(level, heuristic, 1, "avx512");
    g_autoptr(GString) two = build(level, heuristic, 2, "avx2");
    g_autoptr(GString) many = build(level, heuristic, 7, "baseline");
    g_assert_true(g_string_equal(one, two) && g_string_equal(one, many));
}

static void test_growing(void)
{
    g_autoptr(Level) level = generate_level((GenerateOptions){GENERATE_SCATTER, 4000, 1, 0});
    for (BspHeuristic heuristic = 0; heuristic < BSP_HEURISTIC_COUNT; heuristic++) {
        if (heuristic != BSP_SMALLEST)
            assert_same_everywhere(level, heuristic);
    }
}

/* A maze large enough to be searched in parts, with a tangle at each end for the search to work on.
 */
static void test_searching(void)
{
    g_autoptr(Level) level = generate_level((GenerateOptions){GENERATE_MAZE, 17000, 1, 0});
    for (int corner = 0; corner < 2; corner++) {
        g_autoptr(Level) tangle = tangle_new(TANGLE_SCATTERED, 9, (uint64_t)corner);
        Point shift = point_from_vec(corner ? (Vec){0.5, 0.5} : (Vec){120.5, 120.5});
        for (WallCursor at = level_walls(tangle); wall_cursor_next(&at);) {
            Point a = at.wall->segment.a, b = at.wall->segment.b;
            level_add_wall(level,
                           (Segment){point_add(shift, (Point){a.x / 10, a.y / 10}),
                                     point_add(shift, (Point){b.x / 10, b.y / 10})},
                           COLOUR_UNSAID);
        }
    }
    assert_same_everywhere(level, BSP_SMALLEST);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/threads/growing", test_growing);
    g_test_add_func("/threads/searching", test_searching);
    return g_test_run();
}
