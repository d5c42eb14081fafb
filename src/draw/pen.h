/* Small things to draw with, in pixels. */
#pragma once

#include "dedale/draw/palette.h"
#include "dedale/geom/viewport.h"
#include "dedale/render/painter.h"

#include <pango/pangocairo.h>

static inline void pen_colour(cairo_t *cr, Rgb colour, double opacity)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, opacity);
}

/* These three add to the path. */
void pen_line(cairo_t *cr, Vec from, Vec to);
void pen_circle(cairo_t *cr, Vec centre, double radius);
void pen_pill(cairo_t *cr, Vec centre, double half_width, double half_height);

/* Adds a segment of the plane, clipped to the view: Cairo goes wrong far outside it. */
void pen_segment(cairo_t *cr, const Viewport *view, Vec from, Vec to);

void pen_stroke(cairo_t *cr, Rgb colour, double opacity, double width);
void pen_dash(cairo_t *cr, Rgb colour, double width);
void pen_fill(cairo_t *cr, Rgb colour, double opacity);

/* Type of one size, for any number of texts. */
PangoLayout *pen_type_new(cairo_t *cr, double pixels, bool bold);

/* Sets the text, and returns its size. */
Vec pen_type_set(PangoLayout *type, const char *text);
void pen_type_show(cairo_t *cr, PangoLayout *type, Vec centre, Rgb colour);

/* A text on a pill of the given colour, in black or white as reads best. */
void pen_badge(cairo_t *cr, PangoLayout *type, const char *text, Vec centre, Rgb colour,
               double opacity);
Rgb pen_ink_on(Rgb background);

/* The badge for a fragment's turn in the painter's order. Only the latest are worth showing. */
enum { PEN_MOST_TURNS = 40 };
void pen_turn(cairo_t *cr, PangoLayout *type, int turn, bool latest, Vec centre,
              const Palette *palette);

/* A few lines on a dark plate, at the foot of a view. NULL shows nothing. */
void pen_caption(cairo_t *cr, const char *text, Vec view, double pixels);

/* A sentence in the middle of a view that has nothing else to show. */
void pen_notice(cairo_t *cr, const char *text, Vec centre, Rgb colour);
