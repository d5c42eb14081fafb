/* A level compiled for use. Nothing changes it, so any thread may read it.
 *
 * Rendering and physics ask it for heights, and never assume them. */
#pragma once

#include "dedale/bsp/build.h"
#include "dedale/level/looks.h"
#include "dedale/level/scale.h"

/* What a surface is covered with. */
typedef struct {
    const Asset *asset; /* or NULL for the colour alone */
    Colour colour;      /* also what the painter shows */
} Material;

/* A floor or a ceiling. */
typedef struct {
    double z;
    Material material;
    bool is_sky; /* then nothing is drawn there, and `z` is only above all that is */
} Flat;

/* Open air between two of the world's flats. */
typedef struct {
    int floor, ceiling;
} Space;

/* The colours of distance. */
typedef struct {
    const Asset *panorama; /* or NULL */
    Rgb zenith, horizon, fog;
    double fog_distance;
} Air;

typedef struct {
    Level *level;
    BspTree *tree; /* its segments are the level's walls, in order */
    Segment *segments;
    LevelScale scale;
    BspOptions options; /* that built it */
    double build_ms;
    Flat flats[2];
    Space space;
} World;

/* What stands on a fragment, seen from one side. */
typedef struct {
    double bottom, top;
    Material material;
} Face;

/* `scale` is given, and not derived anew, so that editing walls does not change how the rest look.
 */
World *world_compile(const Level *level, LevelScale scale, BspOptions options, GError **error);
void world_free(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

static inline const Wall *world_wall(const World *world, int fragment)
{
    return level_wall(world->level, world->tree->fragments[fragment].segment);
}

static inline Colour world_colour(const World *world, int fragment)
{
    return wall_colour(world->level, world_wall(world, fragment));
}

/* What shows in a place of a level, where `own` is said. */
Material world_material(const Level *level, LookPlace place, Look own);

Face world_face(const World *world, const Wall *wall, Side side);
Air world_air(const World *world);

/* The z of a standing body's eye. */
static inline double world_eye_height(const World *world)
{
    return world->scale.height / 2;
}
