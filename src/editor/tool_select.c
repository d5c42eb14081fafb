/* Selecting walls, and dragging them or their corners. */
#include "tool.h"

#include "dedale/base/words.h"
#include "dedale/editor/regions.h"

/* On a wall shorter than this, in pixels, the ends would leave nothing else to take hold of. */
#define SHORTEST_WITH_CORNERS 28.0

#define CORNER_REACH 9.0

/* The selected region is held by its outline, which leaves its inside for a box. */
static void aim_at_region(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    const Region *region = regions_selected(editor);
    Vec at = gesture->pointer.at;
    double reach = CORNER_REACH * gesture->pointer.pixel;
    for (guint i = 0; region && i < region->edges->len && gesture->offer != GRIP_CORNER; i++) {
        const Segment *edge = region_edge(region, i);
        if (vec_distance(segment_nearest(edge, at), at) > reach)
            continue;
        gesture->anchor = segment_nearer_end(edge, at);
        gesture->offer =
            vec_distance(point_to_vec(gesture->anchor), at) <= reach ? GRIP_CORNER : GRIP_WALLS;
        gesture->snap = (Snap){gesture->anchor, SNAP_END};
    }
}

static void aim(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    Pointer pointer = gesture->pointer;
    const Wall *wall = tool_hover_wall(editor);
    gesture->offer = wall ? GRIP_WALLS : GRIP_BOX;
    if (!wall) {
        aim_at_region(editor);
        return;
    }
    gesture->anchor = segment_nearer_end(&wall->segment, pointer.at);
    if (vec_length(segment_vector(&wall->segment)) >= SHORTEST_WITH_CORNERS * pointer.pixel &&
        vec_distance(point_to_vec(gesture->anchor), pointer.at) <= CORNER_REACH * pointer.pixel)
        gesture->offer = GRIP_CORNER;
    gesture->snap = (Snap){gesture->anchor, SNAP_END};
}

/* A press on a selected wall keeps the selection, so that all of it can be dragged. */
static void press(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    gesture->was_selected = selection_has(&editor->selection, editor->hover.wall);
    if (editor->hover.wall && !gesture->was_selected)
        editor_select(editor, editor->hover, gesture->pointer.shift);
}

/* NULL if a wall would leave the range of coordinates. */
static Level *dropped_at(const Editor *editor, Snap snap)
{
    const Level *level = document_committed(editor->document);
    Point from = editor->gesture.anchor;
    Level *moved;
    if (editor->gesture.grip == GRIP_CORNER) {
        moved = level_copy(level);
        reshape_move_corner(moved, from, snap.point);
    } else {
        Transform shift = transform_shift(point_sub(snap.point, from));
        moved = selection_transformed(&editor->selection, level, &shift);
    }
    if (moved && snap.kind >= SNAP_ALONG)
        reshape_weld(moved, snap.point);
    return moved;
}

static void drag(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->grip == GRIP_BOX)
        return;
    bool corner = gesture->grip == GRIP_CORNER;
    Pointer aimed = gesture->pointer;
    SnapTargets targets = {document_committed(editor->document),
                           editor_grid_step(editor, aimed.pixel),
                           corner ? NULL : &editor->selection, corner ? &gesture->anchor : NULL};
    aimed.at = vec_add(point_to_vec(gesture->anchor), vec_sub(aimed.at, gesture->pressed.at));
    Snap snap = snap_point(targets, aimed);
    Level *moved = point_equal(snap.point, gesture->snap.point) ? NULL : dropped_at(editor, snap);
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
        if (!shift && !editor->hover.wall)
            regions_select_at(editor, point_from_vec(gesture->pointer.at));
        else if (!shift || gesture->was_selected)
            editor_select(editor, editor->hover, shift);
    } else if (gesture->grip == GRIP_BOX) {
        editor_select_box(editor, box_between(gesture->pressed.at, gesture->pointer.at), shift);
    } else if (point_equal(gesture->snap.point, gesture->anchor)) {
        gesture_cancel(editor);
    } else {
        editor_commit(editor, level_ref(editor_level(editor)),
                      corner ? N_("Move Corner")
                             : (editor->selection.region ? N_("Move Region") : N_("Move Walls")));
    }
}

static const char *hint(const Gesture *gesture)
{
    if (gesture->grip != GRIP_NONE && gesture->dragged)
        return gesture->grip == GRIP_BOX
                   ? _("Release to select the walls that the box touches · Esc: cancel")
                   : _("Release to drop · Ctrl: no snapping · Esc: cancel");
    if (gesture->offer == GRIP_CORNER)
        return _("Drag to move this corner");
    if (gesture->offer == GRIP_WALLS)
        return _("Click to select, Shift+click to add, drag to move");
    return _("Click a wall or drag a box to select · Right-drag: pan · Wheel: zoom");
}

const Tool tool_select = {aim, press, drag, release, hint};
