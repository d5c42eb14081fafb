#include "tool.h"

#define DRAG_PIXELS 4.0

static const Tool *const TOOLS[TOOL_COUNT] = {
    [TOOL_SELECT] = &tool_select, [TOOL_WALL] = &tool_wall};

/* The observer's arrow can be dragged whatever the tool. */
static const Tool *tool_in_charge(const Gesture *gesture)
{
    bool on_arrow = gesture->offer == GRIP_OBSERVER || gesture->offer == GRIP_HEADING;
    return on_arrow ? &tool_arrow : TOOLS[gesture->tool];
}

const char *gesture_tool_name(ToolKind tool)
{
    return TOOLS[tool]->name;
}

void gesture_reset(Gesture *gesture, ToolKind tool)
{
    *gesture = (Gesture){.tool = tool, .chain = g_array_set_size(gesture->chain, 0)};
}

void gesture_set_tool(Editor *editor, ToolKind tool)
{
    gesture_cancel(editor);
    gesture_reset(&editor->gesture, tool);
    editor_notify(editor, CHANGE_GESTURE);
}

void gesture_move(Editor *editor, Pointer pointer)
{
    Gesture *gesture = &editor->gesture;
    gesture->pointer = pointer;
    gesture->inside = true;
    if (gesture->grip == GRIP_NONE) {
        gesture->offer = gesture->chain->len == 0 ? tool_arrow_offer(editor) : GRIP_NONE;
        tool_in_charge(gesture)->aim(editor);
    } else {
        gesture->dragged |=
            vec_distance(pointer.at, gesture->pressed.at) > DRAG_PIXELS * pointer.pixel;
        if (gesture->dragged)
            tool_in_charge(gesture)->drag(editor);
    }
    editor_notify(editor, CHANGE_GESTURE);
}

void gesture_press(Editor *editor, Pointer pointer)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->grip != GRIP_NONE)
        return;
    gesture_move(editor, pointer);
    gesture->grip = gesture->offer;
    gesture->pressed = pointer;
    gesture->dragged = false;
    tool_in_charge(gesture)->press(editor);
    editor_notify(editor, CHANGE_GESTURE);
}

void gesture_release(Editor *editor, Pointer pointer)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->grip == GRIP_NONE)
        return;
    gesture_move(editor, pointer);
    tool_in_charge(gesture)->release(editor);
    gesture->grip = GRIP_NONE;
    gesture_move(editor, pointer);
}

void gesture_leave(Editor *editor)
{
    if (editor->gesture.grip != GRIP_NONE)
        return;
    editor->gesture.inside = false;
    editor->gesture.offer = GRIP_NONE;
    editor_hover(editor, (Spot){0});
    editor_notify(editor, CHANGE_GESTURE);
}

bool gesture_cancel(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->grip == GRIP_NONE && gesture->chain->len == 0)
        return false;
    gesture->grip = GRIP_NONE;
    g_array_set_size(gesture->chain, 0);
    if (editor_level(editor) != document_committed(editor->document))
        editor_preview(editor, NULL);
    editor_notify(editor, CHANGE_GESTURE);
    return true;
}

const char *gesture_hint(const Editor *editor)
{
    return tool_in_charge(&editor->gesture)->hint(&editor->gesture);
}

bool gesture_shows_snap(const Gesture *gesture)
{
    return gesture->offer == GRIP_CHAIN || gesture->offer == GRIP_CORNER ||
           (gesture->grip == GRIP_WALLS && gesture->dragged);
}

bool gesture_rubber_band(const Gesture *gesture, Segment *band)
{
    if (gesture->chain->len == 0)
        return false;
    *band = (Segment){g_array_index(gesture->chain, Point, gesture->chain->len - 1),
                      gesture->snap.point};
    return true;
}

bool gesture_before_undo(Editor *editor)
{
    GArray *chain = editor->gesture.chain;
    if (chain->len < 2 || editor->gesture.grip != GRIP_NONE)
        return !gesture_cancel(editor) && document_undo_name(editor->document);
    g_array_set_size(chain, chain->len - 1);
    return true;
}

void gesture_after_redo(Editor *editor)
{
    const Level *level = editor_level(editor);
    const Wall *newest = level_find(level, level->next_id - 1);
    Segment band;
    if (gesture_rubber_band(&editor->gesture, &band) && newest &&
        point_equal(newest->segment.a, band.a))
        g_array_append_val(editor->gesture.chain, newest->segment.b);
    else
        gesture_cancel(editor);
}
