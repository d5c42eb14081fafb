/* What a camera sees: found by walking the tree from near to far, and skipping whatever lies wholly
 * behind the columns already filled. */
#pragma once

#include "dedale/render/camera.h"

/* A fragment on the screen. Its "nearness" is 1 / depth, which unlike depth is linear in x. */
typedef struct {
    int fragment;
    Face face;
    int left, right;          /* it spans the columns from `left` up to `right` */
    double at_zero, slope;    /* its nearness is at_zero + slope * x... */
    double farthest, nearest; /* ...kept between those of its wall's ends */
    Vec normal;               /* of the side that shows */
} Trapezoid;

typedef struct {
    Camera camera;
    GArray *trapezoids; /* from near to far; each shows in at least one column */
    int *columns;       /* for each column, the index of its nearest trapezoid, or -1 */
    GArray *
        skipped; /* of int: the tops of the subtrees that were not entered, if that was asked for */
} Sight;

typedef struct {
    bool keep_hidden; /* walls behind others too, as a painter without culling would draw them */
    bool note_skipped;
} SightOptions;

Sight *sight_new_with(const World *world, Camera camera, SightOptions options);

Sight *sight_new(const World *world, Camera camera);
void sight_free(Sight *sight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sight, sight_free)

static inline const Trapezoid *sight_trapezoid(const Sight *sight, int index)
{
    return &g_array_index(sight->trapezoids, Trapezoid, index);
}

/* In the painter's order: the farthest has turn 1. */
static inline const Trapezoid *sight_painted(const Sight *sight, int turn)
{
    return sight_trapezoid(sight, (int)sight->trapezoids->len - turn);
}

static inline double trapezoid_nearness(const Trapezoid *trapezoid, double x)
{
    return CLAMP(trapezoid->at_zero + trapezoid->slope * x, trapezoid->farthest,
                 trapezoid->nearest);
}

/* Where the run of columns that show the same trapezoid as `column` ends. */
int sight_run_end(const Sight *sight, int column);
