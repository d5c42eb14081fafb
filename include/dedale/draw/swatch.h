/* A small picture of what something wears. */
#pragma once

#include "dedale/world/world.h"

#include <cairo.h>

/* A square of `side` pixels, each of which is `scale` of the device's. With neither an image nor a
 * colour it shows the open sky. */
cairo_surface_t *swatch_new(Material material, int side, int scale);

/* "brick", "wall.png" or "#3060c0", to free. */
char *swatch_name(Material material);
