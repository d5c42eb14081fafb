#include "oracle.h"
#include "support.h"

#include "dedale/level/generate.h"
#include "dedale/level/reshape.h"

static int splits_by(const Level *level, BspHeuristic heuristic)
{
    g_autoptr(World) world = world_from_level(level, heuristic);
    return bsp_tree_splits(world->tree);
}

static void test_optimum_matches_exhaustive_search(void)
{
    int bettered = 0;
    for (int seed = 0; seed < 50 * TANGLE_KINDS; seed++) {
        g_autoptr(Level) level =
            tangle_new((TangleKind)(seed % TANGLE_KINDS), 3 + seed % 5, (uint64_t)seed);
        g_autoptr(World) world = world_from_level(level, BSP_SMALLEST);
        g_autofree Segment *segments = level_segments(level);
        g_assert_true(world->tree->optimal);
        g_assert_cmpint(bsp_tree_splits(world->tree), ==,
                        oracle_fewest_splits(segments, level->wall_count));
        bettered += bsp_tree_splits(world->tree) < splits_by(level, BSP_SMALL);
    }
    g_assert_cmpint(bettered, >, 0);
}

/* Too large to try every tree; but a proof that claimed too much would differ from seed to seed. */
static void test_proofs_agree(void)
{
    for (int round = 0; round < 3 * TANGLE_KINDS; round++) {
        g_autoptr(Level) level =
            round < TANGLE_KINDS
                ? generate_level((GenerateOptions){GENERATE_SCATTER, 60, (uint64_t)round, 0})
                : tangle_new((TangleKind)(round % TANGLE_KINDS), 18, (uint64_t)round);
        BspOptions options = bsp_options_default();
        options.heuristic = BSP_SMALLEST;
        options.seed = 2 + (uint64_t)round;
        g_autoptr(World) proven = world_compile(level, level_scale(level), options, NULL);
        g_autofree Segment *segments = level_segments(level);
        oracle_check_tree(proven->tree, segments);
        g_assert_true(proven->tree->optimal);
        g_assert_cmpint(bsp_tree_splits(proven->tree), ==, splits_by(level, BSP_SMALLEST));
    }
}

static void test_search_betters_small(void)
{
    g_autoptr(Level) level = generate_level((GenerateOptions){GENERATE_SCATTER, 400, 1, 0});
    g_autoptr(World) world = world_from_level(level, BSP_SMALLEST);
    g_autofree Segment *segments = level_segments(level);
    oracle_check_tree(world->tree, segments);
    g_assert_false(world->tree->optimal);
    g_assert_cmpint(bsp_tree_splits(world->tree), <, splits_by(level, BSP_SMALL));
}

static void test_only_balanced_invents(void)
{
    g_autoptr(Level) level = polygon_new(10000, 100000), small = polygon_new(300, 1000);
    g_autoptr(World) shallow = world_from_level(level, BSP_BALANCED);
    g_autofree Segment *segments = level_segments(level);
    g_assert_cmpint(shallow->tree->depth, <=, 30);
    oracle_check_tree(shallow->tree, segments);
    for (BspHeuristic heuristic = 0; heuristic < BSP_HEURISTIC_COUNT; heuristic++) {
        g_autoptr(World) world = world_from_level(small, heuristic);
        g_assert_true((world->tree->node_count > 300) == (heuristic == BSP_BALANCED));
    }
}

static Level *transformed(Level *level, Transform transform)
{
    for (int i = 0; i < level->wall_count; i++) {
        Wall wall = *level_wall(level, i);
        g_assert_true(transform_segment(&transform, &wall.segment));
        level_set_wall(level, wall);
    }
    return level;
}

static void test_flat_curves_are_balanced_too(void)
{
    g_autoptr(Level) level = transformed(polygon_new(10000, 1000000),
                                         (Transform){.xx = 1, .xy = -0.001, .yx = 1, .yy = 0.001});
    g_autoptr(World) world = world_from_level(level, BSP_BALANCED);
    g_assert_cmpint(world->tree->depth, <=, 30);
}

