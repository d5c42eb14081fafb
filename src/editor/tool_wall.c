/* Drawing a chain of walls, a click at each end. */
#include "tool.h"

static void aim(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    gesture->offer = GRIP_CHAIN;
    gesture->snap = snap_point(editor_level(editor), gesture->pointer, editor->scale.grid, NULL);
    editor_hover(editor, (Spot){0});
}

static void add_wall(Editor *editor, Segment segment)
{
    if (editor_level(editor)->wall_count >= LEVEL_WALL_LIMIT)
        return;
    Level *level = level_copy(editor_level(editor));
    level_add_wall(level, segment, COLOUR_UNSAID);
    g_array_append_val(editor->gesture.chain, segment.b);
    editor_commit(editor, level, "Draw Wall");
}

static void press(Editor *editor)
{
    Segment band;
    if (!gesture_rubber_band(&editor->gesture, &band))
        g_array_append_val(editor->gesture.chain, editor->gesture.snap.point);
    else if (point_equal(band.a, band.b))
        gesture_cancel(editor); /* so a double click ends the chain */
    else
        add_wall(editor, band);
}

/* Some people drag from one end to the other. A click that slips a little is not that. */
static void release(Editor *editor)
{
    const double slip = 14;
    const Gesture *gesture = &editor->gesture;
    Segment band;
    if (vec_distance(gesture->pointer.at, gesture->pressed.at) > slip * gesture->pointer.pixel &&
        gesture_rubber_band(gesture, &band) && !point_equal(band.a, band.b))
        add_wall(editor, band);
}

static const char *hint(const Gesture *gesture)
{
    return gesture->chain->len == 0
               ? "Click where a wall begins · Ctrl: no snapping · Right-drag: pan"
               : "Click where the wall ends · Esc or right click: stop";
}

const Tool tool_wall = {"wall", aim, press, aim, release, hint};
