/* The builder: segments in, an exact tree out. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/base/progress.h"
#include "dedale/bsp/tree.h"

enum { BSP_FRAGMENT_LIMIT = 20000000, BSP_MOST_EFFORT = 1024 };

typedef enum {
    BSP_SMALL,
    BSP_SMALLEST,
    BSP_BALANCED,
    BSP_FIRST,
    BSP_RANDOM,
    BSP_FREE_SPLITS,
    BSP_LEAST_SPLITS,
    BSP_THIBAULT_NAYLOR,
    BSP_HEURISTIC_COUNT,
} BspHeuristic;

const char *bsp_heuristic_name(BspHeuristic heuristic);
const char *bsp_heuristic_summary(BspHeuristic heuristic);
bool bsp_heuristic_find(const char *name, BspHeuristic *heuristic);

/* A splitter that is imposed, if its segment reaches that region. The children are entries of the
 * same array, by that segment's own front and back, or BSP_NONE. */
typedef struct {
    int segment, front, back;
} BspPin;

typedef struct {
    BspHeuristic heuristic;
    const BspPin *pins; /* the first is the root's; or NULL */
    uint64_t seed;
    int threads; /* 0 for every core; the tree does not depend on it */
    int effort;  /* multiplies the work that BSP_SMALLEST does, which is counted in steps, not in
                    time */
    int fragment_limit;
    Progress *progress;
} BspOptions;

BspOptions bsp_options_default(void);

/* No segment may have zero length. The tree keeps no pointer to them.
 * Fails past the fragment limit, or when cancelled before there is a whole tree: a search that is
 * cancelled gives the best so far. */
BspTree *bsp_tree_build(const Segment *segments, int count, BspOptions options, GError **error);
