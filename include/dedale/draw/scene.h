/* The 3D view as the window shows it: the painter's picture, with the linked highlight and labels.
 */
#pragma once

#include "dedale/draw/palette.h"

#include <cairo.h>

/* One unit of `cr` is one pixel of the editor's view; `scale` of them make a pixel of type. */
void scene_draw(cairo_t *cr, Editor *editor, const Palette *palette, bool labelled, double scale);
