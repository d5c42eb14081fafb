#include "dedale/editor/edits.h"

#include "dedale/base/words.h"
#include "dedale/editor/regions.h"
#include "dedale/editor/things.h"
#include "dedale/physics/start.h"

/* Returns a copy of the level to change, once any drag or drawing has been stopped. */
static Level *begin(Editor *editor)
{
    gesture_cancel(editor);
    return level_copy(editor_level(editor));
}

static Wall selected_wall(const Editor *editor, int index)
{
    return *level_find(editor_level(editor), selection_wall(&editor->selection, index));
}

void edit_delete_selection(Editor *editor)
{
    int count = selection_count(&editor->selection);
    regions_delete_selected(editor);
    things_delete_selected(editor);
    if (count == 0)
        return;
    Level *level = begin(editor);
    level_remove_walls(level, selection_walls(&editor->selection), count);
    editor_commit(editor, level, count == 1 ? N_("Delete Wall") : N_("Delete Walls"));
}

void edit_set_colour(Editor *editor, Colour colour)
{
    g_autoptr(Level) level = begin(editor);
    bool changed = false;
    for (int i = 0; i < selection_count(&editor->selection); i++) {
        Wall wall = selected_wall(editor, i);
        changed |= wall.colour != colour;
        wall.colour = colour;
        level_set_wall(level, wall);
    }
    if (changed)
        editor_commit(editor, g_steal_pointer(&level), N_("Set Colour"));
}

bool edit_set_ends(Editor *editor, Segment ends, GError **error)
{
    if (point_equal(ends.a, ends.b))
        return error_set(error, DEDALE_ERROR_INPUT, "A wall’s two ends must differ.");
    g_autoptr(Level) level = begin(editor);
    if (selection_count(&editor->selection) != 1)
        return true;
    Wall wall = selected_wall(editor, 0);
    if (segment_equal(&wall.segment, &ends))
        return true;
    wall.segment = ends;
    level_set_wall(level, wall);
    return editor_commit(editor, g_steal_pointer(&level), N_("Set Ends"));
}

static bool apply(Editor *editor, Transform transform, const char *name, GError **error)
{
    gesture_cancel(editor);
    if (selection_is_empty(&editor->selection))
        return true;
    Level *level = selection_transformed(&editor->selection, editor_level(editor), &transform);
    if (!level)
        return error_set(error, DEDALE_ERROR_LIMIT,
                         "A wall would pass the limit of ±10,000,000, or shrink to nothing.");
    return editor_commit(editor, level, name);
}

bool edit_move(Editor *editor, Point by, GError **error)
{
    bool goes_on = editor->just_nudged;
    if (selection_is_empty(&editor->selection) ||
        !apply(editor, transform_shift(by), N_("Nudge"), error))
        return selection_is_empty(&editor->selection);
    if (goes_on)
        document_merge_last(editor->document);
    editor->just_nudged = true;
    return true;
}

static Box selected_bounds(const Editor *editor)
{
    Box bounds = selection_bounds(&editor->selection, document_committed(editor->document));
    return box_is_empty(bounds) ? box_around((Vec){0, 0}, 0) : bounds;
}

/* On the grid, so that what was on it stays on it through quarter turns and doublings. */
static Point pivot(const Editor *editor)
{
    Box bounds = selected_bounds(editor);
    if (editor->selection.thing)
        return point_from_vec(bounds.min);
    Coord step = MIN(editor_grid(editor), scale_round_step(box_extent(bounds) / 2));
    Vec centre = vec_scale(box_centre(bounds), 1 / coord_to_units(step));
    return (Point){llrint(centre.x) * step, llrint(centre.y) * step};
}

bool edit_rotate(Editor *editor, double degrees, GError **error)
{
    Vec turn = vec_from_heading(degrees);
    if (fmod(degrees, 90) == 0)
        turn = (Vec){round(turn.x), round(turn.y)};
    return apply(editor, (Transform){pivot(editor), {0, 0}, turn.x, -turn.y, turn.y, turn.x},
                 N_("Rotate"), error);
}

bool edit_scale(Editor *editor, double factor, GError **error)
{
    if (factor <= 0)
        return error_set(error, DEDALE_ERROR_INPUT, "The factor must be above 0.");
    return apply(editor, (Transform){.centre = pivot(editor), .xx = factor, .yy = factor},
                 N_("Scale"), error);
}

