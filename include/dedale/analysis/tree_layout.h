/* A tidy layout of a tree (after Reingold and Tilford), in time linear in the nodes shown.
 * The front child is always to the left of its parent and the back child to the right.
 * Lengths are in pixels at full size, with the root at x = 0. */
#pragma once

#include "dedale/bsp/tree.h"

enum { TREE_ROW_HEIGHT = 36, TREE_LOW_ROW_HEIGHT = 14, TREE_NODE_HEIGHT = 20 };

typedef enum {
    TREE_NARROW,
    TREE_LOW, /* nodes keep clear of the next row's too, so rows may be closer than a node is tall
               */
} TreeStyle;

typedef struct {
    int node;
    int parent;  /* an item, or BSP_NONE */
    int row;     /* 0 at the root */
    bool folded; /* it stands for its whole subtree */
    double x, half_width;

    /* Of the items under it, itself included. They follow it in the array. */
    int count, rows;
    double left, right;
} TreeItem;

typedef struct {
    TreeItem *items; /* in the order of their nodes */
    int count;
    TreeStyle style;
    double stretch;
} TreeLayout;

typedef bool TreeIsFolded(int node, const void *data);

/* `stretch`, from 1 up, widens the distances between nodes. */
TreeLayout *tree_layout_new(const BspTree *tree, TreeStyle style, double stretch,
                            TreeIsFolded *is_folded, const void *data);
void tree_layout_free(TreeLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeLayout, tree_layout_free)

/* The item that shows a node, or the folded one that hides it. */
int tree_layout_find(const TreeLayout *layout, int node);

/* "5a", "5a 7", or "5a +12" for the fragments on a node's line. */
ShortText tree_node_label(const BspTree *tree, int node);

/* How many nodes a folded node hides, in a few characters: "12", "4.7k". */
ShortText tree_fold_label(const BspTree *tree, int node);
