/* A sight that is being worked out, and the projection that both ways of finding walls share. */
#pragma once

#include "stencil.h"

/* A column's ray passes this far from its left side: a hair past its middle, so that in a regular
 * maze it does not go exactly through a corner, where rounding would choose the wall. */
#define VIEWER_RAY_OFFSET 0.5001

typedef struct {
    const World *world;
    Sight *sight;
    SightOptions options;
    Stencil *stencil;
    Point exact_eye;
    Vec eye, ahead, right;
    double focal_length;
    int borders_met;
} Viewer;

Viewer viewer_begin(const World *world, Sight *sight, SightOptions options);

/* The one round the eye. Also settles whether the sight is a cutaway. */
const Space *viewer_find_space(Sight *sight, int stack);

static inline double viewer_depth(const Viewer *viewer, Vec point)
{
    return vec_dot(vec_sub(point, viewer->eye), viewer->ahead);
}

/* The first column whose ray is at or past a point ahead, moved by `margin` pixels. */
static inline int viewer_column(const Viewer *viewer, Vec point, double depth, double margin)
{
    int width = viewer->sight->camera.width;
    double aside = vec_dot(vec_sub(point, viewer->eye), viewer->right);
    double x = width / 2.0 + viewer->focal_length * aside / depth + margin;
    return (int)(CLAMP(x, 0, width) + (1 - VIEWER_RAY_OFFSET));
}

/* The columns from one point clockwise to another, less than a half turn away. An end behind the
 * eye is simply off that side of the screen: there is no near plane to clip a close wall away. */
static inline Columns columns_between(const Viewer *viewer, Vec left, Vec right, double margin)
{
    double left_depth = viewer_depth(viewer, left), right_depth = viewer_depth(viewer, right);
    if (left_depth <= 0 && right_depth <= 0)
        return (Columns){0, 0};
    return (Columns){left_depth > 0 ? viewer_column(viewer, left, left_depth, -margin) : 0,
                     right_depth > 0 ? viewer_column(viewer, right, right_depth, margin)
                                     : viewer->sight->camera.width};
}

/* Shows the stencil what stands on a border, in some of its columns. */
void viewer_meet(Viewer *viewer, const Border *border, int index, Columns columns);

void viewer_walk_tree(Viewer *viewer);
void viewer_cast_rays(Viewer *viewer);

/* Also puts the veils in their order. */
void viewer_place_sprites(Viewer *viewer);
