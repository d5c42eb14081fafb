/* Builds the tree of the assignment's five walls, and lists them as a painter would draw them:
 *     cc painter.c $(pkg-config --cflags --libs dedale-bsp) */
#include <dedale/bsp/build.h>
#include <dedale/bsp/walk.h>
#include <stdio.h>

static bool paint(const BspNode *node, G_GNUC_UNUSED Side eye_side, void *data)
{
    const BspTree *tree = data;
    for (int i = 0; i < node->fragment_count; i++)
        puts(bsp_fragment_label(&tree->fragments[node->first_fragment + i]).text);
    return true;
}

int main(void)
{
    const Vec ends[][2] = {{{1, 0}, {-4, 0}},
                           {{0, 3}, {-3, 3}},
                           {{-2, 5}, {1, 4.5}},
                           {{2, -2}, {4, -2.5}},
                           {{4, -1}, {2.5, 2}}};
    Segment walls[G_N_ELEMENTS(ends)];
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++)
        walls[i] = (Segment){point_from_vec(ends[i][0]), point_from_vec(ends[i][1])};

    BspOptions options = bsp_options_default();
    options.heuristic = BSP_FIRST;
    g_autoptr(BspTree) tree = bsp_tree_build(walls, G_N_ELEMENTS(walls), options, NULL);
    Point eye = point_from_vec((Vec){0, -6});
    bsp_tree_walk(tree, eye, BSP_FAR_TO_NEAR, (BspVisitor){NULL, paint, tree});
    return 0;
}
