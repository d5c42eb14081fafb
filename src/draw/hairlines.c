#include "hairlines.h"

/* The sheet is this much larger all round, so that no dab needs a bounds check. */
enum { BORDER = 2 };

Hairlines hairlines_begin(cairo_t *cr, const Viewport *view)
{
    Hairlines sheet;
    cairo_surface_get_device_scale(cairo_get_target(cr), &sheet.scale, NULL);
    sheet.width = (int)ceil(view->width * sheet.scale) + 2 * BORDER;
    sheet.height = (int)ceil(view->height * sheet.scale) + 2 * BORDER;
    sheet.surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sheet.width, sheet.height);
    sheet.pixels = (void *)cairo_image_surface_get_data(sheet.surface);
    return sheet;
}

/* Two channels at a time. `cover` is out of 256. */
static inline void blend(uint32_t *pixel, uint32_t colour, uint32_t cover)
{
    const uint32_t mask = 0x00ff00ff;
    uint32_t even = (colour & mask) * cover + (*pixel & mask) * (256 - cover);
    uint32_t odd = (colour >> 8 & mask) * cover + (*pixel >> 8 & mask) * (256 - cover);
    *pixel = (even >> 8 & mask) | (odd & ~mask);
}

void hairlines_add(Hairlines *sheet, Vec from, Vec to, Rgb colour)
{
    uint32_t packed = colour_from_rgb(colour);
    Vec along = vec_scale(vec_sub(to, from), sheet->scale);
    bool steep = fabs(along.y) > fabs(along.x);
    double length = steep ? fabs(along.y) : fabs(along.x);
    int dabs = (int)length + 1;
    Vec step = vec_scale(along, 1.0 / dabs);
    /* Each dab lands in one column and is shared between two rows, or the other way if steep. */
    Vec shift = steep ? (Vec){BORDER - 0.5, BORDER} : (Vec){BORDER, BORDER - 0.5};
    Vec at = vec_step(vec_step(shift, from, sheet->scale), step, 0.5);
    int across = steep ? 1 : sheet->width;
    double ink = 256 * CLAMP(1.5 * length, 0.3, 1);
    for (int i = 0; i < dabs; i++, at = vec_add(at, step)) {
        int x = (int)at.x, y = (int)at.y;
        uint32_t *pixel = &sheet->pixels[y * sheet->width + x];
        double share = steep ? at.x - x : at.y - y;
        blend(pixel, packed, (uint32_t)(ink * (1 - share)));
        blend(pixel + across, packed, (uint32_t)(ink * share));
    }
}

void hairlines_end(Hairlines *sheet, cairo_t *cr)
{
    cairo_surface_mark_dirty(sheet->surface);
    cairo_surface_set_device_scale(sheet->surface, sheet->scale, sheet->scale);
    cairo_set_source_surface(cr, sheet->surface, -BORDER / sheet->scale, -BORDER / sheet->scale);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_surface_destroy(sheet->surface);
}
