#include "dedale/editor/regions.h"

#include "enclosure.h"

#include "dedale/base/words.h"

/* In heights of a wall. */
#define STAIR_RISE 0.15
#define STEEPEST_STAIR 0.25

const Region *regions_selected(const Editor *editor)
{
    return level_find_region(editor_level(editor), editor->selection.region);
}

void regions_select(Editor *editor, int id)
{
    selection_set(&editor->selection, (Spot){0});
    editor->selection.region = id;
    editor_notify(editor, CHANGE_SELECTION);
}

void regions_select_at(Editor *editor, Point at)
{
    const Level *level = editor_level(editor);
    const Region *old = regions_selected(editor);
    int index = old && region_contains(old, at) ? level_region_index(level, old->id)
                                                : level_region_count(level);
    while (--index >= 0 && !region_contains(level_region(level, index), at))
        continue;
    if (index >= 0 || !old || !region_contains(old, at))
        regions_select(editor, index >= 0 ? level_region(level, index)->id : 0);
}

static bool box_holds(Box outer, Box inner)
{
    return box_contains(outer, inner.min) && box_contains(outer, inner.max);
}

/* It goes before the smaller rooms inside it, which it would otherwise wipe out. Returns its id. */
static int add_room(Level *level, GArray *edges)
{
    Region room = {.edges = edges};
    Box bounds = region_bounds(&room);
    int place = level_region_count(level);
    for (int i = place - 1; i >= 0; i--) {
        Box other = region_bounds(level_region(level, i));
        if (level_region(level, i)->kind != REGION_ROOM)
            continue;
        if (box_holds(other, bounds))
            break;
        place = box_holds(bounds, other) ? i : place;
    }
    return level_insert_region(level, place, room);
}

/* Takes the level, and selects the region `last`. */
static bool commit_regions(Editor *editor, Level *level, int last, const char *name, GError **error)
{
    if (level_region_count(level) > LEVEL_REGION_LIMIT) {
        level_unref(level);
        return error_set(error, DEDALE_ERROR_LIMIT, "A level holds %s regions at most.",
                         text_count(LEVEL_REGION_LIMIT).text);
    }
    if (editor_commit(editor, level, name))
        regions_select(editor, last);
    return true;
}

static bool same_edges(const GArray *one, const GArray *other)
{
    return one->len == other->len &&
           memcmp(one->data, other->data, sizeof(Segment) * one->len) == 0;
}

bool regions_fill(Editor *editor, Point inside, GError **error)
{
    g_autoptr(Level) level = level_copy(editor_level(editor));
    g_autoptr(GArray) edges = enclosure_find(level, inside, error);
    if (!edges)
        return false;
    if (edges->len < 3)
        return error_set(error, DEDALE_ERROR_INPUT, "That area is too thin.");
    for (int i = level_region_count(level) - 1; i >= 0; i--) {
        const Region *old = level_region(level, i);
        if (old->kind == REGION_ROOM && same_edges(old->edges, edges)) {
            regions_select(editor, old->id);
            return true;
        }
    }
    int id = add_room(level, edges);
    return commit_regions(editor, g_steal_pointer(&level), id, N_("Make Region"), error);
}

bool regions_draw(Editor *editor, const Point *corners, int count, GError **error)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Segment));
    edges_add_ring(edges, corners, count);
    if (edges->len < 3)
        return error_set(error, DEDALE_ERROR_INPUT, "A region needs three corners or more.");
    Level *level = level_copy(editor_level(editor));
    for (int i = 0; i < count; i++)
        reshape_weld(level, corners[i]);
    return commit_regions(editor, level, add_room(level, edges), N_("Draw Region"), error);
}

void regions_stair(Segment edge, Point far, int steps, int index, Point corners[4])
{
    Vec across = vec_left(vec_unit(segment_vector(&edge)));
    Vec run = vec_scale(across, vec_dot(point_to_vec(point_sub(far, edge.a)), across));
    for (int i = 0; i < 4; i++) {
        Point moved = point_from_vec(vec_scale(run, (double)(index + (i >= 2)) / steps));
        corners[i] = point_clamp(point_add(i == 0 || i == 3 ? edge.a : edge.b, moved));
    }
}

/* Just outside the middle of the stairs' first or last edge. At the top, the highest counts. */
static double floor_beside(const Editor *editor, Segment edge, Point far, bool at_top)
{
    Point corners[4];
    regions_stair(edge, far, 1000, at_top ? 1000 : -1, corners);
    Vec at = segment_middle(&(Segment){corners[0], corners[2]});
    Stage stage = stage_at_rest(editor->world);
    return body_standing(&stage, at, at_top ? INFINITY : -INFINITY).z;
}

bool regions_add_stairs(Editor *editor, Segment edge, Point far, int steps, GError **error)
{
    double low = floor_beside(editor, edge, far, false),
           high = floor_beside(editor, edge, far, true);
    double height = editor->scale.height;
    steps = (int)CLAMP(ceil(fabs(high - low) / (STEEPEST_STAIR * height)) - 1, steps,
                       GESTURE_MOST_SIDES);
    double rise = high != low ? (high - low) / (steps + 1) : MIN(STAIR_RISE, 1.0 / steps) * height;
    int last = 0;
    g_autoptr(Level) level = level_copy(editor_level(editor));
    for (int i = 0; i < steps; i++) {
        Point corners[4];
        regions_stair(edge, far, steps, i, corners);
        g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Segment));
        edges_add_ring(edges, corners, 4);
        if (edges->len < 4)
            return error_set(error, DEDALE_ERROR_INPUT, "Click further from the first step.");
        Region step = {.edges = edges, .floor.z = maybe_units(low + rise * (i + 1))};
        if (look_is_said(level->looks[LOOK_CEILING]))
            step.ceiling.z = maybe_units(low + rise * (i + 1) + editor->scale.height);
        last = level_add_region(level, step);
    }
    return commit_regions(editor, g_steal_pointer(&level), last, N_("Draw Stairs"), error);
}

void regions_change(Editor *editor, Region region, const char *name)
{
    gesture_cancel(editor);
    Level *level = level_copy(editor_level(editor));
    region.moves = region.kind == REGION_ROOM ? region.moves : MOVES_NOT;
    region.travel = region.moves == MOVES_LIFT ? region.travel : 0;
    level_set_region(level, region);
    editor_commit(editor, level, name);
}

void regions_delete_selected(Editor *editor)
{
    if (!regions_selected(editor))
        return;
    gesture_cancel(editor);
    Level *level = level_copy(editor_level(editor));
    level_remove_region(level, editor->selection.region);
    editor_commit(editor, level, N_("Delete Region"));
}

int regions_of_pick(const Editor *editor, Pick pick, bool *is_ceiling)
{
    const World *world = editor->world;
    int count = 0;
    const Space *spaces =
        pick.flat != BSP_NONE
            ? world_spaces(world, world_stack_at(world, point_from_vec(pick.at)), &count)
            : NULL;
    *is_ceiling = false;
    for (int i = 0; i < 2 * count; i++) {
        Bound bound = i % 2 ? spaces[i / 2].ceiling : spaces[i / 2].floor;
        if (bound.flat != pick.flat)
            continue;
        *is_ceiling = i % 2;
        return bound.region != BSP_NONE ? level_region(world->level, bound.region)->id : 0;
    }
    return 0;
}
