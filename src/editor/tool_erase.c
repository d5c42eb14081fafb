/* Erasing: the wall under a click, or every wall that a drag passes over. */
#include "tool.h"

#include "dedale/base/words.h"

static void aim(Editor *editor)
{
    editor->gesture.offer = GRIP_ERASER;
    tool_hover_wall(editor);
}

/* A quick drag moves far between two events, so the whole of that move erases. */
static void erase(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    const Level *level = editor_level(editor);
    const Wall *under = snap_find_wall(level, gesture->pointer);
    Segment move = {gesture->anchor, point_from_vec(gesture->pointer.at)};
    gesture->anchor = move.b;

    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(WallId));
    Box reach = box_union(segment_box(&move), under ? segment_box(&under->segment) : box_empty());
    for (WallCursor at = level_walls_near(level, reach); wall_cursor_next(&at);) {
        if (at.wall == under || segment_crosses(&move, &at.wall->segment))
            g_array_append_val(ids, at.wall->id);
    }
    if (ids->len == 0)
        return;
    Level *erased = level_copy(level);
    level_remove_walls(erased, (const void *)ids->data, (int)ids->len);
    editor_hover(editor, (Spot){0});
    editor_preview(editor, erased);
}

static void press(Editor *editor)
{
    editor->gesture.anchor = point_from_vec(editor->gesture.pointer.at);
    erase(editor);
}

static void release(Editor *editor)
{
    if (editor_level(editor) != document_committed(editor->document))
        editor_commit(editor, level_ref(editor_level(editor)), N_("Erase"));
}

static const char *hint(G_GNUC_UNUSED const Gesture *gesture)
{
    return _("Click a wall to erase it, or drag across several");
}

const Tool tool_erase = {aim, press, erase, release, hint};
