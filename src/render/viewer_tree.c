/* Finding the walls in sight by walking the tree from near to far, and skipping whatever lies
 * wholly behind the columns already closed. */
#include "dedale/bsp/walk.h"
#include "viewer.h"

/* From high above a vast level, those past so many are lost in the distance. */
enum { MOST_BORDERS = 150000 };

static bool can_show(const Viewer *viewer, Columns columns)
{
    return columns.left < columns.right &&
           (viewer->options.keep_hidden || stencil_is_open(viewer->stencil, columns));
}

/* The corner of a box that an eye outside it sees furthest to the left; or, if `sign` is -1, to the
 * right. Going round the box, it is where the sides turn from facing the eye to facing away. */
static Vec outermost_corner(Box box, Vec eye, int sign)
{
    const Vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    const bool faces_eye[] = {box.min.y > eye.y, eye.x > box.max.x, eye.y > box.max.y,
                              box.min.x > eye.x};
    int corner = 0;
    while (corner < 3 && faces_eye[corner] - faces_eye[(corner + 3) % 4] != sign)
        corner++;
    return corners[corner];
}

static bool may_be_seen(const BspNode *top, void *data)
{
    const Viewer *viewer = data;
    Box box = box_grow(top->bounds, coord_to_units(1));
    bool may_show = box_contains(box, viewer->eye) ||
                    can_show(viewer, columns_between(viewer, outermost_corner(box, viewer->eye, 1),
                                                     outermost_corner(box, viewer->eye, -1), 1));
    if (!may_show && viewer->options.note_skipped)
        g_array_append_vals(viewer->sight->skipped, &(int){(int)(top - viewer->world->tree->nodes)},
                            1);
    return may_show;
}

static bool look_at_node(const BspNode *node, Side eye_side, void *data)
{
    Viewer *viewer = data;
    if (eye_side == SIDE_ON)
        return true;
    Vec rightwards = vec_scale(segment_vector(&node->line), -eye_side);
    int end = world_end_border(viewer->world, node);
    for (int i = world_first_border(viewer->world, node); i < end; i++) {
        Border border = world_border(viewer->world, i);
        Columns columns = vec_dot(vec_sub(border.to, border.from), rightwards) > 0
                              ? columns_between(viewer, border.from, border.to, 0)
                              : columns_between(viewer, border.to, border.from, 0);
        if (can_show(viewer, columns))
            viewer_meet(viewer, &border, i, columns);
    }
    return (!stencil_is_closed(viewer->stencil) && viewer->borders_met < MOST_BORDERS) ||
           viewer->options.keep_hidden || viewer->options.note_skipped;
}

void viewer_walk_tree(Viewer *viewer)
{
    bsp_tree_walk(viewer->world->tree, viewer->exact_eye, BSP_NEAR_TO_FAR,
                  (BspVisitor){may_be_seen, look_at_node, viewer});
}
