/* What the pointer is about to do: the snap marker, the rubber band and the selection box. */
#include "map_parts.h"

#include "dedale/base/words.h"

/* Each kind has a shape of its own: a ring, a cross, a triangle, a diamond; or only the dot. */
static void draw_snap(cairo_t *cr, const Map *map, Snap snap)
{
    Vec at;
    if (!map_find_pixel(map, point_to_vec(snap.point), &at))
        return;
    int corners = (snap.kind == SNAP_MIDDLE) * 3 + (snap.kind == SNAP_ALONG) * 4;
    for (int i = 0; i < corners; i++) {
        Vec corner = vec_step(at, vec_from_heading(360.0 * i / corners - 90), 8);
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
    for (int slant = -1; snap.kind == SNAP_CROSSING && slant <= 1; slant += 2)
        pen_line(cr, vec_add(at, (Vec){-7, -7 * slant}), vec_add(at, (Vec){7, 7 * slant}));
    if (snap.kind == SNAP_END)
        pen_circle(cr, at, 6.5);
    pen_stroke(cr, map->palette.selection, 1, 2);
    pen_circle(cr, at, snap.kind == SNAP_GRID ? 3.5 : 2.5);
    pen_fill(cr, map->palette.selection, 1);
}

/* Beside the pointer, on whichever side has room. */
static void draw_caption(cairo_t *cr, const Map *map, const char *text)
{
    g_autoptr(PangoLayout) type = pen_type_new(cr, 11, true);
    Vec at = viewport_to_pixel(&map->view, map->editor->gesture.pointer.at);
    double reach = pen_type_set(type, text).x / 2 + 18;
    at.x += at.x + 2 * reach < map->view.width ? reach : -reach;
    at.y += at.y > 32 ? -18 : 28;
    pen_badge(cr, type, text, at, map->palette.ink, 0.85);
}

static char *measure(const Map *map, Segment band)
{
    const Gesture *gesture = &map->editor->gesture;
    Vec along = segment_vector(&band);
    int decimals = (int)CLAMP(ceil(log10(map->view.zoom)), 0, 6);
    ShortText length = text_number(vec_length(along), decimals);
    if (gesture->tool == TOOL_RECTANGLE)
        return g_strdup_printf("%s × %s", text_number(fabs(along.x), 6).text,
                               text_number(fabs(along.y), 6).text);
    if (gesture->tool == TOOL_POLYGON)
        return g_strdup_printf(_("radius %s  ·  %d sides"), length.text, gesture->sides);
    if (gesture_tool_has_sides(gesture->tool) && gesture->clicks->len == 2)
        return g_strdup_printf(gesture->tool == TOOL_STAIRS ? _("%d steps") : _("%d sides"),
                               gesture->sides);
    return g_strdup_printf("%s  ·  %s°", length.text, text_number(vec_heading(along), 1).text);
}

static void draw_rubber_band(cairo_t *cr, const Map *map, Segment band)
{
    const Gesture *gesture = &map->editor->gesture;
    draw_snap(cr, map, (Snap){band.a, SNAP_GRID});
    if (!gesture->inside || point_equal(band.a, band.b))
        return;
    g_autoptr(GArray) corners = gesture_trace(gesture, band.b);
    for (guint i = 1; i < corners->len; i++)
        pen_segment(cr, &map->view, point_to_vec(g_array_index(corners, Point, i - 1)),
                    point_to_vec(g_array_index(corners, Point, i)));
    pen_stroke(cr, map->palette.selection, 0.8, 2);
    g_autofree char *caption = measure(map, band);
    draw_caption(cr, map, caption);
}

void map_draw_gesture(cairo_t *cr, const Map *map)
{
    const Gesture *gesture = &map->editor->gesture;
    bool dragging = gesture->grip != GRIP_NONE && gesture->dragged;
    Segment band;
    Vec mark;
    if (map->editor->has_mark && map_find_pixel(map, point_to_vec(map->editor->mark), &mark)) {
        pen_circle(cr, mark, 22);
        pen_stroke(cr, map->palette.selection, 1, 2);
    }
    if (gesture_rubber_band(gesture, &band))
        draw_rubber_band(cr, map, band);
    if (dragging && gesture->grip == GRIP_BOX)
        map_draw_box(cr, map, box_between(gesture->pressed.at, gesture->pointer.at),
                     map->palette.selection, 1);
    if (gesture->inside && gesture_shows_snap(gesture))
        draw_snap(cr, map, gesture->snap);
}
