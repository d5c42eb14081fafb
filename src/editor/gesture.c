#include "tool.h"

#define DRAG_PIXELS 4.0

static const struct {
    const char *name;
    const Tool *tool;
} TOOLS[TOOL_COUNT] = {
    [TOOL_SELECT] = {"select", &tool_select},
    [TOOL_WALL] = {"wall", &tool_draw},
    [TOOL_RECTANGLE] = {"rectangle", &tool_draw},
    [TOOL_POLYGON] = {"polygon", &tool_draw},
    [TOOL_ARC] = {"arc", &tool_draw},
    [TOOL_ERASE] = {"erase", &tool_erase},
    [TOOL_START] = {"start", &tool_start},
    [TOOL_FILL] = {"fill", &tool_fill},
    [TOOL_REGION] = {"region", &tool_region},
    [TOOL_STAIRS] = {"stairs", &tool_region},
};

/* The observer's arrow can be dragged whatever the tool. */
static const Tool *tool_in_charge(const Gesture *gesture)
{
    bool on_arrow = gesture->offer == GRIP_OBSERVER || gesture->offer == GRIP_HEADING;
    return on_arrow ? &tool_arrow : TOOLS[gesture->tool].tool;
}

const char *gesture_tool_name(ToolKind tool)
{
    return TOOLS[tool].name;
}

void gesture_reset(Gesture *gesture, ToolKind tool)
{
    *gesture = (Gesture){
        .tool = tool, .sides = gesture->sides, .clicks = g_array_set_size(gesture->clicks, 0)};
}

void gesture_set_tool(Editor *editor, ToolKind tool)
{
    gesture_cancel(editor);
    Gesture before = editor->gesture;
    gesture_reset(&editor->gesture, tool);
    if (before.inside)
        gesture_move(editor, before.pointer);
    editor_notify(editor, CHANGE_GESTURE);
}

void gesture_set_sides(Editor *editor, int sides)
{
    editor->gesture.sides = CLAMP(sides, GESTURE_FEWEST_SIDES, GESTURE_MOST_SIDES);
    editor_notify(editor, CHANGE_GESTURE);
}

const Wall *tool_hover_wall(Editor *editor)
{
    Pointer pointer = editor->gesture.pointer;
    const Wall *wall = snap_find_wall(editor_level(editor), pointer);
    editor_hover(editor, wall ? spot_on_wall(editor->world, wall->id, pointer.at) : (Spot){0});
    return wall;
}

void gesture_move(Editor *editor, Pointer pointer)
{
    Gesture *gesture = &editor->gesture;
    gesture->pointer = pointer;
    gesture->inside = true;
    if (gesture->grip == GRIP_NONE) {
        bool arrow_is_free = gesture->clicks->len == 0 && gesture->tool != TOOL_START;
        gesture->offer = arrow_is_free ? tool_arrow_offer(editor) : GRIP_NONE;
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
    if (gesture->grip == GRIP_NONE && gesture->clicks->len == 0)
        return false;
    gesture->grip = GRIP_NONE;
    g_array_set_size(gesture->clicks, 0);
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
    return gesture->offer == GRIP_POINT || gesture->offer == GRIP_CORNER ||
           (gesture->grip == GRIP_WALLS && gesture->dragged);
}

bool gesture_rubber_band(const Gesture *gesture, Segment *band)
{
    if (gesture->clicks->len == 0)
        return false;
    *band = (Segment){g_array_index(gesture->clicks, Point, gesture->clicks->len - 1),
                      gesture->snap.point};
    return true;
}

bool gesture_before_undo(Editor *editor)
{
    GArray *chain = editor->gesture.clicks;
    if (editor->gesture.tool != TOOL_WALL || chain->len < 2 || editor->gesture.grip != GRIP_NONE)
        return !gesture_cancel(editor) && document_undo_name(editor->document);
    g_array_set_size(chain, chain->len - 1);
    return true;
}

void gesture_after_redo(Editor *editor)
{
    const Level *level = editor_level(editor);
    const Wall *newest = level_find(level, level->next_id - 1);
    Segment band;
    if (editor->gesture.tool == TOOL_WALL && gesture_rubber_band(&editor->gesture, &band) &&
        newest && point_equal(newest->segment.a, band.a))
        g_array_append_val(editor->gesture.clicks, newest->segment.b);
    else
        gesture_cancel(editor);
}
