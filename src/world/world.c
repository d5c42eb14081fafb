#include "dedale/world/world.h"

#include "borders.h"
#include "dedale/level/pins.h"

static BspPin *pins_by_index(const Level *level)
{
    BspPin *pins = g_new(BspPin, level->pins->len);
    for (int i = 0; i < (int)level->pins->len; i++) {
        const Pin *pin = pins_at(level, i);
        pins[i] = (BspPin){level_index_of(level, pin->wall), pin->front, pin->back};
    }
    return pins;
}

static void measure_heights(World *world)
{
    for (int i = 0; i < (int)world->flats->len; i++) {
        world->lowest = MIN(world->lowest, world_flat(world, i)->low);
        world->highest = MAX(world->highest, world_flat(world, i)->high);
    }
    for (guint i = 0; i < world->level->details->len; i++)
        world->highest = MAX(world->highest,
                             maybe_or(g_array_index(world->level->details, WallDetail, i).top, 0));
    Flat *abyss =
        &g_array_index(world->flats, Flat, world_top_space(world, STACK_VOID)->floor.flat);
    abyss->plane.z = abyss->low = abyss->high = world->lowest;
}

static bool build_tree(World *world, int count, BspOptions options, GError **error)
{
    g_autofree BspPin *pins = pins_by_index(world->level);
    options.pins = pins;
    gint64 began = g_get_monotonic_time();
    world->tree = bsp_tree_build(world->segments, count, options, error);
    world->build_ms = (double)(g_get_monotonic_time() - began) / 1000;
    for (int i = 0;
         world->tree && count > world->level->wall_count && i < world->tree->fragment_count; i++)
        world->tree->fragments[i].is_edge =
            world->tree->fragments[i].segment >= world->level->wall_count;
    return world->tree != NULL;
}

World *world_compile(const Level *level, LevelScale scale, BspOptions options, GError **error)
{
    bool has_regions = level_region_count(level) > 0;
    g_auto(Outlines) outlines = has_regions ? outlines_new(level) : (Outlines){0};
    int count = has_regions ? (int)outlines.segments->len : level->wall_count;
    g_autoptr(World) world = g_atomic_rc_box_new(World);
    *world = (World){.level = level_ref(level),
                     .segments = has_regions ? g_array_steal(outlines.segments, NULL)
                                             : level_segments(level),
                     .scale = scale,
                     .options = options,
                     .flats = g_array_new(FALSE, FALSE, sizeof(Flat)),
                     .spaces = g_array_new(FALSE, FALSE, sizeof(Space)),
                     .stacks = g_array_new(FALSE, FALSE, sizeof(Stack)),
                     .movers = g_array_new(FALSE, FALSE, sizeof(Mover)),
                     .figures = g_array_new(FALSE, FALSE, sizeof(Figure)),
                     .obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle))};
    world->options.progress = NULL;
    g_autoptr(Stacker) stacker = stacker_new(world);
    if (!build_tree(world, count, options, error))
        return NULL;
    /* A search that is cancelled still gives a tree, and that is to be used. */
    const Progress *progress = progress_is_cancelled(options.progress) ? NULL : options.progress;
    if (has_regions && !borders_find(world, stacker, &outlines, progress, error))
        return NULL;
    measure_heights(world);
    world_place_things(world, level);
    return g_steal_pointer(&world);
}

static void clear_world(void *data)
{
    World *world = data;
    g_array_unref(world->figures);
    g_array_unref(world->obstacles);
    level_unref(world->level);
    bsp_tree_free(world->tree);
    g_array_unref(world->flats);
    g_array_unref(world->spaces);
    g_array_unref(world->stacks);
    g_array_unref(world->movers);
    g_clear_pointer(&world->borders, g_array_unref);
    g_free(world->segments);
    g_free(world->cell_stacks);
    g_free(world->border_start);
}

World *world_ref(const World *world)
{
    return g_atomic_rc_box_acquire((World *)world);
}

void world_unref(World *world)
{
    if (world)
        g_atomic_rc_box_release_full(world, clear_world);
}

int world_stack_at(const World *world, Point point)
{
    return world->cell_stacks
               ? world->cell_stacks[bsp_cell_number(bsp_tree_locate(world->tree, point))]
               : STACK_PLAIN;
}

static int compare_with_wall(const void *wall, const void *mover)
{
    int other = ((const Mover *)mover)->wall;
    return other == BSP_NONE ? -1 : *(const int *)wall - other;
}

int world_mover_of_wall(const World *world, int wall)
{
    const Mover *found = world->movers->len > 0
                             ? bsearch(&wall, world->movers->data, world->movers->len,
                                       sizeof(Mover), compare_with_wall)
                             : NULL;
    return found ? (int)(found - world_mover(world, 0)) : BSP_NONE;
}
