#include "dedale/draw/swatch.h"

#include "pen.h"

static cairo_pattern_t *backing_of(Material material, int side)
{
    if (material.asset)
        return cairo_pattern_create_rgb(0.75, 0.8, 0.86);
    Rgb colour = colour_to_rgb(material.colour);
    if (material.colour != COLOUR_UNSAID)
        return cairo_pattern_create_rgb(colour.red, colour.green, colour.blue);
    cairo_pattern_t *sky = cairo_pattern_create_linear(0, 0, 0, side);
    cairo_pattern_add_color_stop_rgb(sky, 0, 0.36, 0.59, 0.89);
    cairo_pattern_add_color_stop_rgb(sky, 1, 0.87, 0.91, 0.96);
    return sky;
}

cairo_surface_t *swatch_new(Material material, int side, int scale)
{
    side *= scale;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(cairo_pattern_t) backing = backing_of(material, side);
    cairo_set_source(cr, backing);
    cairo_paint(cr);
    if (material.asset) {
        const Image *image = asset_image(material.asset);
        Vec size = vec_scale((Vec){image->width, image->height},
                             (double)side / MIN(image->width, image->height));
        g_autoptr(cairo_pattern_t) picture =
            painter_pattern_new(image_cell(image, 0, 0), (Vec){0, 0}, size);
        cairo_set_source(cr, picture);
        cairo_paint(cr);
    }
    cairo_surface_set_device_scale(surface, scale, scale);
    return surface;
}

char *swatch_name(Material material)
{
    if (material.asset)
        return g_filename_display_basename(material.asset->name);
    return g_strdup_printf("#%06x", material.colour & 0xffffff);
}
