/* An SVG's shapes, as straight strokes that are waiting to become walls. */
#pragma once

#include "reader.h"
#include "svg_path.h"
#include "svg_style.h"

typedef struct {
    const char *name;
    const char **attributes; /* names and values in turn, and then NULL */
    int line;
    cairo_matrix_t matrix; /* to the whole drawing's coordinates */
    Vec page;              /* what its percentages are of */
    Style style;
    bool in_reserve; /* it shows only where it is used */
} Element;

/* NULL if it has none of that name. */
const char *element_text(const Element *element, const char *name);

/* In user units; 0 if there is none. */
double element_length(const Element *element, const char *name);

/* Empty if it has none. */
Box element_view_box(const Element *element);

/* Puts before `matrix` what places an element at its x and y, and fits a view box to its size. */
void element_place(const Element *element, Box view, cairo_matrix_t *matrix);

typedef struct Drawing Drawing;

Drawing *drawing_new(Reader *reader);
void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

/* These two bracket every element. `outer` is its parent's matrix. */
bool drawing_open(Drawing *drawing, const Element *element, const cairo_matrix_t *outer);
void drawing_close(Drawing *drawing);

/* Gives the level its walls, without the background. */
bool drawing_finish(Drawing *drawing);
