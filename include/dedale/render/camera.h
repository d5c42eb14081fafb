/* Where the picture is taken from. Pixels are square, and the horizon is across the middle. */
#pragma once

#include "dedale/world/world.h"

#define CAMERA_DEFAULT_FOV 90.0

typedef struct {
    Pose pose;
    double z;
    double fov; /* from the left edge to the right, in degrees; below 180 */
    int width, height;
} Camera;

/* The view of somebody standing at `pose`. */
static inline Camera camera_standing(const World *world, Pose pose, int width, int height)
{
    return (Camera){pose, world_eye_height(world), CAMERA_DEFAULT_FOV, width, height};
}

/* The size in pixels of one unit at a depth of one. */
static inline double camera_focal_length(const Camera *camera)
{
    return camera->width / 2.0 / tan(camera->fov * G_PI / 360);
}

/* How far it is from the top of the picture, in pixels. */
static inline double camera_horizon(const Camera *camera)
{
    return camera->height / 2.0;
}

/* The direction of the ray through `x` pixels from the left edge, scaled to a depth of one. */
static inline Vec camera_ray(const Camera *camera, double x)
{
    Vec ahead = vec_from_heading(camera->pose.heading);
    return vec_step(ahead, vec_left(ahead),
                    (camera->width / 2.0 - x) / camera_focal_length(camera));
}
