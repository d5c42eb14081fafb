#include "dedale/editor/selection.h"

#include "dedale/geom/clip.h"
#include "dedale/level/pins.h"

Spot spot_of_fragment(const World *world, int fragment)
{
    if (fragment == BSP_NONE || !world_wall(world, fragment))
        return (Spot){0};
    return (Spot){world_wall(world, fragment)->id, MAX(world->tree->fragments[fragment].letter, 0)};
}

Spot spot_of_node(const World *world, int node)
{
    if (node == BSP_NONE || bsp_node_is_invented(&world->tree->nodes[node]))
        return (Spot){0};
    return spot_of_fragment(world, world->tree->nodes[node].first_fragment);
}

int spot_fragment(const World *world, Spot spot)
{
    int index = level_index_of(world->level, spot.wall), count;
    if (index < 0)
        return BSP_NONE;
    const int *parts = bsp_tree_fragments_of(world->tree, index, &count);
    return parts[MIN(spot.part, count - 1)];
}

int spot_node(const World *world, Spot spot)
{
    int fragment = spot_fragment(world, spot);
    return fragment == BSP_NONE ? BSP_NONE : world->tree->fragments[fragment].node;
}

Spot spot_on_wall(const World *world, WallId wall, Vec near)
{
    Spot spot = {wall, 0};
    int index = level_index_of(world->level, wall), count;
    if (index < 0)
        return spot;
    const int *parts = bsp_tree_fragments_of(world->tree, index, &count);
    Vec along = segment_vector(&level_wall(world->level, index)->segment);
    while (spot.part < count - 1 &&
           vec_dot(vec_sub(near, world->tree->fragments[parts[spot.part]].to), along) > 0)
        spot.part++;
    return spot;
}

Selection selection_new(void)
{
    return (Selection){.walls = g_array_new(FALSE, FALSE, sizeof(WallId))};
}

Selection selection_copy(const Selection *selection)
{
    Selection copy = *selection;
    copy.walls = g_array_copy(selection->walls);
    return copy;
}

void selection_clear(Selection *selection)
{
    g_clear_pointer(&selection->walls, g_array_unref);
}

