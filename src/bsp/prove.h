/* Finding the smallest tree of a small level for certain, by branch and bound. */
#pragma once

#include "crew.h"

/* `root` is the tree to beat, and must have its splits added up. It is replaced if a smaller is
 * found. Returns false if the work allowed ran out first. */
bool prove_tree(Crew *crew, Draft **root, int effort);
