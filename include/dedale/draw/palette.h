/* The colours of the map and the tree. Each has one meaning in every view. */
#pragma once

#include "dedale/editor/editor.h"

typedef struct {
    bool dark;
    Rgb paper, ink, faint_ink, grid, axis;
    Rgb observer; /* the arrow, what it sees, and the path to its cell */
    Rgb observer_edge;
    Rgb selection;
    Rgb front, back; /* of a node's line */
} Palette;

Palette palette_new(bool dark);

/* A wall's colour, made to stand out from the paper if it would not. */
Rgb palette_wall(const Palette *palette, Colour colour);

Rgb palette_emphasise(const Palette *palette, Rgb colour, Emphasis emphasis);
