#include "dedale/draw/scene.h"

#include "pen.h"

enum { MOST_LABELS = 40 };

#define TYPE_SIZE 11.0

typedef struct {
    const Editor *editor;
    const Palette *palette;
} Highlight;

static Rgb highlight(int fragment, Rgb colour, const void *data)
{
    const Highlight *context = data;
    Emphasis emphasis = editor_emphasis(context->editor, fragment);
    /* Only a tint: the wall may fill the view, and its own colour should still show. */
    return rgb_mix(colour, palette_emphasise(context->palette, colour, emphasis),
                   emphasis == EMPHASIS_CLICKED ? 0.8 : 0.55);
}

/* On the horizon, in the middle of each stretch of wall that is wide and tall enough to bear one.
 */
static void draw_labels(cairo_t *cr, const World *world, const Sight *sight, double scale)
{
    g_autoptr(PangoLayout) type = pen_type_new(cr, TYPE_SIZE * scale, true);
    double focal_length = camera_focal_length(&sight->camera);
    for (int x = 0, end, labels = 0; x < sight->camera.width && labels < MOST_LABELS; x = end) {
        end = sight_run_end(sight, x);
        if (sight->columns[x] < 0)
            continue;
        const Trapezoid *trapezoid = sight_trapezoid(sight, sight->columns[x]);
        ShortText label = bsp_fragment_label(&world->tree->fragments[trapezoid->fragment]);
        double middle = (x + end) / 2.0;
        double height = (trapezoid->face.top - trapezoid->face.bottom) * focal_length *
                        trapezoid_nearness(trapezoid, middle);
        if (end - x < ((double)strlen(label.text) * 0.65 + 1.6) * TYPE_SIZE * scale ||
            height < 2.4 * TYPE_SIZE * scale)
            continue;
        pen_badge(cr, type, label.text, (Vec){middle, sight->camera.height / 2.0},
                  (Rgb){0.03, 0.05, 0.12}, 0.35);
        labels++;
    }
}

void scene_draw(cairo_t *cr, Editor *editor, const Palette *palette, bool labelled, double scale)
{
    const Sight *sight = editor_sight(editor);
    painter_paint(cr, editor->world, sight, (Tint){highlight, &(Highlight){editor, palette}});
    if (labelled)
        draw_labels(cr, editor->world, sight, scale);
}
