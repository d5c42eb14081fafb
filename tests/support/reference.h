/* The textured picture from first principles: a ray for each pixel, tried against everything. */
#pragma once

#include "dedale/render/camera.h"

/* Without a panorama. */
Rgb reference_pixel(const World *world, const Camera *camera, double seconds, int x, int y);
