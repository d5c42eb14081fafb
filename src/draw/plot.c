#include "dedale/draw/plot.h"

#include "pen.h"

#include "dedale/base/words.h"

enum { FIRST_DECADE = 2, LAST_DECADE = 6, PARTING_ROUNDS = 20 };

typedef struct {
    cairo_t *cr;
    const Plot *plot;
    PangoLayout *type;
    Box frame;
    int low, high; /* decades on the upright axis */
} Panel;

typedef struct {
    Vec at;
    double height, curve_y;
} Label;

typedef enum { BUILD, UNCULLED, CULLED, RAYCAST, TEXTURED, FRAGMENTS, NODES, DEPTH } Series;

/* Each curve is named at its end, and so does not depend on its colour. */
static const struct {
    const char *name;
    Colour colour;
} SERIES[] = {
    [BUILD] = {N_("build"), 0x0072b2},       [UNCULLED] = {N_("painter,\nno culling"), 0xd55e00},
    [CULLED] = {N_("painter"), 0x009e73},    [RAYCAST] = {N_("raycast"), 0xb0589a},
    [TEXTURED] = {N_("textured"), 0x9a7b00}, [FRAGMENTS] = {N_("fragments"), 0x0072b2},
    [NODES] = {N_("nodes"), 0xd55e00},       [DEPTH] = {N_("depth"), 0x009e73},
};

static double value_of(const Measurement *point, Series series)
{
    const double values[] = {
        point->build_ms,    point->unculled_frame_ms, point->frame_ms, point->raycast_ms,
        point->textured_ms, point->fragments,         point->nodes,    point->depth};
    return values[series];
}

static Vec place(const Panel *panel, double x_decade, double y_decade)
{
    Vec size = box_size(panel->frame);
    return (Vec){
        panel->frame.min.x + size.x * (x_decade - FIRST_DECADE) / (LAST_DECADE - FIRST_DECADE),
        panel->frame.max.y - size.y * (CLAMP(y_decade, panel->low, panel->high) - panel->low) /
                                 (panel->high - panel->low)};
}

/* `pull` is -1 to end the text at `at`, 0 to centre it and 1 to begin it there. */
static void write_text(const Panel *panel, const char *text, Vec at, int pull, Rgb colour)
{
    Vec size = pen_type_set(panel->type, text);
    pen_type_show(panel->cr, panel->type, (Vec){at.x + pull * (size.x / 2 + 7), at.y}, colour);
}

static ShortText decade_text(int decade)
{
    return decade < 0 ? text_fixed(1, -decade) : text_count(llround(pow(10, decade)));
}

static void draw_axes(const Panel *panel, const char *title)
{
    const Palette *palette = &panel->plot->palette;
    for (int decade = FIRST_DECADE; decade <= LAST_DECADE; decade++) {
        Vec foot = place(panel, decade, panel->low);
        write_text(panel, decade_text(decade).text, (Vec){foot.x, foot.y + 14}, 0,
                   palette->faint_ink);
        pen_line(panel->cr, foot, place(panel, decade, panel->high));
        pen_stroke(panel->cr, palette->axis, 1, 1);
    }
    for (int decade = panel->low; decade <= panel->high; decade++) {
        write_text(panel, decade_text(decade).text, place(panel, FIRST_DECADE, decade), -1,
                   palette->faint_ink);
        pen_line(panel->cr, place(panel, FIRST_DECADE, decade), place(panel, LAST_DECADE, decade));
        pen_stroke(panel->cr, palette->axis, 1, 1);
    }
    double middle = box_centre(panel->frame).x;
    write_text(panel, title, (Vec){middle, panel->frame.min.y - 20}, 0, palette->ink);
    write_text(panel, _("walls in the maze"), (Vec){middle, panel->frame.max.y + 36}, 0,
               palette->ink);
}

static Vec place_point(const Panel *panel, int index, Series series)
{
    const Measurement *point = &panel->plot->points[index];
    return place(panel, log10(point->walls), log10(value_of(point, series)));
}

static Rgb colour_of(const Panel *panel, Series series)
{
    return palette_wall(&panel->plot->palette, SERIES[series].colour);
}

static void draw_curve(const Panel *panel, Series series)
{
    for (int i = 0; i < panel->plot->count; i++) {
        Vec at = place_point(panel, i, series);
        pen_line(panel->cr, place_point(panel, MAX(i - 1, 0), series), at);
        pen_stroke(panel->cr, colour_of(panel, series), 1, 2.2);
        pen_circle(panel->cr, at, 3.5);
        pen_fill(panel->cr, colour_of(panel, series), 1);
    }
}

/* Names keep the order of their curves. */
static void push_apart(Label *a, Label *b)
{
    int way = a->curve_y <= b->curve_y ? 1 : -1;
    double overlap = (a->height + b->height) / 2 - way * (b->at.y - a->at.y);
    double push = way * MAX(overlap, 0) / 2;
    a->at.y -= push;
    b->at.y += push;
}

static void draw_curves(const Panel *panel, Series first, Series last)
{
    Label labels[G_N_ELEMENTS(SERIES)];
    for (Series series = first; series <= last; series++) {
        draw_curve(panel, series);
        Vec end = place_point(panel, panel->plot->count - 1, series);
        labels[series] = (Label){end, pen_type_set(panel->type, _(SERIES[series].name)).y, end.y};
    }
    for (int round = 0; round < PARTING_ROUNDS; round++)
        for (Series a = first; a < last; a++)
            for (Series b = a + 1; b <= last; b++)
                push_apart(&labels[a], &labels[b]);
    for (Series series = first; series <= last; series++)
        write_text(panel, _(SERIES[series].name), labels[series].at, 1, colour_of(panel, series));
}

void plot_draw(cairo_t *cr, void *plot)
{
    g_autoptr(PangoLayout) type = pen_type_new(cr, 13, false);
    const Panel times = {cr, plot, type, {{60, 44}, {350, 360}}, -2, 3},
                sizes = {cr, plot, type, {{520, 44}, {810, 360}}, 0, 6};
    pen_colour(cr, times.plot->palette.paper, 1);
    cairo_paint(cr);
    draw_axes(&times, _("Milliseconds, on one thread"));
    draw_axes(&sizes, _("Size of the tree"));
    if (times.plot->count > 0) {
        draw_curves(&times, BUILD, TEXTURED);
        draw_curves(&sizes, FRAGMENTS, DEPTH);
    }
}
