/* Points that are typed and not clicked. */
#include "tool.h"

#include "dedale/editor/edits.h"
#include "dedale/formats/row.h"

#include <locale.h>

/* Returns how many numbers the text is, or 0 if it is anything else. */
static int read_numbers(const char *text, Coord values[2])
{
    Row row;
    row_split(&row, (Span){text, strlen(text)}, 2);
    for (int i = 0; i < row.count; i++) {
        if (i == 2 || row.fields[i].reading > COORD_ROUNDED)
            return 0;
        values[i] = row.fields[i].value;
    }
    return row.count;
}

static Point polar(Coord length, Vec direction)
{
    return point_from_vec(vec_scale(direction, coord_to_units(length)));
}

static bool read_point(const Gesture *gesture, const char *text, Point *out, GError **error)
{
    g_autofree char *copy = g_strstrip(g_strdup(text));
    bool offset = copy[0] == '@', angled = strchr(copy, '<') != NULL;
    Coord values[2] = {0, 0};
    int count = read_numbers(g_strdelimit(copy + offset, "<", ' '), values);
    if (count == 0 || ((offset || angled) && count != 2))
        return error_set(error, DEDALE_ERROR_INPUT,
                         "Type a point as “x y”; or from the last one, as “@dx dy”, “length” or "
                         "“length < angle”.");

    /* Where people write 1,5 for one and a half, it is as likely to be a length as a point. */
    if (!offset && !angled && count == 2 && *localeconv()->decimal_point == ',' &&
        coord_parse(copy, strlen(copy), &(Coord){0}) != COORD_NOT_A_NUMBER)
        return error_set(error, DEDALE_ERROR_INPUT,
                         "“%s” could be a length or a point: write a decimal point, or a space.",
                         copy);

    Segment band = {{0, 0}, {0, 0}};
    bool relative = offset || angled || count == 1;
    if (relative && !gesture_rubber_band(gesture, &band))
        return error_set(error, DEDALE_ERROR_INPUT,
                         "There is no last point yet: type the first as “x y”.");
    Point point = {values[0], values[1]};
    if (angled)
        point = polar(values[0], vec_from_heading(coord_to_units(values[1])));
    else if (count == 1)
        point = polar(values[0],
                      point_equal(band.a, band.b) ? (Vec){1, 0} : vec_unit(segment_vector(&band)));
    *out = point_add(band.a, point);
    return point_in_range(*out) ||
           error_set(error, DEDALE_ERROR_LIMIT, "That point is past the limit of ±10,000,000.");
}

bool gesture_type(Editor *editor, const char *text, GError **error)
{
    Point point = {0, 0};
    if (!read_point(&editor->gesture, text, &point, error))
        return false;

    if (editor->gesture.tool == TOOL_START) {
        editor_place_observer(
            editor, (Pose){point_to_vec(point), observer_walker(&editor->observer)->heading});
        edit_start_here(editor);
    } else if (gesture_tool_draws(editor->gesture.tool)) {
        tool_draw_click(editor, point);
    } else if (gesture_tool_takes_points(editor->gesture.tool)) {
        tool_region_click(editor, point);
    }
    editor_show(editor, box_around(point_to_vec(point), 0));
    editor_notify(editor, CHANGE_GESTURE);
    return true;
}
