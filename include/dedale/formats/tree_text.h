/* A tree for people and for Graphviz. A large one is cut off at a depth, and says so. */
#pragma once

#include "dedale/bsp/tree.h"

/* Indented, with "front" and "back" before each child. */
GString *tree_text(const BspTree *tree);
GString *tree_dot(const BspTree *tree);
