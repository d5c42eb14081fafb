/* What a node's line did to its region, and what other walls would have done. It is worked out from
 * the finished tree, so that a build need record nothing. */
#pragma once

#include "dedale/bsp/build.h"

enum { BSP_RIVALS = 3 };

typedef struct {
    int segment; /* BSP_NONE for an invented line */
    int front, back, cut;
} BspCandidate;

typedef struct {
    Vec from, at, to;
} BspCut;

typedef struct {
    int walls; /* in the region */
    BspCandidate chosen;
    bool spans;    /* a wall on the chosen line was cut at both ends */
    bool sampled;  /* not every wall was tried as a rival */
    bool unbeaten; /* no rival scores better */
    BspCandidate
        rivals[BSP_RIVALS]; /* the best other lines by the heuristic's score, of a sample */
    int rival_count;
    GArray *cuts; /* of BspCut */
} BspExplanation;

BspExplanation *bsp_explain(const BspTree *tree, const Segment *segments, int node,
                            BspHeuristic heuristic);
void bsp_explanation_free(BspExplanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BspExplanation, bsp_explanation_free)
