#include "dedale/draw/scene.h"

#include "pen.h"

#include "dedale/base/words.h"

enum { MOST_LABELS = 40 };

#define TYPE_SIZE 11.0

typedef struct {
    const Editor *editor;
    const Palette *palette;
} Highlight;

static Wash highlight(int fragment, const void *data)
{
    const Highlight *context = data;
    Emphasis emphasis = editor_emphasis(context->editor, fragment);
    if (emphasis == EMPHASIS_NONE)
        return (Wash){.share = 0};
    /* Only a tint: the wall may fill the view, and its own colour should still show. */
    return (Wash){palette_emphasise(context->palette, (Rgb){0, 0, 0}, emphasis),
                  emphasis == EMPHASIS_CLICKED ? 0.8 : 0.55};
}

/* On the horizon, in the middle of each stretch of wall that is wide and tall enough to bear one.
 */
static void draw_labels(cairo_t *cr, const World *world, const Sight *sight, int painted,
                        double scale)
{
    g_autoptr(PangoLayout) type = pen_type_new(cr, TYPE_SIZE * scale, true);
    double focal_length = camera_focal_length(&sight->camera);
    for (int x = 0, end, labels = 0; x < sight->camera.width && labels < MOST_LABELS; x = end) {
        end = sight_run_end(sight, x);
        if (sight->columns[x] < (int)sight->trapezoids->len - painted)
            continue;
        const Trapezoid *trapezoid = sight_trapezoid(sight, sight->columns[x]);
        Vec centre = {(x + end) / 2.0, camera_horizon(&sight->camera)};
        if (level_has_relief(world->level) &&
            (!world_wall(world, trapezoid->fragment) ||
             sight_pick(sight, (int)centre.x, (int)centre.y).fragment != trapezoid->fragment))
            continue;
        ShortText label = bsp_fragment_label(&world->tree->fragments[trapezoid->fragment]);

        double height = (trapezoid->face.top - trapezoid->face.bottom) * focal_length *
                        trapezoid_nearness(trapezoid, centre.x);
        if (end - x < ((double)strlen(label.text) * 0.65 + 1.6) * TYPE_SIZE * scale ||
            height < 2.4 * TYPE_SIZE * scale)
            continue;
        pen_badge(cr, type, label.text, centre, (Rgb){0.03, 0.05, 0.12}, 0.35);
        labels++;
    }
}

/* From dark to light, so that it reads without hue. Each colour is for twice the layers of the
 * last. */
static void draw_overdraw(cairo_t *cr, const Sight *sight, int painted, double scale)
{
    static const Colour ramp[] = {0x10101c, 0x4a45b0, 0x9c3f9c, 0xd6456c, 0xf98c4a, 0xfbe28a};
    static const char *const names[] = {"0", "1", "2–3", "4–7", "8–15", N_("16 or more layers")};
    int width = sight->camera.width, height = sight->camera.height;
    g_autoptr(cairo_surface_t) layers = painter_count_layers(sight, painted);
    g_autoptr(cairo_surface_t) heat = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    Colour *pixel = (void *)cairo_image_surface_get_data(heat);
    for (int y = 0; y < height; y++) {
        const guint8 *counts =
            cairo_image_surface_get_data(layers) + y * cairo_image_surface_get_stride(layers);
        for (int x = 0; x < width; x++)
            *pixel++ = ramp[counts[x] ? MIN(g_bit_storage(counts[x]), G_N_ELEMENTS(ramp) - 1) : 0];
    }
    cairo_surface_mark_dirty(heat);
    cairo_set_source_surface(cr, heat, 0, 0);
    cairo_paint(cr);
    g_autoptr(PangoLayout) type = pen_type_new(cr, TYPE_SIZE * scale, true);
    double x = 8 * scale;
    for (size_t i = 0; i < G_N_ELEMENTS(ramp); i++) {
        double span = pen_type_set(type, _(names[i])).x + 14 * scale;
        pen_badge(cr, type, _(names[i]), (Vec){x + span / 2, height - 14 * scale},
                  colour_to_rgb(ramp[i]), 1);
        x += span;
    }
}

void scene_draw(cairo_t *cr, Editor *editor, const SceneStyle *style)
{
    const Sight *sight = editor_sight(editor);
    int painted = lesson_trapezoids_painted(editor);
    Highlight context = {editor, &style->palette};
    Finish finish = {{highlight, &context}, isa_choose(), style->team};
    if (editor->lesson.kind == LESSON_PAINTER && editor->lesson.overdraw) {
        draw_overdraw(cr, sight, painted, style->scale);
        return;
    }
    if (painted < (int)sight->trapezoids->len)
        painter_paint_some(cr, editor->world, sight, finish.tint, painted);
    else
        view_draw(cr, editor->world, sight, editor->mode, finish);
    if (style->labelled && !sight->camera.tilts)
        draw_labels(cr, editor->world, sight, painted, style->scale);
    pen_caption(cr, sight->camera.tilts ? NULL : sight_caption(sight),
                (Vec){sight->camera.width, sight->camera.height}, 14 * style->scale);
}
