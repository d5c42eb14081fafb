#include "dedale/world/world.h"

World *world_compile(const Level *level, LevelScale scale, BspOptions options, GError **error)
{
    g_autofree Segment *segments = level_segments(level);
    gint64 began = g_get_monotonic_time();
    BspTree *tree = bsp_tree_build(segments, level->wall_count, options, error);
    if (!tree)
        return NULL;
    World *world = g_new(World, 1);
    options.progress = NULL;
    *world = (World){level_ref(level), tree, scale, options,
                     (double)(g_get_monotonic_time() - began) / 1000};
    return world;
}

void world_free(World *world)
{
    if (!world)
        return;
    level_unref(world->level);
    bsp_tree_free(world->tree);
    g_free(world);
}
