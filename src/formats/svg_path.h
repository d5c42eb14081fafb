/* SVG's little languages for geometry: numbers, transforms and paths. */
#pragma once

#include "dedale/geom/vec.h"

#include <cairo.h>

/* For a GTree, which unlike a hash table no choice of names can slow. */
static inline int svg_compare_names(const void *one, const void *other, G_GNUC_UNUSED void *data)
{
    return g_strcmp0(one, other);
}

/* Takes a number, and the blanks and comma before it, off the front of a text. */
bool svg_take_number(const char **text, double *value);

/* Puts the transforms that a text lists before `matrix`. False if it is malformed. */
bool svg_transform(const char *text, cairo_matrix_t *matrix);

/* Draws curves as straight pieces. `line` returns false to stop. */
typedef struct {
    bool (*line)(Vec from, Vec to, void *data);
    void *data;
    Vec at, start;
    bool closes; /* each part of a path, as a fill does */
    bool stopped;
} Pen;

void svg_move(Pen *pen, Vec to);
void svg_line(Pen *pen, Vec to);

/* As the A command does. */
void svg_arc(Pen *pen, Vec radii, double degrees, bool large, bool sweep, Vec to);

/* False if it is malformed; what comes before that is drawn, as browsers draw it. */
bool svg_path(Pen *pen, const char *text);
