/* A tree for people and for Graphviz. A large one is cut off at a depth, and says so. */
#pragma once

#include "dedale/bsp/tree.h"

/* Indented, with "front" and "back" before each child. */
GString *tree_text(const BspTree *tree);
GString *tree_dot(const BspTree *tree);

/* Says how much an export has left out: for a picture, in the window's language. */
char *tree_collapse_note(const BspTree *tree, int shown, int depth, bool for_picture);
