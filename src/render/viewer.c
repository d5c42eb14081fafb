#include "viewer.h"

/* However far a wall is, it reaches the centres of the pixels on either side of the horizon. */
#define LEAST_HEIGHT 1.1

/* On a line, an eye would be in one cell and its rays in another. */
static Point off_every_line(const BspTree *tree, Point eye)
{
    for (int node = 0, tries = 0; node != BSP_NONE;) {
        Side side = segment_side(&tree->nodes[node].line, eye);
        if (side == SIDE_ON)
            eye = point_add(eye, (Point){1, ++tries});
        node = side == SIDE_ON ? 0 : bsp_node_child(&tree->nodes[node], side);
    }
    return eye;
}

const Space *viewer_find_space(Sight *sight, int stack)
{
    const Camera *camera = &sight->camera;
    const Space *space = stage_space_at(&sight->stage, stack, camera->pose.at, camera->z);
    double ceiling = plane_at(stage_plane(&sight->stage, space->ceiling.flat), camera->pose.at);
    sight->is_cutaway = stack == STACK_VOID || (space->is_top && camera->z >= ceiling);
    return space;
}

Viewer viewer_begin(const World *world, Sight *sight, SightOptions options)
{
    bool has_regions = world->borders && !options.grid;
    Point eye = point_from_vec(sight->camera.pose.at);
    eye = has_regions ? off_every_line(world->tree, eye) : eye;
    Vec ahead = vec_from_heading(sight->camera.pose.heading);
    return (Viewer){.world = world,
                    .sight = sight,
                    .options = options,
                    .stencil = stencil_new(
                        sight, viewer_find_space(sight, has_regions ? world_stack_at(world, eye)
                                                                    : STACK_PLAIN)),
                    .exact_eye = eye,
                    .eye = point_to_vec(eye),
                    .ahead = ahead,
                    .right = vec_scale(vec_left(ahead), -1),
                    .focal_length = camera_focal_length(&sight->camera)};
}

/* All is taken from the whole segment, so that the parts of a cut one agree. */
static Trapezoid project(const Viewer *viewer, int fragment, Columns columns)
{
    const World *world = viewer->world;
    const Segment *whole = &world->segments[world->tree->fragments[fragment].segment];
    Vec along = segment_vector(whole);
    double area = (double)segment_area(whole, viewer->exact_eye) / COORD_UNIT / COORD_UNIT;
    double slope = -vec_cross(along, viewer->right) / area / viewer->focal_length;
    double at_centre = -vec_cross(along, viewer->ahead) / area;
    double depth_a = viewer_depth(viewer, point_to_vec(whole->a));
    double depth_b = viewer_depth(viewer, point_to_vec(whole->b));
    double least = level_has_relief(world->level)
                       ? 0
                       : LEAST_HEIGHT / world->scale.height / viewer->focal_length;
    return (Trapezoid){
        .fragment = fragment,
        .left = columns.left,
        .right = columns.right,
        .at_zero = at_centre - slope * viewer->sight->camera.width / 2,
        .slope = slope,
        .farthest = MAX(1 / MAX(depth_a, depth_b), least),
        .nearest = MIN(depth_a, depth_b) > 0 ? MAX(1 / MIN(depth_a, depth_b), least) : INFINITY,
        .normal = vec_unit(vec_scale(vec_left(along), area)),
    };
}

void viewer_meet(Viewer *viewer, const Border *border, int index, Columns columns)
{
    Sight *sight = viewer->sight;
    const BspTree *tree = viewer->world->tree;
    Side side =
        segment_side(&tree->nodes[tree->fragments[border->fragment].node].line, viewer->exact_eye);
    Tier tiers[STAGE_MOST_TIERS];
    int count = stage_tiers(&sight->stage, border, side, sight->is_cutaway, tiers);
    if (count == 0)
        return;
    Trapezoid line = project(viewer, border->fragment, columns);
    line.border = index;
    viewer->borders_met++;
    if (stencil_meet(viewer->stencil, &line, tiers, count) || !viewer->options.keep_hidden ||
        border->is_step)
        return;
    line.face = tiers[1].face;
    g_array_append_val(sight->trapezoids, line);
}
