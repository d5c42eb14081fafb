/* The editor's steps: making them, undoing them, and keeping all else in line with them. */
#include "rebuild.h"
#include "tool.h"

#include "dedale/base/words.h"

static void level_changed(Editor *editor, unsigned changes)
{
    editor->options.effort = 1; /* it was asked for one level, and would now delay every edit */
    editor->scale = scale_with_height(editor->scale, editor_level(editor)->height);
    rebuild_request(editor);
    editor_notify(editor, changes | CHANGE_LEVEL | CHANGE_BUILD);
}

static void step_changed(Editor *editor)
{
    selection_prune(&editor->selection, editor_level(editor));
    editor->hover = (Spot){0};
    level_changed(editor, CHANGE_FILE | CHANGE_SELECTION | CHANGE_HOVER | CHANGE_GESTURE);
}

void editor_preview(Editor *editor, Level *level)
{
    document_preview(editor->document, level);
    level_changed(editor, 0);
}

bool editor_commit(Editor *editor, Level *level, const char *name)
{
    if (level->wall_count > LEVEL_WALL_LIMIT) {
        g_autofree char *note = g_strdup_printf(_("A level holds %s walls at most."),
                                                text_count(LEVEL_WALL_LIMIT).text);
        level_unref(level);
        gesture_cancel(editor);
        editor_tell(editor, note);
        return false;
    }
    /* Heights are absolute, so the size of a body must no longer drift with the passages. */
    if (level_has_relief(level) && level->height == 0) {
        g_autoptr(Level) unsaid = level;
        level = level_copy(unsaid);
        level->height = coord_from_units(editor->scale.height);
    }
    document_commit(editor->document, level, name);
    step_changed(editor);
    return true;
}

void editor_reload(Editor *editor, const Document *from_file, LevelScale scale)
{
    gesture_cancel(editor);
    selection_set(&editor->selection, (Spot){0});
    document_commit(editor->document, level_ref(document_level(from_file)), N_("Reload"));
    document_mark_saved(editor->document, from_file->stamp);
    editor->document->imported = from_file->imported;
    editor->scale = scale;
    step_changed(editor);
}

void editor_undo(Editor *editor)
{
    if (!gesture_before_undo(editor))
        return;
    document_undo(editor->document);
    step_changed(editor);
}

void editor_redo(Editor *editor)
{
    if (!document_redo_name(editor->document) || editor->gesture.grip != GRIP_NONE)
        return;
    document_redo(editor->document);
    gesture_after_redo(editor);
    step_changed(editor);
}

void editor_go_to_step(Editor *editor, int step)
{
    Document *document = editor->document;
    gesture_cancel(editor);
    while ((int)document->current > step && document_undo_name(document))
        document_undo(document);
    while ((int)document->current < step && document_redo_name(document))
        document_redo(document);
    step_changed(editor);
}
