/* Selecting walls, and dragging them or their corners. */
#include "tool.h"

/* On a wall shorter than this, in pixels, the ends would leave nothing else to take hold of. */
#define SHORTEST_WITH_CORNERS 28.0

static Point nearer_end(const Segment *segment, Vec to)
{
    return vec_distance(point_to_vec(segment->a), to) <= vec_distance(point_to_vec(segment->b), to)
               ? segment->a
               : segment->b;
}

static void aim(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    Pointer pointer = gesture->pointer;
    const Wall *wall = snap_find_wall(editor_level(editor), pointer);
    gesture->offer = wall ? GRIP_WALLS : GRIP_BOX;
    editor_hover(editor, wall ? spot_on_wall(editor->world, wall->id, pointer.at) : (Spot){0});
    if (!wall)
        return;
    gesture->anchor = nearer_end(&wall->segment, pointer.at);
    if (vec_length(segment_vector(&wall->segment)) >= SHORTEST_WITH_CORNERS * pointer.pixel &&
        snap_find_end(editor_level(editor), pointer, NULL, &gesture->anchor))
        gesture->offer = GRIP_CORNER;
    gesture->snap = (Snap){gesture->anchor, SNAP_END};
}

/* A press on a selected wall keeps the selection, so that all of it can be dragged. */
static void press(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    gesture->was_selected = selection_has(&editor->selection, editor->hover.wall);
    if (gesture->grip != GRIP_BOX && !gesture->was_selected)
        editor_select(editor, editor->hover, gesture->pointer.shift);
}

/* A wall whose ends meet is gone. */
static Level *move_corner(const Level *level, Point from, Point to)
{
    Level *moved = level_copy(level);
    g_autoptr(GArray) collapsed = g_array_new(FALSE, FALSE, sizeof(WallId));
    for (WallCursor at = level_walls_near(level, box_around(point_to_vec(from), 0));
         wall_cursor_next(&at);) {
        Wall wall = *at.wall;
        Point *end = point_equal(wall.segment.a, from) ? &wall.segment.a : &wall.segment.b;
        if (!point_equal(*end, from))
            continue;
        *end = to;
        if (point_equal(wall.segment.a, wall.segment.b))
            g_array_append_val(collapsed, wall.id);
        else
            level_set_wall(moved, wall);
    }
    level_remove_walls(moved, (const WallId *)(void *)collapsed->data, (int)collapsed->len);
    return moved;
}

/* NULL if a wall would leave the range of coordinates. */
static Level *move_walls(const Level *level, const Selection *selection, Point by)
{
    g_autoptr(Level) moved = level_copy(level);
    for (int i = 0; i < selection_count(selection); i++) {
        Wall wall = *level_find(level, selection_wall(selection, i));
        wall.segment = (Segment){point_add(wall.segment.a, by), point_add(wall.segment.b, by)};
        if (!point_in_range(wall.segment.a) || !point_in_range(wall.segment.b))
            return NULL;
        level_set_wall(moved, wall);
    }
    return g_steal_pointer(&moved);
}

static void drag(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->grip == GRIP_BOX)
        return;
    const Level *level = document_committed(editor->document);
    bool corner = gesture->grip == GRIP_CORNER;
    Pointer aimed = gesture->pointer;
    aimed.at = vec_add(point_to_vec(gesture->anchor), vec_sub(aimed.at, gesture->pressed.at));
    Snap snap = snap_point(level, aimed, editor->scale.grid, corner ? NULL : &editor->selection);
    if (point_equal(snap.point, gesture->snap.point))
        return;
    Level *moved =
        corner ? move_corner(level, gesture->anchor, snap.point)
               : move_walls(level, &editor->selection, point_sub(snap.point, gesture->anchor));
    if (!moved)
        return;
    gesture->snap = snap;
    editor_preview(editor, moved);
}

static void release(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    bool shift = gesture->pressed.shift, corner = gesture->grip == GRIP_CORNER;
    if (!gesture->dragged) {
        if (!shift || gesture->was_selected)
            editor_select(editor, editor->hover, shift);
    } else if (gesture->grip == GRIP_BOX) {
        editor_select_box(editor, box_between(gesture->pressed.at, gesture->pointer.at), shift);
    } else if (point_equal(gesture->snap.point, gesture->anchor)) {
        gesture_cancel(editor);
    } else {
        editor_commit(editor, level_ref(editor_level(editor)),
                      corner ? "Move Corner" : "Move Walls");
    }
}

static const char *hint(const Gesture *gesture)
{
    if (gesture->grip != GRIP_NONE && gesture->dragged)
        return gesture->grip == GRIP_BOX
                   ? "Release to select the walls that the box touches · Esc: cancel"
                   : "Release to drop · Ctrl: no snapping · Esc: cancel";
    if (gesture->offer == GRIP_CORNER)
        return "Drag to move this corner";
    if (gesture->offer == GRIP_WALLS)
        return "Click to select, drag to move";
    return "Click a wall or drag a box to select · Right-drag: pan · Wheel: zoom";
}

const Tool tool_select = {"select", aim, press, drag, release, hint};
