#include "oracle.h"
#include "support.h"

#include "dedale/bsp/walk.h"

static void check_exact(const Level *level, BspHeuristic heuristic)
{
    g_autoptr(World) world = world_from_level(level, heuristic);
    g_autofree Segment *segments = level_segments(level);
    oracle_check_tree(world->tree, segments);
}

static void test_tangles_are_exact(void)
{
    for (BspHeuristic heuristic = 0; heuristic < BSP_HEURISTIC_COUNT; heuristic++) {
        for (int seed = 0; seed < 6 * TANGLE_KINDS; seed++) {
            g_autoptr(Level) level =
                tangle_new((TangleKind)(seed % TANGLE_KINDS), seed * 2 / 3, (uint64_t)seed);
            check_exact(level, heuristic);
        }
    }
}

static void test_large_tangles_are_exact(void)
{
    for (TangleKind kind = 0; kind < TANGLE_KINDS; kind++) {
        g_autoptr(Level) level = tangle_new(kind, 280, 7);
        check_exact(level, BSP_SMALL);
    }
}

static void assert_label(const BspTree *tree, int node, const char *label)
{
    g_assert_cmpstr(bsp_fragment_label(&tree->fragments[tree->nodes[node].first_fragment]).text, ==,
                    label);
}

static void test_assignment(void)
{
    g_autoptr(World) world = world_from_text(ASSIGNMENT, BSP_FIRST);
    const BspTree *tree = world->tree;
    const BspNode *nodes = tree->nodes;
    g_assert_cmpint(tree->node_count, ==, 6);
    assert_label(tree, 0, "1");
    assert_label(tree, nodes[0].front, "4");
    assert_label(tree, nodes[nodes[0].front].front, "5a");
    assert_label(tree, nodes[0].back, "2");
    assert_label(tree, nodes[nodes[0].back].front, "5b");
    assert_label(tree, nodes[nodes[0].back].back, "3");

    g_autoptr(World) better = world_from_text(ASSIGNMENT, BSP_SMALL);
    g_assert_cmpint(bsp_tree_splits(better->tree), ==, 0);
}

static void test_letters_go_past_z(void)
{
    g_assert_cmpstr(bsp_fragment_label(&(BspFragment){.segment = 4, .letter = 25}).text, ==, "5z");
    g_assert_cmpstr(bsp_fragment_label(&(BspFragment){.segment = 4, .letter = 26}).text, ==, "5aa");
    g_assert_cmpstr(bsp_fragment_label(&(BspFragment){.segment = 4, .letter = 702}).text, ==,
                    "5aaa");
}

static bool record(const BspNode *node, G_GNUC_UNUSED Side eye_side, void *data)
{
    g_ptr_array_add(data, (void *)node);
    return true;
}

static void test_deep_chain_and_its_orders(void)
{
    g_autoptr(Level) level = polygon_new(30000, 100000);
    g_autoptr(World) world = world_from_level(level, BSP_FIRST);
    g_assert_cmpint(world->tree->depth, ==, 30000);
    g_autoptr(GPtrArray) outward = g_ptr_array_new(), inward = g_ptr_array_new();
    bsp_tree_walk(world->tree, (Point){0, 0}, BSP_NEAR_TO_FAR, (BspVisitor){NULL, record, outward});
    bsp_tree_walk(world->tree, (Point){0, 0}, BSP_FAR_TO_NEAR, (BspVisitor){NULL, record, inward});
    for (int i = 0; i < 30000; i++)
        g_assert_true(inward->pdata[i] == &world->tree->nodes[i] &&
                      outward->pdata[29999 - i] == inward->pdata[i]);
}

static bool convex_holds(const GArray *polygon, Vec point)
{
    for (guint i = 0; i < polygon->len; i++) {
        Vec p = g_array_index(polygon, Vec, i),
            q = g_array_index(polygon, Vec, (i + 1) % polygon->len);
        if (vec_cross(vec_sub(q, p), vec_sub(point, p)) < -1e-9)
            return false;
    }
    return polygon->len > 2;
}

static void test_cells_hold_their_points(void)
{
    Random random = {3};
    Box box = box_around((Vec){0, 0}, 6);
    g_autoptr(Level) level = tangle_new(TANGLE_SCATTERED, 20, 3);
    g_autoptr(World) world = world_from_level(level, BSP_SMALL);
    for (int i = 0; i < 500; i++) {
        Vec point = random_in_box(&random, box);
        BspCell cell = bsp_tree_locate(world->tree, point_from_vec(point));
        g_autoptr(GArray) own = bsp_tree_region(world->tree, cell.node, cell.side, box, 0);
        g_autoptr(GArray) other =
            bsp_tree_region(world->tree, cell.node, side_opposite(cell.side), box, 0);
        g_assert_true(convex_holds(own, point) && !convex_holds(other, point));
    }
}

static void assert_refused(BspOptions options, DedaleError code)
{
    g_autoptr(Level) level = tangle_new(TANGLE_SCATTERED, 200, 4);
    g_autoptr(GError) error = NULL;
    g_assert_null(world_compile(level, level_scale(level), options, &error));
    g_assert_error(error, DEDALE_ERROR, (int)code);
}

static void test_limit_and_cancel(void)
{
    Progress progress = {.cancelled = true};
    for (BspHeuristic heuristic = 0; heuristic < BSP_HEURISTIC_COUNT; heuristic++) {
        BspOptions options = bsp_options_default();
        options.heuristic = heuristic;
        options.progress = &progress;
        assert_refused(options, DEDALE_ERROR_CANCELLED);
        options.progress = NULL;
        options.fragment_limit = 1000;
        assert_refused(options, DEDALE_ERROR_LIMIT);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bsp/tangles-are-exact", test_tangles_are_exact);
    g_test_add_func("/bsp/large-tangles-are-exact", test_large_tangles_are_exact);
    g_test_add_func("/bsp/assignment", test_assignment);
    g_test_add_func("/bsp/letters-go-past-z", test_letters_go_past_z);
    g_test_add_func("/bsp/deep-chain-and-its-orders", test_deep_chain_and_its_orders);
    g_test_add_func("/bsp/cells-hold-their-points", test_cells_hold_their_points);
    g_test_add_func("/bsp/limit-and-cancel", test_limit_and_cancel);
    return g_test_run();
}
