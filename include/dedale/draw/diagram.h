/* The tree diagram. Its cost follows what is in view, however large the tree. */
#pragma once

#include "dedale/draw/palette.h"
#include "dedale/editor/outline.h"

#include <cairo.h>

/* `cell` is the observer's, to which the path is marked. */
void diagram_draw(cairo_t *cr, Editor *editor, const Outline *outline, BspCell cell,
                  const Palette *palette);
