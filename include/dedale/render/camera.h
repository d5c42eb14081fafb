/* Where the picture is taken from. Pixels are square. */
#pragma once

#include "dedale/physics/body.h"

#define CAMERA_DEFAULT_FOV 90.0

typedef struct {
    Pose pose;
    double z;
    double fov; /* from the left edge to the right, in degrees; below 180 */
    int width, height;
    double pitch; /* in degrees, upwards */
    bool tilts;   /* truly, as only the painter can; or else the picture slides, and walls stay
                     upright */
} Camera;

/* The view of somebody standing at `pose`, on the lowest floor. */
static inline Camera camera_standing(const World *world, Pose pose, int width, int height)
{
    Stage stage = stage_at_rest(world);
    double z = body_standing(&stage, pose.at, -INFINITY).z + world_eye_height(world);
    return (Camera){pose, z, CAMERA_DEFAULT_FOV, width, height, 0, false};
}

/* The size in pixels of one unit at a depth of one. */
static inline double camera_focal_length(const Camera *camera)
{
    return camera->width / 2.0 / tan(camera->fov * G_PI / 360);
}

/* How far it is from the top of the picture, in pixels. */
static inline double camera_horizon(const Camera *camera)
{
    double steepest = camera->tilts ? 89.999 : 75;
    return camera->height / 2.0 + camera_focal_length(camera) *
                                      tan(CLAMP(camera->pitch, -steepest, steepest) * G_PI / 180);
}

/* The direction of the ray through `x` pixels from the left edge, scaled to a depth of one. */
static inline Vec camera_ray(const Camera *camera, double x)
{
    Vec ahead = vec_from_heading(camera->pose.heading);
    return vec_step(ahead, vec_left(ahead),
                    (camera->width / 2.0 - x) / camera_focal_length(camera));
}
