#include "hands.h"

void editor_settle(Editor *editor)
{
    while (editor->build)
        g_main_context_iteration(NULL, TRUE);
}

Editor *editor_from_level(const Level *level)
{
    Editor *editor = editor_new();
    editor_settle(editor);
    LevelScale scale = level_scale(level);
    scale.grid = COORD_UNIT;
    editor_open(editor, document_new(level, "test", NULL), scale);
    editor_settle(editor);
    return editor;
}

Editor *editor_from_text(const char *text)
{
    g_autoptr(Level) level = level_from_text(text);
    return editor_from_level(level);
}

Pointer pointer_at(double x, double y)
{
    return (Pointer){.at = {x, y}, .pixel = 0.05};
}

void hands_click(Editor *editor, double x, double y)
{
    gesture_press(editor, pointer_at(x, y));
    gesture_release(editor, pointer_at(x, y));
}

void hands_drag(Editor *editor, Vec from, Vec to)
{
    gesture_press(editor, pointer_at(from.x, from.y));
    gesture_move(editor, pointer_at((from.x + to.x) / 2, (from.y + to.y) / 2));
    gesture_release(editor, pointer_at(to.x, to.y));
}

void assert_walls(const Editor *editor, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (WallCursor at = level_walls(editor_level(editor)); wall_cursor_next(&at);) {
        Segment s = at.wall->segment;
        g_string_append_printf(text, "%s%s %s %s %s", at.index > 0 ? "; " : "",
                               coord_text(s.a.x).text, coord_text(s.a.y).text,
                               coord_text(s.b.x).text, coord_text(s.b.y).text);
    }
    g_assert_cmpstr(text->str, ==, expected);
}
