/* Placing things, locks and secrets; and dragging a thing, which other tools leave to this one. */
#include "tool.h"

#include "dedale/base/words.h"
#include "dedale/editor/edits.h"
#include "dedale/editor/regions.h"
#include "dedale/editor/things.h"

/* A picture finds its wall from further off, since the pointer must also say which side. */
#define HANGING_REACH 4.0

static bool is_of_wall(Placing placing)
{
    return placing == PLACING_LOCK || placing == PLACING_SECRET;
}

static bool adds_stop(const Editor *editor)
{
    const Thing *thing = things_selected(editor);
    return editor->gesture.pointer.shift && thing && thing->kind == THING_ROBOT;
}

/* Returns whether there is a wall to hang it on. */
static bool hang(const Editor *editor, Thing *picture)
{
    Pointer pointer = editor->gesture.pointer;
    pointer.pixel *= HANGING_REACH;
    const Wall *wall = snap_find_wall(editor_level(editor), pointer);
    if (!wall)
        return false;
    Side side = segment_side(&wall->segment, point_from_vec(pointer.at));
    picture->at = point_from_vec(
        segment_nearest(&wall->segment, point_to_vec(tool_snap_loosely(editor).point)));
    picture->heading = coord_from_units(vec_heading(
        vec_scale(vec_left(segment_vector(&wall->segment)), side == SIDE_BACK ? -1 : 1)));
    return true;
}

static void aim(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    Thing picture;
    editor_hover(editor, (Spot){0});
    if (gesture->offer == GRIP_THING)
        return;
    gesture->offer = is_of_wall(gesture->placing) ? GRIP_AREA : GRIP_POINT;
    gesture->snap = tool_snap_loosely(editor);
    if (is_of_wall(gesture->placing))
        tool_hover_wall(editor);
    else if (gesture->placing == PLACING_PICTURE && hang(editor, &picture))
        gesture->snap = (Snap){picture.at, SNAP_ALONG};
}

static void make_door(WallDetail *detail, const void *placing)
{
    bool is_locked = *(const Placing *)placing == PLACING_LOCK;
    detail->kind = is_locked ? WALL_DOOR : WALL_SECRET;
    detail->key = is_locked ? MAX(detail->key, KEY_RED) : KEY_NONE;
}

static bool place(Editor *editor, Point point, GError **error)
{
    static const ThingKind kinds[] = {
        [PLACING_TREASURE] = THING_TREASURE, [PLACING_OBSTACLE] = THING_OBSTACLE,
        [PLACING_KEY] = THING_KEY,           [PLACING_EXIT] = THING_EXIT,
        [PLACING_ROBOT] = THING_ROBOT,       [PLACING_PLAYER] = THING_PLAYER,
        [PLACING_PICTURE] = THING_PICTURE,   [PLACING_SCENERY] = THING_SPRITE};
    Placing placing = editor->gesture.placing;
    Thing thing = {
        .kind = kinds[placing], .at = point, .key = placing == PLACING_KEY ? KEY_RED : KEY_NONE};
    if (adds_stop(editor))
        return things_add_stop(editor, point, error);
    if (is_of_wall(placing) ? !editor->hover.wall
                            : placing == PLACING_PICTURE && !hang(editor, &thing))
        return error_set(error, DEDALE_ERROR_INPUT, "That needs a wall: click on one.");
    if (!is_of_wall(placing))
        return things_add(editor, thing, error);
    editor_select(editor, editor->hover, false);
    return edit_wall_details(editor, make_door, &placing,
                             placing == PLACING_LOCK ? N_("Lock a Door") : N_("Make a Secret"),
                             error);
}

static void press(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    g_autoptr(GError) error = NULL;
    if (gesture->grip == GRIP_THING)
        things_select(editor, things_find(editor, gesture->pointer)->id);
    else if (!place(editor, gesture->snap.point, &error) && error)
        editor_tell(editor, error->message);
    if (gesture->tool == TOOL_ERASE)
        things_delete_selected(editor);
}

static void drag(Editor *editor)
{
    if (editor->gesture.grip != GRIP_THING || !things_selected(editor))
        return;
    Thing old = *things_selected(editor), thing = old;
    thing.at = tool_snap_loosely(editor).point;
    if ((thing.kind == THING_PICTURE && !hang(editor, &thing)) ||
        (point_equal(thing.at, old.at) && thing.heading == old.heading))
        return;
    Level *level = level_copy(document_committed(editor->document));
    level_set_thing(level, thing);
    editor_preview(editor, level);
}

static void release(Editor *editor)
{
    if (editor_level(editor) != document_committed(editor->document))
        editor_commit(editor, level_ref(editor_level(editor)), N_("Move a Thing"));
}

static const char *hint(const Gesture *gesture)
{
    if (gesture->offer == GRIP_THING)
        return gesture->tool == TOOL_ERASE ? _("Click to erase it")
                                           : _("Click to select it, drag to move it");
    if (is_of_wall(gesture->placing))
        return _("Click the wall that is to open");
    if (gesture->placing == PLACING_ROBOT)
        return _("Click to place a robot · Shift+click: add a stop to its round");
    return gesture->placing == PLACING_PICTURE
               ? _("Click beside a wall to hang a picture on that side")
               : _("Click to place it · Choose what in the side panel");
}

const Tool tool_thing = {aim, press, drag, release, hint};
