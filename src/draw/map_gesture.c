/* What the pointer is about to do: the snap marker, the rubber band and the selection box. */
#include "map_parts.h"

#include "dedale/geom/clip.h"

static void draw_snap(cairo_t *cr, const Map *map, Snap snap)
{
    Vec at;
    if (!map_find_pixel(map, point_to_vec(snap.point), &at))
        return;
    if (snap.kind == SNAP_END) {
        pen_circle(cr, at, 6.5);
        pen_stroke(cr, map->palette.selection, 1, 2);
    }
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

static void draw_rubber_band(cairo_t *cr, const Map *map, Segment band)
{
    pen_segment(cr, &map->view, point_to_vec(band.a), point_to_vec(band.b));
    pen_stroke(cr, map->palette.selection, 0.8, 2);
    draw_snap(cr, map, (Snap){band.a, SNAP_GRID});
    if (point_equal(band.a, band.b))
        return;
    Vec along = segment_vector(&band);
    int decimals = (int)CLAMP(ceil(log10(map->view.zoom)), 0, 6);
    g_autofree char *caption =
        g_strdup_printf("%s  ·  %s°", text_number(vec_length(along), decimals).text,
                        text_number(vec_heading(along), 1).text);
    draw_caption(cr, map, caption);
}

static void draw_box(cairo_t *cr, const Map *map, Box box)
{
    g_autoptr(GArray) polygon = clip_polygon_new(box);
    clip_polygon_to_box(polygon, viewport_box(&map->view, 4));
    map_trace_polygon(cr, map, polygon);
    cairo_close_path(cr);
    pen_colour(cr, map->palette.selection, 0.1);
    cairo_fill_preserve(cr);
    pen_stroke(cr, map->palette.selection, 1, 1);
}

void map_draw_gesture(cairo_t *cr, const Map *map)
{
    const Gesture *gesture = &map->editor->gesture;
    bool dragging = gesture->grip != GRIP_NONE && gesture->dragged;
    Segment band;
    if (!gesture->inside)
        return;
    if (gesture_rubber_band(gesture, &band))
        draw_rubber_band(cr, map, band);
    if (dragging && gesture->grip == GRIP_BOX)
        draw_box(cr, map, box_between(gesture->pressed.at, gesture->pointer.at));
    if (gesture_shows_snap(gesture))
        draw_snap(cr, map, gesture->snap);
}
