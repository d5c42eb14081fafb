/* Choosing the line that divides a pile. */
#pragma once

#include "dedale/base/random.h"
#include "dedale/bsp/build.h"
#include "divide.h"

/* All that a choice may depend on. Each region has random numbers of its own, so that the order in
 * which threads reach the regions cannot change the tree. */
typedef struct {
    Pile *pile;
    Random random;
} Region;

Choice heuristic_choose(BspHeuristic heuristic, Region *region, const Scanner *scanner);

/* Whether the heuristic needs the pieces left in the order of their walls. */
bool heuristic_keeps_order(BspHeuristic heuristic);
