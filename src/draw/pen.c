#include "pen.h"

#include "dedale/geom/clip.h"

#define CLIP_MARGIN 16.0

void pen_line(cairo_t *cr, Vec from, Vec to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void pen_circle(cairo_t *cr, Vec centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void pen_pill(cairo_t *cr, Vec centre, double half_width, double half_height)
{
    double straight = MAX(half_width - half_height, 0);
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x + straight, centre.y, half_height, -G_PI / 2, G_PI / 2);
    cairo_arc(cr, centre.x - straight, centre.y, half_height, G_PI / 2, 3 * G_PI / 2);
    cairo_close_path(cr);
}

void pen_segment(cairo_t *cr, const Viewport *view, Vec from, Vec to)
{
    if (clip_segment(viewport_box(view, CLIP_MARGIN), &from, &to))
        pen_line(cr, viewport_to_pixel(view, from), viewport_to_pixel(view, to));
}

void pen_stroke(cairo_t *cr, Rgb colour, double opacity, double width)
{
    pen_colour(cr, colour, opacity);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void pen_dash(cairo_t *cr, Rgb colour, double width)
{
    cairo_set_dash(cr, (double[]){4 * width, 3 * width}, 2, 0);
    pen_stroke(cr, colour, 1, width);
    cairo_set_dash(cr, NULL, 0, 0);
}

void pen_fill(cairo_t *cr, Rgb colour, double opacity)
{
    pen_colour(cr, colour, opacity);
    cairo_fill(cr);
}

PangoLayout *pen_type_new(cairo_t *cr, double pixels, bool bold)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell, Sans");
    /* In half pixels, so that zooming does not fill the font cache with sizes. */
    pango_font_description_set_absolute_size(font, round(2 * pixels) / 2 * PANGO_SCALE);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    PangoLayout *type = pango_cairo_create_layout(cr);
    pango_layout_set_font_description(type, font);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango_layout_get_context(type), options);
    cairo_font_options_destroy(options);
    return type;
}

static Vec type_size(PangoLayout *type)
{
    int width, height;
    pango_layout_get_pixel_size(type, &width, &height);
    return (Vec){width, height};
}

Vec pen_type_set(PangoLayout *type, const char *text)
{
    pango_layout_set_text(type, text, -1);
    return type_size(type);
}

void pen_type_show(cairo_t *cr, PangoLayout *type, Vec centre, Rgb colour)
{
    Vec corner = vec_step(centre, type_size(type), -0.5);
    pen_colour(cr, colour, 1);
    cairo_move_to(cr, round(corner.x), round(corner.y));
    pango_cairo_show_layout(cr, type);
    cairo_new_path(cr);
}

Rgb pen_ink_on(Rgb background)
{
    return rgb_brightness(background) > 0.58 ? (Rgb){0.08, 0.09, 0.12} : (Rgb){1, 1, 1};
}

void pen_badge(cairo_t *cr, PangoLayout *type, const char *text, Vec centre, Rgb colour,
               double opacity)
{
    Vec size = pen_type_set(type, text);
    pen_pill(cr, centre, size.x / 2 + size.y / 3, size.y / 2 + 1);
    pen_fill(cr, colour, opacity);
    pen_type_show(cr, type, centre, pen_ink_on(colour));
}

void pen_turn(cairo_t *cr, PangoLayout *type, int turn, bool latest, Vec centre,
              const Palette *palette)
{
    g_autofree char *text = g_strdup_printf("#%d", turn);
    pen_badge(cr, type, text, centre, latest ? palette->selection : palette->ink, 0.92);
}

void pen_caption(cairo_t *cr, const char *text, Vec view, double pixels)
{
    if (!text)
        return;
    g_autoptr(PangoLayout) type = pen_type_new(cr, pixels, false);
    pango_layout_set_width(type, (int)(MIN(0.8 * view.x, 36 * pixels) * PANGO_SCALE));
    pango_layout_set_wrap(type, PANGO_WRAP_WORD_CHAR);
    Vec size = vec_add(pen_type_set(type, text), (Vec){1.6 * pixels, pixels});
    Vec centre = {view.x / 2, view.y - size.y / 2 - pixels};
    cairo_rectangle(cr, round(centre.x - size.x / 2), round(centre.y - size.y / 2), round(size.x),
                    round(size.y));
    pen_fill(cr, (Rgb){0.05, 0.06, 0.1}, 0.78);
    pen_type_show(cr, type, centre, (Rgb){1, 0.98, 0.92});
}

void pen_notice(cairo_t *cr, const char *text, Vec centre, Rgb colour)
{
    g_autoptr(PangoLayout) type = pen_type_new(cr, 14, false);
    pen_type_set(type, text);
    pen_type_show(cr, type, centre, colour);
}
