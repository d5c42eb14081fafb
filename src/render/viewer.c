#include "viewer.h"

/* However far a wall is, it reaches the centres of the pixels on either side of the horizon. */
#define LEAST_HEIGHT 1.1

Viewer viewer_begin(const World *world, Sight *sight, SightOptions options)
{
    Point eye = point_from_vec(sight->camera.pose.at);
    Vec ahead = vec_from_heading(sight->camera.pose.heading);
    return (Viewer){.world = world,
                    .sight = sight,
                    .options = options,
                    .stencil = stencil_new(world, sight, &world->space),
                    .exact_eye = eye,
                    .eye = point_to_vec(eye),
                    .ahead = ahead,
                    .right = vec_scale(vec_left(ahead), -1),
                    .focal_length = camera_focal_length(&sight->camera)};
}

/* All is taken from the whole wall, so that the parts of a cut one agree. */
static Trapezoid project(const Viewer *viewer, int fragment, Columns columns)
{
    const Wall *wall = world_wall(viewer->world, fragment);
    Vec along = segment_vector(&wall->segment);
    double area = (double)segment_area(&wall->segment, viewer->exact_eye) / COORD_UNIT / COORD_UNIT;
    double slope = -vec_cross(along, viewer->right) / area / viewer->focal_length;
    double at_centre = -vec_cross(along, viewer->ahead) / area;
    double depth_a = viewer_depth(viewer, point_to_vec(wall->segment.a));
    double depth_b = viewer_depth(viewer, point_to_vec(wall->segment.b));
    double least = LEAST_HEIGHT / viewer->world->scale.height / viewer->focal_length;
    return (Trapezoid){
        .fragment = fragment,
        .face = world_face(viewer->world, wall, area > 0 ? SIDE_FRONT : SIDE_BACK),
        .left = columns.left,
        .right = columns.right,
        .at_zero = at_centre - slope * viewer->sight->camera.width / 2,
        .slope = slope,
        .farthest = MAX(1 / MAX(depth_a, depth_b), least),
        .nearest = MIN(depth_a, depth_b) > 0 ? MAX(1 / MIN(depth_a, depth_b), least) : INFINITY,
        .normal = vec_unit(vec_scale(vec_left(along), area)),
    };
}

void viewer_meet(Viewer *viewer, int fragment, Columns columns)
{
    Trapezoid trapezoid = project(viewer, fragment, columns);
    const Space *space = &viewer->world->space;
    const Face *face = &trapezoid.face;
    double eye = viewer->sight->camera.z;
    Tier tiers[] = {
        {.bottom = face->top, .beyond = space},
        {face->bottom, &trapezoid, trapezoid_is_see_through(&trapezoid) ? space : NULL, 0},
        {.beyond = space},
    };
    int first = eye <= face->top, end = 2 + (eye < face->bottom);
    if (!stencil_meet(viewer->stencil, &trapezoid, &tiers[first], end - first) &&
        viewer->options.keep_hidden)
        g_array_append_val(viewer->sight->trapezoids, trapezoid);
}
