/* The painter's colours: light from one side, so that corners read, and haze, so that distance
 * does. */
#pragma once

#include "dedale/level/level.h"

/* How opaque the painter makes a see-through wall. */
#define SHADE_VEIL 0.4

/* The haze is linear in nearness between these, counted in wall heights. On the screen it is then
 * exactly a gradient with these stops, and the parts of a cut wall meet without a seam. */
enum { SHADE_KNOTS = 6 };
double shade_knot(int index);

/* The same light for textures, which are darker to begin with. */
double shade_brightness(Vec normal);

Rgb shade_lit(Rgb colour, Vec normal);
Rgb shade_hazed(Rgb colour, double nearness);

/* `elevation` is the tangent of the angle above or below the horizon. */
Rgb shade_sky(const Look looks[LOOK_COUNT], double elevation);

/* One of many, by how far it is from the lowest to the highest. */
Rgb shade_storey(Colour colour, double share);

/* A floor or a ceiling. The colour may be unsaid. */
Rgb shade_flat(Colour colour, double nearness);
