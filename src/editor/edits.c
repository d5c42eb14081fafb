#include "dedale/editor/edits.h"

void edit_delete_selection(Editor *editor)
{
    gesture_cancel(editor);
    int count = selection_count(&editor->selection);
    if (count == 0)
        return;
    Level *level = level_copy(editor_level(editor));
    level_remove_walls(level, &g_array_index(editor->selection.walls, WallId, 0), count);
    editor_commit(editor, level, count == 1 ? "Delete Wall" : "Delete Walls");
}

void edit_start_here(Editor *editor)
{
    if (!editor->observer_placed)
        return;
    gesture_cancel(editor);
    Pose pose = editor->observer.state.player;
    Level *level = level_copy(editor_level(editor));
    level->has_start = true;
    level->start = point_clamp(point_from_vec(pose.at));
    level->heading = coord_from_units(round(pose.heading * 10) / 10);
    editor_commit(editor, level, "Set Start");
}
