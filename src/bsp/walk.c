#include "dedale/bsp/walk.h"

/* A node whose first subtree is being walked. */
typedef struct {
    const BspNode *node;
    Side eye_side;
    int second;
} Waiting;

void bsp_tree_walk(const BspTree *tree, Point eye, BspOrder order, BspVisitor visitor)
{
    g_autofree Waiting *stack = g_new(Waiting, (guint)tree->depth + 1);
    int height = 0;
    int next = tree->node_count > 0 ? 0 : BSP_NONE;
    for (;;) {
        while (next != BSP_NONE &&
               (!visitor.enter || visitor.enter(&tree->nodes[next], visitor.data))) {
            const BspNode *node = &tree->nodes[next];
            Side eye_side = segment_side(&node->line, eye);
            /* From a point on the line neither side hides the other, so any order is right. */
            bool front_first = (eye_side != SIDE_BACK) == (order == BSP_NEAR_TO_FAR);
            stack[height++] = (Waiting){node, eye_side, front_first ? node->back : node->front};
            next = front_first ? node->front : node->back;
        }
        if (height == 0)
            return;
        Waiting turn = stack[--height];
        if (!visitor.visit(turn.node, turn.eye_side, visitor.data))
            return;
        next = turn.second;
    }
}
