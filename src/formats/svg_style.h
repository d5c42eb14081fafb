/* As much of CSS as says whether a shape shows, and in what colour. */
#pragma once

#include "dedale/formats/lines.h"
#include "dedale/level/colour.h"

/* What `none` stands for. Real colours are opaque. */
#define SVG_NONE 1U

typedef struct {
    Colour stroke, fill;
    bool undisplayed; /* itself or by a parent */
    bool invisible;
} Style;

void svg_style_set(Style *style, Span property, Span value);

/* "stroke: red; fill: none" */
void svg_style_declare(Style *style, Span declarations);

/* The rules whose selectors are a single name, class or id, by selector. */
GHashTable *svg_sheet_new(void);
void svg_sheet_read(GHashTable *sheet, const char *text);

/* `mark` is '.', '#', or 0 for an element's name. */
void svg_sheet_apply(GHashTable *sheet, Style *style, char mark, Span name);
