/* As much of CSS as says whether a shape shows, and in what colour. */
#pragma once

#include "dedale/formats/lines.h"
#include "dedale/level/colour.h"

/* What `none` stands for. Real colours are opaque. */
#define SVG_NONE 1U

typedef enum { SAID_NOTHING, SAID_NO, SAID_YES } Said;

/* Zeroed, it says nothing. */
typedef struct {
    Colour stroke, fill;
    Said invisible, clear_stroke, no_width, clear_fill;
    bool undisplayed; /* itself or by a parent */
} Style;

static inline Colour style_stroke(const Style *style)
{
    return style->clear_stroke == SAID_YES || style->no_width == SAID_YES ? SVG_NONE
                                                                          : style->stroke;
}

static inline Colour style_fill(const Style *style)
{
    return style->clear_fill == SAID_YES ? SVG_NONE : style->fill;
}

static inline bool paint_shows(Colour paint)
{
    return paint != COLOUR_UNSAID && paint != SVG_NONE;
}

void svg_style_set(Style *style, Span property, Span value);

/* "stroke: red; fill: none" */
void svg_style_declare(Style *style, Span declarations);

/* A Style for each selector, of which only the last part counts: `g line.wall` is `line.wall`. */
GTree *svg_sheet_new(void);
void svg_sheet_read(GTree *sheet, const char *text);

/* The selector is an element's name or "", and then `mark` and `name` if that is not empty. */
void svg_sheet_apply(GTree *sheet, Style *style, const char *element, char mark, Span name);
