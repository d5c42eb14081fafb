/* An independent model of BSP trees in GMP rationals. It shares no arithmetic with the builder. */
#pragma once

#include "dedale/bsp/tree.h"

/* Replays the tree's lines on the segments, and asserts that it has exactly what results. */
void oracle_check_tree(const BspTree *tree, const Segment *segments);

/* The fewest splits of any tree made of the segments' lines, by trying them all. */
int oracle_fewest_splits(const Segment *segments, int count);
