/* The tools that make regions: of an enclosed area, of clicked corners, and of a flight of stairs.
 */
#include "tool.h"

#include "dedale/base/words.h"
#include "dedale/editor/regions.h"

static void tell_failure(Editor *editor, const GError *error)
{
    if (error)
        editor_tell(editor, error->message);
}

static void fill(Editor *editor)
{
    g_autoptr(GError) error = NULL;
    regions_fill(editor, point_clamp(point_from_vec(editor->gesture.pointer.at)), &error);
    tell_failure(editor, error);
}

static const char *fill_hint(G_GNUC_UNUSED const Gesture *gesture)
{
    return _("Click inside walls to make a region of that area · Scroll in 3D to raise it");
}

const Tool tool_fill = {tool_aim_at_area, fill, tool_do_nothing, tool_do_nothing, fill_hint};

void tool_region_click(Editor *editor, Point point)
{
    Gesture *gesture = &editor->gesture;
    g_autoptr(GArray) clicks = g_array_copy(gesture->clicks);
    const Point *corners = (const void *)clicks->data;
    bool is_stairs = gesture->tool == TOOL_STAIRS;
    bool repeats = clicks->len > 0 &&
                   (point_equal(point, corners[0]) || point_equal(point, corners[clicks->len - 1]));
    if (!repeats && (!is_stairs || clicks->len < 2)) {
        g_array_append_val(gesture->clicks, point);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_array_set_size(gesture->clicks, 0);
    if (!is_stairs)
        regions_draw(editor, corners, (int)clicks->len, &error);
    else if (!repeats)
        regions_add_stairs(editor, (Segment){corners[0], corners[1]}, point, gesture->sides,
                           &error);
    tell_failure(editor, error);
}

static void aim(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    tool_draw.aim(editor);
    const Point *first =
        gesture->clicks->len > 2 ? &g_array_index(gesture->clicks, Point, 0) : NULL;
    if (first && vec_distance(point_to_vec(*first), gesture->pointer.at) <
                     ARROW_BODY_RADIUS * gesture->pointer.pixel)
        gesture->snap = (Snap){*first, SNAP_END};
}

static void press(Editor *editor)
{
    tool_region_click(editor, editor->gesture.snap.point);
}

static const char *hint(const Gesture *gesture)
{
    static const char *const stairs[] = {
        N_("Click one end of the lowest step"), N_("Click its other end"),
        N_("Click where the stairs end · Page Up, Page Down: more or fewer steps")};
    if (gesture->tool == TOOL_STAIRS)
        return _(stairs[MIN(gesture->clicks->len, 2)]);
    return gesture->clicks->len < 3
               ? _("Click the corners of a region · Esc: cancel")
               : _("Click the next corner, or the first again to finish · Esc: cancel");
}

const Tool tool_region = {aim, press, aim, tool_do_nothing, hint};