/* Its spokes seem to floats to pass through corners, and in truth cut a sliver at each ring. */
static void test_near_misses_are_counted(void)
{
    g_autoptr(Level) level = generate_level((GenerateOptions){GENERATE_CIRCULAR, 5000, 1, 0});
    g_assert_cmpint(splits_by(level, BSP_SMALL), <, splits_by(level, BSP_THIBAULT_NAYLOR));
}

/* front * back - 8 * cuts, or the cuts alone, worked out plainly. */
static int textbook_score(const Level *level, const Segment *line, BspHeuristic heuristic)
{
    int front = 0, back = 0, cuts = 0;
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        int a = segment_side(line, at.wall->segment.a), b = segment_side(line, at.wall->segment.b);
        cuts += a * b < 0;
        front += a + b > 0;
        back += a + b < 0;
    }
    return heuristic == BSP_LEAST_SPLITS ? -cuts : front * back - 8 * cuts;
}

static void test_textbook_rules_pick_their_best(void)
{
    for (int seed = 0; seed < 40; seed++) {
        BspHeuristic heuristic = seed % 2 ? BSP_LEAST_SPLITS : BSP_THIBAULT_NAYLOR;
        g_autoptr(Level) level =
            tangle_new((TangleKind)(seed / 2 % 2), 5 + 2 * seed, (uint64_t)seed);
        g_autoptr(World) world = world_from_level(level, heuristic);
        int chosen = textbook_score(level, &world->tree->nodes[0].line, heuristic);
        for (WallCursor at = level_walls(level); wall_cursor_next(&at);)
            g_assert_cmpint(textbook_score(level, &at.wall->segment, heuristic), <=, chosen);
    }
}

static bool is_middle_part(const BspTree *tree, const BspFragment *fragment)
{
    int count;
    bsp_tree_fragments_of(tree, fragment->segment, &count);
    return fragment->letter > 0 && fragment->letter < count - 1;
}

/* A part cut at both ends is taken as soon as it exists, so free splits leave fewer of those. */
static void test_free_splits_help(void)
{
    g_autoptr(Level) level = generate_level((GenerateOptions){GENERATE_SCATTER, 5000, 1, 0});
    int middles[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        g_autoptr(World) world = world_from_level(level, i ? BSP_FREE_SPLITS : BSP_RANDOM);
        for (int fragment = 0; fragment < world->tree->fragment_count; fragment++)
            middles[i] += is_middle_part(world->tree, &world->tree->fragments[fragment]);
    }
    g_assert_cmpint(middles[1], <, middles[0]);
}

/* Every pair crosses, but all at one point or along one line: they must not be refused. */
static void test_forecast_is_not_fooled(void)
{
    g_autoptr(Level) star = level_new(), stack = level_new();
    for (Coord i = 0; i < 20000; i++) {
        level_add_wall(star, (Segment){{-i * 1000, -30000000}, {i * 1000, 30000000}},
                       COLOUR_UNSAID);
        level_add_wall(stack,
                       i % 2 ? (Segment){{0, 0}, {90000000, 0}}
                             : (Segment){{i * 1000 + 1, -5000}, {i * 1000 + 1, 5000}},
                       COLOUR_UNSAID);
    }
    g_assert_cmpint(splits_by(star, BSP_SMALL), ==, 19999);
    g_assert_cmpint(splits_by(stack, BSP_LEAST_SPLITS), >=, 10000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/smallest/optimum-matches-exhaustive-search",
                    test_optimum_matches_exhaustive_search);
    g_test_add_func("/smallest/proofs-agree", test_proofs_agree);
    g_test_add_func("/smallest/search-betters-small", test_search_betters_small);
    g_test_add_func("/balanced/alone-invents", test_only_balanced_invents);
    g_test_add_func("/textbook/rules-pick-their-best", test_textbook_rules_pick_their_best);
    g_test_add_func("/textbook/free-splits-help", test_free_splits_help);
    g_test_add_func("/forecast/is-not-fooled", test_forecast_is_not_fooled);
    g_test_add_func("/balanced/flat-curves-too", test_flat_curves_are_balanced_too);
    g_test_add_func("/small/near-misses-are-counted", test_near_misses_are_counted);
    return g_test_run();
}
