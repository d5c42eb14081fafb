#include "dedale/bsp/tree.h"

#include "dedale/geom/clip.h"

void bsp_tree_free(BspTree *tree)
{
    if (!tree)
        return;
    g_free(tree->nodes);
    g_free(tree->fragments);
    g_free(tree->by_segment);
    g_free(tree->segment_start);
    g_free(tree);
}

ShortText bsp_fragment_label(const BspFragment *fragment)
{
    char letters[8] = "";
    char *first = &letters[sizeof letters - 1];
    for (int rest = fragment->letter; rest >= 0; rest = rest / 26 - 1)
        *--first = (char)('a' + rest % 26);
    ShortText label = {"e"};
    g_stpcpy(g_stpcpy(label.text + fragment->is_edge, text_fixed(fragment->segment + 1, 0).text),
             first);
    return label;
}

int bsp_tree_depth_holding(const BspTree *tree, int nodes)
{
    g_autofree int *at_depth = g_new0(int, (guint)tree->depth + 1);
    for (int i = 0; i < tree->node_count; i++)
        at_depth[tree->nodes[i].depth]++;
    int depth = 0;
    while (depth < tree->depth && (nodes -= at_depth[depth + 1]) >= 0)
        depth++;
    return depth;
}

BspCell bsp_tree_locate(const BspTree *tree, Point point)
{
    BspCell cell = {BSP_NONE, SIDE_FRONT};
    for (int node = tree->node_count > 0 ? 0 : BSP_NONE; node != BSP_NONE;
         node = bsp_node_child(&tree->nodes[node], cell.side)) {
        bool behind = segment_side(&tree->nodes[node].line, point) == SIDE_BACK;
        cell = (BspCell){node, behind ? SIDE_BACK : SIDE_FRONT};
    }
    return cell;
}

GArray *bsp_tree_region(const BspTree *tree, int node, Side side, Box within, double tolerance)
{
    GArray *region = clip_polygon_new(within);
    while (node != BSP_NONE) {
        const BspNode *divider = &tree->nodes[node];
        clip_polygon(region, point_to_vec(divider->line.a),
                     vec_scale(segment_vector(&divider->line), side), tolerance);
        bool in_front = divider->parent != BSP_NONE && tree->nodes[divider->parent].front == node;
        side = in_front ? SIDE_FRONT : SIDE_BACK;
        node = divider->parent;
    }
    return region;
}
