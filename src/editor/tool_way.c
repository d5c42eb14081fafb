/* Clicking a place to be shown the way there. */
#include "tool.h"

#include "dedale/base/words.h"
#include "dedale/editor/way.h"

static void press(Editor *editor)
{
    way_find(editor,
             (Vec[]){point_to_vec(point_clamp(point_from_vec(editor->gesture.pointer.at)))});
}

static const char *hint(G_GNUC_UNUSED const Gesture *gesture)
{
    return _("Click a place to be shown the way there");
}

const Tool tool_way = {tool_aim_at_area, press, tool_do_nothing, tool_do_nothing, hint};
