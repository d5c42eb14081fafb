/* Placing the level's start: a click says where, and a drag from there which way it faces. */
#include "tool.h"

#include "dedale/base/words.h"
#include "dedale/editor/edits.h"

#define HEADING_STEP 15.0

static void aim(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    gesture->offer = GRIP_POINT;
    gesture->snap = tool_snap_loosely(editor);
    editor_hover(editor, (Spot){0});
}

static void press(Editor *editor)
{
    editor_place_observer(editor, (Pose){point_to_vec(editor->gesture.snap.point),
                                         observer_walker(&editor->observer)->heading});
}

static void drag(Editor *editor)
{
    Pointer pointer = editor->gesture.pointer;
    Pose pose = walker_pose(observer_walker(&editor->observer));
    double step = pointer.free ? 1 : HEADING_STEP;
    pose.heading = heading_wrap(round(vec_heading(vec_sub(pointer.at, pose.at)) / step) * step);
    editor_place_observer(editor, pose);
}

static const char *hint(const Gesture *gesture)
{
    return gesture->grip == GRIP_NONE ? _("Click where the level starts, and drag the way to face")
                                      : _("Drag the way to face, and release");
}

const Tool tool_start = {aim, press, drag, edit_start_here, hint};
