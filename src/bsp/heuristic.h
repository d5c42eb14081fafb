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

/* A line that is invented is kept in the divider's arena. */
Choice heuristic_choose(BspHeuristic heuristic, Region *region, Divider *divider);

/* The lowest is best. A heuristic that has no score is judged by its cuts. */
double heuristic_score(BspHeuristic heuristic, Tally tally);

/* Whether the heuristic needs the pieces left in the order of their walls. */
bool heuristic_keeps_order(BspHeuristic heuristic);

/* Cuts, weighed against how much the line sets apart; the lowest is best. The 0.1 lets balance rank
 * the lines that cut nothing. */
static inline float heuristic_ratio(Tally tally)
{
    return ((float)tally.cut + 0.1F) / sqrtf((float)MIN(tally.front, tally.back) + 1);
}

/* With more cuts than this, no line in a pile of `count` has a ratio below `best`. */
static inline double heuristic_ratio_most_cuts(double best, int count)
{
    return best * sqrt(count / 2.0 + 1);
}
