/* Walls to text and back, for cutting, copying and pasting. */
#include "dedale/editor/edits.h"

#include "dedale/formats/formats.h"
#include "dedale/level/reshape.h"

enum { MOST_SHIFTS = 100 };

static Level *selection_as_level(const Editor *editor)
{
    Level *copy = level_new();
    for (int i = 0; i < selection_count(&editor->selection); i++) {
        const Wall *wall =
            level_find(document_committed(editor->document), selection_wall(&editor->selection, i));
        level_add_wall(copy, wall->segment, wall->colour);
    }
    return copy;
}

char *edit_copy(const Editor *editor)
{
    g_autoptr(Level) copy = selection_as_level(editor);
    return g_string_free(formats_rows_text(copy), FALSE);
}

static bool has_wall(const Level *level, const Segment *segment)
{
    for (WallCursor at = level_walls_near(level, segment_box(segment)); wall_cursor_next(&at);) {
        if (segment_equal(&at.wall->segment, segment))
            return true;
    }
    return false;
}

/* Far enough that the copy does not hide under its original or under the last copy. */
static Transform shift_to_show(const Editor *editor, const Level *walls)
{
    Segment first = level_wall(walls, 0)->segment;
    Transform step = transform_shift((Point){editor_grid(editor), -editor_grid(editor)}),
              total = transform_shift((Point){0, 0});
    for (int i = 0; i < MOST_SHIFTS && has_wall(editor_level(editor), &first) &&
                    transform_segment(&step, &first);
         i++)
        total.shift = point_add(total.shift, step.shift);
    return total;
}

static bool add_walls(Editor *editor, const Level *walls, const char *name, GError **error)
{
    if (walls->wall_count == 0)
        return error_set(error, DEDALE_ERROR_INPUT, "There are no walls to add.");
    gesture_set_tool(editor, TOOL_SELECT);
    Transform shift = shift_to_show(editor, walls);
    g_autoptr(Level) level = level_copy(editor_level(editor));
    WallId first_new = level->next_id;
    for (WallCursor at = level_walls(walls); wall_cursor_next(&at);) {
        Segment segment = at.wall->segment;
        if (!transform_segment(&shift, &segment))
            return error_set(error, DEDALE_ERROR_LIMIT,
                             "The copy would pass the limit of ±10,000,000.");
        level_add_wall(level, segment, at.wall->colour);
    }
    if (editor_commit(editor, g_steal_pointer(&level), name)) {
        editor_select_from(editor, first_new, false);
        editor_show(editor, selection_bounds(&editor->selection, editor_level(editor)));
    }
    return true;
}

bool edit_paste(Editor *editor, const char *text, GError **error)
{
    g_autoptr(Reading) reading = formats_parse("clipboard", text, strlen(text), NULL, error);
    if (!reading || !add_walls(editor, reading->level, "Paste", error))
        return false;
    for (guint i = 0; i < reading->notes->len; i++)
        editor_tell(editor, reading->notes->pdata[i]);
    return true;
}

bool edit_duplicate(Editor *editor, GError **error)
{
    g_autoptr(Level) copy = selection_as_level(editor);
    return add_walls(editor, copy, "Duplicate", error);
}
