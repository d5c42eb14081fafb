/* The 3D view as the window shows it: the picture, with the linked highlight and labels.
 */
#pragma once

#include "dedale/draw/palette.h"

#include <cairo.h>

typedef struct {
    Palette palette;
    bool labelled;
    double scale; /* how many of the view's pixels make a pixel of type */
    Team *team;   /* or NULL */
} SceneStyle;

/* One unit of `cr` is one pixel of the editor's view. */
void scene_draw(cairo_t *cr, Editor *editor, const SceneStyle *style);
