/* A level compiled for use. Nothing changes it, so any thread may read it.
 *
 * Rendering and physics ask it for heights, and never assume them. */
#pragma once

#include "dedale/bsp/build.h"
#include "dedale/level/scale.h"

typedef struct {
    Level *level;
    BspTree *tree; /* its segments are the level's walls, in order */
    Segment *segments;
    LevelScale scale;
    BspOptions options; /* that built it */
    double build_ms;
} World;

/* What stands on a fragment. */
typedef struct {
    double bottom, top;
    Colour colour;
} Face;

/* The heights between which a body or an eye is among the walls. */
typedef struct {
    double floor, top;
} Storey;

/* `scale` is given, and not derived anew, so that editing walls does not change how the rest look.
 */
World *world_compile(const Level *level, LevelScale scale, BspOptions options, GError **error);
void world_free(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

static inline const Wall *world_wall(const World *world, int fragment)
{
    return level_wall(world->level, world->tree->fragments[fragment].segment);
}

static inline Storey world_storey(const World *world)
{
    return (Storey){0, world->scale.height};
}

static inline Face world_face(const World *world, int fragment)
{
    Storey storey = world_storey(world);
    return (Face){storey.floor, storey.top, wall_colour(world_wall(world, fragment))};
}

/* The z of a standing body's eye. */
static inline double world_eye_height(const World *world)
{
    Storey storey = world_storey(world);
    return (storey.floor + storey.top) / 2;
}
