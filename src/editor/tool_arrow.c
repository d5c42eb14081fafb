/* Dragging the observer's arrow: its body to move, its head to turn. */
#include "tool.h"

#include "dedale/base/words.h"

#define SLACK_PIXELS 3.0

Grip tool_arrow_offer(const Editor *editor)
{
    if (!editor->observer_placed)
        return GRIP_NONE;
    Pointer pointer = editor->gesture.pointer;
    Pose pose = observer_pose(&editor->observer);
    Vec head =
        vec_step(pose.at, vec_from_heading(pose.heading), (ARROW_LENGTH - 5) * pointer.pixel);
    double reach = (ARROW_BODY_RADIUS + SLACK_PIXELS) * pointer.pixel;
    if (vec_distance(pointer.at, pose.at) <= reach)
        return GRIP_OBSERVER;
    return vec_distance(pointer.at, head) <= reach ? GRIP_HEADING : GRIP_NONE;
}

static void aim(Editor *editor)
{
    editor_hover(editor, (Spot){0});
}

static void drag(Editor *editor)
{
    Vec pointer = point_to_vec(point_clamp(point_from_vec(editor->gesture.pointer.at)));
    Pose pose = walker_pose(observer_walker(&editor->observer));
    if (editor->gesture.grip == GRIP_OBSERVER)
        pose.at = pointer;
    else
        pose.heading = vec_heading(vec_sub(pointer, pose.at));
    editor_place_observer(editor, pose);
}

static const char *hint(const Gesture *gesture)
{
    return gesture->offer == GRIP_OBSERVER ? _("Drag to move the observer")
                                           : _("Drag to turn the observer");
}

const Tool tool_arrow = {aim, tool_do_nothing, drag, tool_do_nothing, hint};
