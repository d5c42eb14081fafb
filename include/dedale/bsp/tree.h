/* A finished BSP tree: flat arrays that nothing changes. */
#pragma once

#include "dedale/geom/segment.h"

enum { BSP_NONE = -1 };

/* A segment, or a part of one that the tree has cut. */
typedef struct {
    Vec from, to; /* in the segment's direction; rounded copies of the exact ends */
    int segment;  /* its index in the builder's input */
    int letter;   /* 0 for the part at the segment's first end, and so on; BSP_NONE if uncut */
    int node;
    bool is_edge; /* for the tree's owner to set: it only divides, and is no wall */
} BspFragment;

typedef struct {
    Segment line; /* that of its first fragment, if it has any */
    Box bounds;   /* of all fragments in its subtree */
    int front, back, parent;
    int first_fragment, fragment_count; /* those on its line, in the order of their segments */
    int size;                           /* nodes in its subtree, itself included */
    int depth;                          /* 1 at the root */
    int splitter; /* the segment that was chosen, or BSP_NONE for an invented line */
    bool pinned;
} BspNode;

typedef struct {
    BspNode *nodes; /* in pre-order: the root is 0, and a subtree is a range */
    BspFragment *fragments;
    int node_count, fragment_count, segment_count;
    int depth;
    bool optimal; /* it is proven that no tree made of these segments has fewer fragments */

    int *by_segment;    /* fragment indices, sorted by segment and then by letter */
    int *segment_start; /* where each segment begins in `by_segment`, and where the last ends */
} BspTree;

/* An empty cell: the missing child of `node` on `side`. */
typedef struct {
    int node;
    Side side;
} BspCell;

/* Below twice the number of nodes. Not every such number is a cell's. */
static inline int bsp_cell_number(BspCell cell)
{
    return 2 * cell.node + (cell.side == SIDE_BACK);
}

void bsp_tree_free(BspTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BspTree, bsp_tree_free)

static inline int bsp_tree_splits(const BspTree *tree)
{
    return tree->fragment_count - tree->segment_count;
}

/* Whether its line is no wall's. Only the balanced heuristic makes such nodes. */
static inline bool bsp_node_is_invented(const BspNode *node)
{
    return node->fragment_count == 0;
}

static inline int bsp_node_child(const BspNode *node, Side side)
{
    return side == SIDE_BACK ? node->back : node->front;
}

/* Whether `node` is `top` or lies below it. */
static inline bool bsp_tree_is_under(const BspTree *tree, int node, int top)
{
    return node >= top && node < top + tree->nodes[top].size;
}

/* The indices of a segment's fragments, from its first end. */
static inline const int *bsp_tree_fragments_of(const BspTree *tree, int segment, int *count)
{
    *count = tree->segment_start[segment + 1] - tree->segment_start[segment];
    return &tree->by_segment[tree->segment_start[segment]];
}

/* "5" for the whole fifth segment, "5a" to "5z" and then "5aa" for its parts. An edge's begins with
 * "e". */
ShortText bsp_fragment_label(const BspFragment *fragment);

/* The greatest depth down to which there are at most `nodes` nodes. */
int bsp_tree_depth_holding(const BspTree *tree, int nodes);

/* The cell that holds `point`; a point on a line counts as in front. No node if there is none. */
BspCell bsp_tree_locate(const BspTree *tree, Point point);

/* The part of `within` on one side of a node's line, inside the region that the node divides, as a
 * polygon of geom/clip.h that is right to `tolerance`. */
GArray *bsp_tree_region(const BspTree *tree, int node, Side side, Box within, double tolerance);
