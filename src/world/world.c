#include "dedale/world/world.h"

#include "dedale/level/pins.h"
#include "dressing.h"

static BspPin *pins_by_index(const Level *level)
{
    BspPin *pins = g_new(BspPin, level->pins->len);
    for (int i = 0; i < (int)level->pins->len; i++) {
        const Pin *pin = pins_at(level, i);
        pins[i] = (BspPin){level_index_of(level, pin->wall), pin->front, pin->back};
    }
    return pins;
}

World *world_compile(const Level *level, LevelScale scale, BspOptions options, GError **error)
{
    g_autofree Segment *segments = level_segments(level);
    g_autofree BspPin *pins = pins_by_index(level);
    options.pins = pins;
    gint64 began = g_get_monotonic_time();
    BspTree *tree = bsp_tree_build(segments, level->wall_count, options, error);
    if (!tree)
        return NULL;
    World *world = g_new(World, 1);
    options.progress = NULL;
    options.pins = NULL;
    *world = (World){level_ref(level),
                     tree,
                     g_steal_pointer(&segments),
                     scale,
                     options,
                     (double)(g_get_monotonic_time() - began) / 1000,
                     {dressing_floor(level), dressing_ceiling(level, scale.height)},
                     {0, 1}};
    return world;
}

void world_free(World *world)
{
    if (!world)
        return;
    level_unref(world->level);
    bsp_tree_free(world->tree);
    g_free(world->segments);
    g_free(world);
}
