/* The views as files, through the code that draws them on the screen. */
#pragma once

#include "dedale/editor/editor.h"

#include <cairo.h>

typedef void PictureDrawer(cairo_t *cr, void *data);

/* Whether the name ends in .svg, .pdf or .png. */
bool export_is_picture(const char *path);

/* A PNG gets `png_scale` pixels to each of the picture's. "-" is a PNG on standard output. */
bool export_picture(const char *path, int width, int height, double png_scale, PictureDrawer *draw,
                    void *data, GError **error);

/* As a picture, or as .json, .dot or .txt. All but JSON cut a large tree off at a depth, and say
 * so. */
bool export_is_tree(const char *path);
bool export_tree(const char *path, Editor *editor, GError **error);

bool export_map(const char *path, Editor *editor, GError **error);

/* At the size of the editor's view. */
bool export_view(const char *path, Editor *editor, GError **error);