/* Where the wall is, or would go. */
static int place_of(const Selection *selection, WallId wall)
{
    int low = 0, high = selection_count(selection);
    while (low < high) {
        int middle = (low + high) / 2;
        if (selection_wall(selection, middle) < wall)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool selection_has(const Selection *selection, WallId wall)
{
    int place = place_of(selection, wall);
    return place < selection_count(selection) && selection_wall(selection, place) == wall;
}

void selection_set(Selection *selection, Spot spot)
{
    g_array_set_size(selection->walls, 0);
    selection->focus = spot;
    selection->region = selection->thing = 0;
    if (spot.wall)
        g_array_append_val(selection->walls, spot.wall);
}

void selection_toggle(Selection *selection, Spot spot)
{
    if (!spot.wall)
        return;
    guint place = (guint)place_of(selection, spot.wall);
    bool had = selection_has(selection, spot.wall);
    selection->region = selection->thing = 0;
    if (had)
        g_array_remove_index(selection->walls, place);
    else
        g_array_insert_val(selection->walls, place, spot.wall);
    selection->focus = had ? (Spot){0} : spot;
}

void selection_add_box(Selection *selection, const Level *level, Box box)
{
    g_autoptr(GArray) old = g_steal_pointer(&selection->walls);
    selection->walls = g_array_new(FALSE, FALSE, sizeof(WallId));
    guint merged = 0;
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        bool had = merged < old->len && g_array_index(old, WallId, merged) == at.wall->id;
        merged += had;
        Vec a = point_to_vec(at.wall->segment.a), b = point_to_vec(at.wall->segment.b);
        if (had || clip_segment(box, &a, &b))
            g_array_append_val(selection->walls, at.wall->id);
    }
}

void selection_add_from(Selection *selection, const Level *level, WallId first)
{
    for (WallId id = first; id < level->next_id; id++)
        g_array_append_val(selection->walls, id);
}

Box selection_bounds(const Selection *selection, const Level *level)
{
    const Region *region = level_find_region(level, selection->region);
    const Thing *thing = level_find_thing(level, selection->thing);
    Box bounds = region ? region_bounds(region) : box_empty();
    bounds = thing ? box_around(point_to_vec(thing->at), 0) : bounds;
    for (int i = 0; i < selection_count(selection); i++)
        bounds = box_union(bounds,
                           segment_box(&level_find(level, selection_wall(selection, i))->segment));
    return bounds;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is that of pins_change_walls
static bool is_selected(WallId *wall, const void *selection)
{
    return selection_has(selection, *wall);
}

static bool is_on_selected_wall(Point point, const Selection *selection, const Level *level)
{
    for (WallCursor at = level_walls_near(level, box_around(point_to_vec(point), 0));
         wall_cursor_next(&at);) {
        if (selection_has(selection, at.wall->id) &&
            (segment_ends_at(&at.wall->segment, point) ||
             reshape_passes_through(&at.wall->segment, point)))
            return true;
    }
    return false;
}

static bool goes_with(const Region *region, const Selection *selection, const Level *level)
{
    for (guint i = 0; i < region->edges->len; i++) {
        if (!is_on_selected_wall(region_edge(region, i)->a, selection, level))
            return false;
    }
    return true;
}

static bool is_everything(const Selection *selection, const Level *level)
{
    return selection_count(selection) == level->wall_count && level->wall_count > 0;
}

/* A picture goes with its wall. */
static bool transform_things(const Selection *selection, const Level *level,
                             const Transform *transform, Level *copy)
{
    for (int i = 0; i < level_thing_count(level); i++) {
        const Thing *thing = level_thing(level, i);
        bool goes =
            thing->id == selection->thing || is_everything(selection, level) ||
            (thing->kind == THING_PICTURE && is_on_selected_wall(thing->at, selection, level));
        if (goes && !transform_thing(transform, copy, *thing))
            return false;
    }
    return true;
}

/* With all the walls, all the rest goes too. */
static bool transform_regions(const Selection *selection, const Level *level,
                              const Transform *transform, Level *copy)
{
    bool is_all = is_everything(selection, level);
    Box bounds = level_region_count(level) > 0 ? selection_bounds(selection, level) : box_empty();
    for (int i = 0; i < level_region_count(level); i++) {
        Region region = *level_region(level, i);
        if (region.id != selection->region && !is_all &&
            !(box_contains(bounds, point_to_vec(region_edge(&region, 0)->a)) &&
              goes_with(&region, selection, level)))
            continue;
        g_autoptr(GArray) edges = region.edges = g_array_copy(region.edges);
        for (guint k = 0; k < edges->len; k++) {
            if (!transform_segment(transform, &g_array_index(edges, Segment, k)))
                return false;
        }
        if (region.floor.rise != 0 || region.ceiling.rise != 0)
            region.towards = transform_heading(transform, region.towards);
        level_set_region(copy, region);
    }
    return transform_things(selection, level, transform, copy);
}

Level *selection_transformed(const Selection *selection, const Level *level,
                             const Transform *transform)
{
    g_autoptr(Level) copy = level_copy(level);
    /* A reflection puts what was in front of a wall behind it. */
    bool reflects = transform->xx * transform->yy < transform->xy * transform->yx;
    for (int i = 0; i < selection_count(selection); i++) {
        Wall wall = *level_find(level, selection_wall(selection, i));
        if (!transform_segment(transform, &wall.segment))
            return NULL;
        level_set_wall(copy, reflects ? level_turn_wall_over(copy, wall) : wall);
    }
    if (reflects)
        pins_change_walls(copy, is_selected, selection);
    return transform_regions(selection, level, transform, copy) ? g_steal_pointer(&copy) : NULL;
}

void selection_prune(Selection *selection, const Level *level)
{
    guint kept = 0;
    for (int i = 0; i < selection_count(selection); i++) {
        if (level_find(level, selection_wall(selection, i)))
            g_array_index(selection->walls, WallId, kept++) = selection_wall(selection, i);
    }
    g_array_set_size(selection->walls, kept);
    if (!level_find_region(level, selection->region))
        selection->region = 0;
    if (!level_find_thing(level, selection->thing))
        selection->thing = 0;
    if (!selection_has(selection, selection->focus.wall))
        selection->focus = (Spot){0};
}
