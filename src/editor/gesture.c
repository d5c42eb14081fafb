#include "tool.h"

#include "dedale/editor/things.h"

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
    [TOOL_THING] = {"thing", &tool_thing},
    [TOOL_WAY] = {"way", &tool_way},
};

/* The observer's arrow can be dragged whatever the tool. */
static const Tool *tool_in_charge(const Gesture *gesture)
{
    bool on_arrow = gesture->offer == GRIP_OBSERVER || gesture->offer == GRIP_HEADING;
    if (gesture->offer == GRIP_THING)
        return &tool_thing;
    return on_arrow ? &tool_arrow : TOOLS[gesture->tool].tool;
}

static Grip offer_of_any_tool(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    bool arrow_is_free = gesture->clicks->len == 0 && gesture->tool != TOOL_START;
    bool takes_things =
        gesture->tool == TOOL_SELECT || gesture->tool == TOOL_ERASE || gesture->tool == TOOL_THING;
    if (takes_things && !gesture->pointer.shift && things_find(editor, gesture->pointer))
        return GRIP_THING;
    return arrow_is_free ? tool_arrow_offer(editor) : GRIP_NONE;
}

const char *gesture_tool_name(ToolKind tool)
{
    return TOOLS[tool].name;
}

void gesture_reset(Gesture *gesture, ToolKind tool)
{
    *gesture = (Gesture){.tool = tool,
                         .placing = gesture->placing,
                         .sides = gesture->sides,
                         .clicks = g_array_set_size(gesture->clicks, 0)};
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

void gesture_set_placing(Editor *editor, Placing placing)
{
    editor->gesture.placing = placing;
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

/* Half a step of the grid, so that the middle of a corridor one step wide can be had. */
Snap tool_snap_loosely(const Editor *editor)
{
    g_autoptr(Level) no_walls = level_new();
    Coord grid = MAX(editor_grid_step(editor, editor->gesture.pointer.pixel) / 2, 1);
    return snap_point((SnapTargets){.level = no_walls, .grid = grid}, editor->gesture.pointer);
}

void tool_aim_at_area(Editor *editor)
{
    editor->gesture.offer = GRIP_AREA;
    editor_hover(editor, (Spot){0});
}

void tool_do_nothing(G_GNUC_UNUSED Editor *editor)
{
}

void gesture_move(Editor *editor, Pointer pointer)
{
    Gesture *gesture = &editor->gesture;
    gesture->pointer = pointer;
    gesture->inside = true;
    if (gesture->grip == GRIP_NONE) {
        gesture->offer = offer_of_any_tool(editor);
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
