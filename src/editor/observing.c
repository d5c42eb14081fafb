/* Moving the editor's observer. */
#include "dedale/editor/editor.h"

#include "dedale/physics/start.h"

void editor_place_observer(Editor *editor, Pose pose)
{
    observer_place(&editor->observer, editor->world, pose,
                   observer_walker(&editor->observer)->body.z);
    editor_notify(editor, CHANGE_OBSERVER);
}

void editor_go_to_start(Editor *editor)
{
    editor->observer_placed |= editor->world->level == editor_level(editor);
    Pose pose = start_pose(editor->world);
    *observer_walker(&editor->observer) = (Walker){.body.z = start_height(editor->world, pose.at)};
    editor_place_observer(editor, pose);
    editor_notify(editor, CHANGE_VIEW);
}

void editor_turn(Editor *editor, Vec degrees)
{
    walker_turn_both(&editor->observer.before, observer_walker(&editor->observer), degrees);
    editor_notify(editor, CHANGE_OBSERVER);
}

int editor_walk(Editor *editor, GameCommand command, double seconds)
{
    int ticks = observer_advance(&editor->observer, editor->world, command, seconds);
    editor_notify(editor, CHANGE_OBSERVER);
    return ticks;
}

BspCell editor_observer_cell(const Editor *editor)
{
    return bsp_tree_locate(editor->world->tree,
                           point_from_vec(observer_pose(&editor->observer).at));
}
