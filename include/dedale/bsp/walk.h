/* Visiting a tree's nodes in order of depth, as seen from a point. */
#pragma once

#include "dedale/bsp/tree.h"

typedef enum { BSP_NEAR_TO_FAR, BSP_FAR_TO_NEAR } BspOrder;

typedef struct {
    /* Asked just before a subtree's turn; false skips it. NULL enters them all. */
    bool (*enter)(const BspNode *top, void *data);
    /* Called on each node in its turn, with the eye's side of it; false ends the walk. */
    bool (*visit)(const BspNode *node, Side eye_side, void *data);
    void *data;
} BspVisitor;

void bsp_tree_walk(const BspTree *tree, Point eye, BspOrder order, BspVisitor visitor);
