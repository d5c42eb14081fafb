/* The painter's colours: light from one side, so that corners read, and haze, so that distance
 * does. */
#pragma once

#include "dedale/geom/vec.h"
#include "dedale/level/colour.h"

/* The haze is linear in nearness between these, counted in wall heights. On the screen it is then
 * exactly a gradient with these stops, and the parts of a cut wall meet without a seam. */
enum { SHADE_KNOTS = 6 };
double shade_knot(int index);

Rgb shade_lit(Rgb colour, Vec normal);
Rgb shade_hazed(Rgb colour, double nearness);

/* `elevation` is the tangent of the angle above or below the horizon. */
Rgb shade_sky(double elevation);
Rgb shade_floor(double nearness);
