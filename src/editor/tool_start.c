/* Placing the level's start: a click says where, and a drag from there which way it faces. */
#include "tool.h"

#include "dedale/editor/edits.h"

#define HEADING_STEP 15.0

/* Half a step of the grid, so that the middle of a corridor one step wide can be had. */
static void aim(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    g_autoptr(Level) no_walls = level_new();
    Coord grid = MAX(editor_grid_step(editor, gesture->pointer.pixel) / 2, 1);
    gesture->offer = GRIP_POINT;
    gesture->snap = snap_point((SnapTargets){.level = no_walls, .grid = grid}, gesture->pointer);
    editor_hover(editor, (Spot){0});
}

static void press(Editor *editor)
{
    editor_place_observer(editor, (Pose){point_to_vec(editor->gesture.snap.point),
                                         editor->observer.state.player.heading});
}

static void drag(Editor *editor)
{
    Pointer pointer = editor->gesture.pointer;
    Pose pose = walker_pose(&editor->observer.state.player);
    double step = pointer.free ? 1 : HEADING_STEP;
    pose.heading = heading_wrap(round(vec_heading(vec_sub(pointer.at, pose.at)) / step) * step);
    editor_place_observer(editor, pose);
}

static const char *hint(const Gesture *gesture)
{
    return gesture->grip == GRIP_NONE ? "Click where the level starts, and drag the way to face"
                                      : "Drag the way to face, and release";
}

const Tool tool_start = {aim, press, drag, edit_start_here, hint};
