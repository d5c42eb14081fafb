#include "support.h"

#include "dedale/analysis/tree_layout.h"

static bool fold_some(int node, const void *every)
{
    return node % *(const int *)every == 5;
}

static void check_tidy(const BspTree *tree, const TreeLayout *layout)
{
    int overlapping_rows = layout->style == TREE_LOW;
    for (const TreeItem *a = layout->items; a < layout->items + layout->count; a++) {
        const TreeItem *parent = &layout->items[MAX(a->parent, 0)];
        g_assert_true(a == parent ||
                      (a->x < parent->x) == (tree->nodes[parent->node].front == a->node));
        g_assert_true(a->left >= parent->left && a->right <= parent->right);
        for (const TreeItem *b = layout->items; b < a; b++) {
            if (b->row == a->row)
                g_assert_cmpfloat(b->x + b->half_width, <, a->x - a->half_width);
            else if (ABS(b->row - a->row) <= overlapping_rows)
                g_assert_cmpfloat(fabs(a->x - b->x), >, a->half_width + b->half_width);
        }
    }
    for (int node = 0; node < tree->node_count; node++) {
        const TreeItem *item = &layout->items[tree_layout_find(layout, node)];
        g_assert_true(item->node == node ||
                      (item->folded && bsp_tree_is_under(tree, node, item->node)));
    }
}

static void test_layouts_are_tidy(void)
{
    for (int seed = 0; seed < 120; seed++) {
        g_autoptr(Level) level =
            tangle_new((TangleKind)(seed % TANGLE_KINDS), seed / 4, (uint64_t)seed);
        g_autoptr(World) world = world_from_level(level, BSP_SMALL);
        for (TreeStyle style = TREE_NARROW; style <= TREE_LOW; style++) {
            g_autoptr(TreeLayout) layout =
                tree_layout_new(world->tree, style, 1, fold_some, &(int){1 + seed % 20});
            check_tidy(world->tree, layout);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tree-layout/is-tidy", test_layouts_are_tidy);
    return g_test_run();
}