bool edit_mirror(Editor *editor, bool left_for_right, GError **error)
{
    Box bounds = selected_bounds(editor);
    Point sum = point_add(point_from_vec(bounds.min), point_from_vec(bounds.max));
    return apply(editor,
                 left_for_right ? (Transform){.shift.x = sum.x, .xx = -1, .yy = 1}
                                : (Transform){.shift.y = sum.y, .xx = 1, .yy = -1},
                 N_("Mirror"), error);
}

typedef struct {
    int (*reshape)(Level *level, const WallId *ids, int count);
    const char *refusal; /* if that changes nothing */
    Level *level;
    const Selection *selection;
} Reshaping;

static bool run_reshaping(void *data, GError **error)
{
    const Reshaping *task = data;
    return task->reshape(task->level, selection_walls(task->selection),
                         selection_count(task->selection)) > 0 ||
           error_set(error, DEDALE_ERROR_INPUT, "%s", task->refusal);
}

static bool reshape_selection(Editor *editor, Reshaping task, const char *doing, const char *name,
                              GError **error)
{
    g_autoptr(Level) level = begin(editor);
    g_auto(Selection) selection = selection_copy(&editor->selection);
    task.level = level;
    task.selection = &selection;
    return chore_run_for_step(editor, (Chore){doing, run_reshaping, &task}, error) &&
           editor_commit(editor, g_steal_pointer(&level), name);
}

bool edit_split(Editor *editor, GError **error)
{
    WallId first_new = document_committed(editor->document)->next_id;
    Reshaping task = {.reshape = reshape_halve,
                      .refusal = _("Select walls that are long enough to split.")};
    if (!reshape_selection(editor, task, N_("Splitting"), N_("Split"), error))
        return false;
    editor_select_from(editor, first_new, true);
    return true;
}

bool edit_join(Editor *editor, GError **error)
{
    Reshaping task = {
        .reshape = reshape_join,
        .refusal = _("Select walls of one colour that go on from each other in a straight line.")};
    return reshape_selection(editor, task, N_("Joining"), N_("Join"), error);
}

void edit_set_height(Editor *editor, Coord height)
{
    if (height == editor_level(editor)->height)
        return;
    Level *level = begin(editor);
    level->height = height;
    editor_commit(editor, level, N_("Set Height"));
}

static void set_start(Level *level, Vec at)
{
    level->has_start = true;
    level->start = point_clamp(point_from_vec(at));
}

void edit_start_here(Editor *editor)
{
    if (!editor->observer_placed)
        return;
    const Walker *player = observer_walker(&editor->observer);
    Pose pose = walker_pose(player);
    Stage stage = stage_at_rest(editor->world);
    Level *level = begin(editor);
    level->start_lift = coord_from_units(body_standing(&stage, pose.at, player->body.z).z -
                                         body_standing(&stage, pose.at, -INFINITY).z);
    set_start(level, pose.at);
    level->heading = coord_from_units(round(pose.heading * 10) / 10);
    editor_commit(editor, level, N_("Set Start"));
}

void edit_repair(Editor *editor, const Problem *problems, int count)
{
    Level *level = begin(editor);
    problems_repair(level, problems, count);
    /* Moving the start takes the tree, which must be of this very level. */
    if (count > 0 && problems[0].kind == PROBLEM_START_IN_WALL &&
        editor->world->level == editor_level(editor))
        set_start(level, start_pose(editor->world).at);
    editor_commit(editor, level, N_("Repair"));
}

bool edit_wall_details(Editor *editor, void (*change)(WallDetail *detail, const void *data),
                       const void *data, const char *name, GError **error)
{
    gesture_cancel(editor);
    g_autoptr(Level) level = level_copy(editor_level(editor));
    bool changed = false;
    for (int i = 0; i < selection_count(&editor->selection); i++) {
        Wall wall = *level_find(level, selection_wall(&editor->selection, i));
        WallDetail detail = *wall_detail(level, &wall);
        change(&detail, data);
        detail.key = wall_detail_opens(&detail) ? detail.key : KEY_NONE;
        if (!wall_detail_is_upright(&detail))
            return error_set(error, DEDALE_ERROR_INPUT, "A wall’s top must be above its bottom.");
        if (wall_details_equal(&detail, wall_detail(level, &wall)))
            continue;
        wall.detail = level_add_detail(level, &detail);
        level_set_wall(level, wall);
        changed = true;
    }
    return !changed || editor_commit(editor, g_steal_pointer(&level), name);
}
