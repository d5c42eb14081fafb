/* The tools that draw walls from clicks: the chain, the rectangle, the polygon and the arc. */
#include "tool.h"

#include "dedale/base/words.h"
#include "dedale/level/reshape.h"

/* Some people drag from one point to the next. A click that slips less than this is not that. */
#define SLIP_PIXELS 14.0

static const struct {
    const char *step;
    guint clicks; /* that make its walls */
    const char *hints[3];
} SHAPES[TOOL_COUNT] = {
    [TOOL_WALL] = {N_("Draw Wall"),
                   2,
                   {N_("Click where a wall begins · Ctrl: no snapping · Right-drag: pan"),
                    N_("Click where the wall ends · Shift: 15° steps · Ctrl: no snapping · Type a "
                       "length or x y · Esc: stop")}},
    [TOOL_RECTANGLE] = {N_("Draw Rectangle"),
                        2,
                        {N_("Click a corner of the rectangle"),
                         N_("Click the opposite corner · Type @width height · Esc: cancel")}},
    [TOOL_POLYGON] = {N_("Draw Polygon"),
                      2,
                      {N_("Click the centre of the polygon"),
                       N_("Click one of its corners · Page Up, Page Down: more or fewer sides")}},
    [TOOL_ARC] =
        {N_("Draw Arc"),
         3,
         {N_("Click where the arc begins"),
          N_("Click where the arc ends · Shift: 15° steps · Type a length or x y · Esc: cancel"),
          N_("Click a point for it to pass through · Page Up, Page Down: more or fewer sides")}},
};

static void aim(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    Coord grid = editor_grid_step(editor, gesture->pointer.pixel);
    Segment band;
    gesture->offer = GRIP_POINT;
    gesture->snap = gesture->pointer.shift && gesture_rubber_band(gesture, &band)
                        ? snap_angle(band.a, gesture->pointer, grid)
                        : snap_point((SnapTargets){.level = editor_level(editor), .grid = grid},
                                     gesture->pointer);
    editor_hover(editor, (Spot){0});
}

static Level *with_walls(const Level *old, const Point *corners, int count)
{
    Level *level = level_copy(old);
    for (int i = 0; i < count; i++)
        reshape_weld(level, corners[i]);
    for (int i = 1; i < count; i++)
        level_add_wall(level, (Segment){corners[i - 1], corners[i]}, COLOUR_UNSAID);
    return level;
}

void tool_draw_click(Editor *editor, Point point)
{
    Gesture *gesture = &editor->gesture;
    Segment band;

    if (gesture_rubber_band(gesture, &band) && point_equal(band.a, point)) {
        gesture_cancel(editor); /* so a double click ends a chain */
        return;
    }
    if (gesture->clicks->len + 1 < SHAPES[gesture->tool].clicks) {
        g_array_append_val(gesture->clicks, point);
        return;
    }
    g_autoptr(GArray) corners = gesture_trace(gesture, point);
    if (corners->len < 2)
        return;
    Level *level = with_walls(editor_level(editor), (const void *)corners->data, (int)corners->len);
    if (!editor_commit(editor, level, SHAPES[gesture->tool].step))
        return;
    if (gesture->tool == TOOL_WALL)
        g_array_append_val(gesture->clicks, point);
    else
        g_array_set_size(gesture->clicks, 0);
}

static void press(Editor *editor)
{
    tool_draw_click(editor, editor->gesture.snap.point);
}

static void release(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    Segment band;
    if (vec_distance(gesture->pointer.at, gesture->pressed.at) >
            SLIP_PIXELS * gesture->pointer.pixel &&
        gesture_rubber_band(gesture, &band) && !point_equal(band.a, band.b))
        press(editor);
}

static const char *hint(const Gesture *gesture)
{
    return _(
        SHAPES[gesture->tool].hints[MIN(gesture->clicks->len, SHAPES[gesture->tool].clicks - 1)]);
}

const Tool tool_draw = {aim, press, aim, release, hint};
