/* A level compiled for use. Nothing changes it, so any thread may read it.
 *
 * The edges of regions are in the tree too, so each of its cells has one *stack*: the spaces of
 * open air in it, from the lowest up. A level without regions has the same stack everywhere. */
#pragma once

#include "dedale/bsp/build.h"
#include "dedale/level/looks.h"
#include "dedale/level/scale.h"
#include "dedale/level/things.h"

enum { WORLD_MOST_SPACES = 16, WORLD_MOST_OVERLAPS = 256 };

/* What a surface is covered with. */
typedef struct {
    const Asset *asset; /* or NULL for the colour alone */
    Colour colour;      /* also what the painter shows */
} Material;

typedef struct {
    double z; /* above the origin */
    Vec slope;
} Plane;

static inline double plane_at(Plane plane, Vec point)
{
    return plane.z + vec_dot(plane.slope, point);
}

static inline bool plane_is_level(Plane plane)
{
    return plane.slope.x == 0 && plane.slope.y == 0;
}

typedef struct {
    double level;
    Glow glow;
} Light;

/* A floor or a ceiling. Those that are alike in all this are one. */
typedef struct {
    Plane plane;
    double low, high; /* wherever it is, and however it has moved */
    int mover;        /* or BSP_NONE */
    Material material;
    Light light;
    bool is_sky; /* then it stops nothing, and its height is that of the walls under it */
} Flat;

/* One end of a space. */
typedef struct {
    int flat;
    int region; /* the index of the one that put it there, or BSP_NONE */
    Look sides; /* of the solid that is behind it */
} Bound;

typedef struct {
    Bound floor, ceiling;
    bool is_top;
} Space;

typedef struct {
    int first, count; /* among the spaces */
} Stack;

/* The first is the level's own. The second is solid, and its one space is for views from above. */
enum { STACK_PLAIN, STACK_VOID };

/* A stretch of a node's line on which there is a wall, or where one stack gives way to another. */
typedef struct {
    Vec from, to;
    int fragment;
    int stacks[2]; /* in front of the node, and behind it */
    bool is_step;  /* the second kind; the walls in the same place come before it */
} Border;

/* A door or a lift. */
typedef struct {
    Moves kind;
    Box box;
    double z;            /* of the floor there, as the level has it */
    double rest, travel; /* how far it is from where the level has it, and how far it goes */
    int wall;            /* its index, if it is one; or BSP_NONE */
    KeyColour key;
    bool is_secret;
} Mover;

/* A picture that stands and faces the eye, or that hangs and faces its heading. */
typedef struct {
    int thing; /* its index, or BSP_NONE */
    const Asset *asset;
    Vec at, size;
    double heading;
    double floor, lift; /* its foot is at their sum, */
    int mover;          /* and goes with this; or BSP_NONE */
    bool is_hung, is_still;
    Wash wash;
    const char *caption; /* or NULL */
} Figure;

/* An upright cylinder that is in the way. */
typedef struct {
    Vec at;
    double radius, bottom, top;
} Obstacle;

/* The colours of distance. */
typedef struct {
    const Asset *panorama; /* or NULL */
    Rgb zenith, horizon, fog;
    double fog_distance;
} Air;

typedef struct {
    Level *level;
    BspTree *tree; /* its segments are the level's walls, in order, and then the regions' edges */
    Segment *segments;
    LevelScale scale;
    BspOptions options; /* that built it */
    double build_ms;

    GArray *flats, *spaces, *stacks;
    GArray *movers; /* the walls first, in order */
    double lowest, highest;

    GArray *figures;   /* one for each thing */
    GArray *obstacles; /* by x */
    double widest_obstacle;

    /* Without regions these are NULL, and each fragment is a border. */
    int *cell_stacks; /* by bsp_cell_number */
    GArray *borders;
    int *border_start; /* for each node, and after the last */
} World;

/* `scale` is given, and not derived anew, so that editing walls does not change how the rest look.
 */
World *world_compile(const Level *level, LevelScale scale, BspOptions options, GError **error);
World *world_ref(const World *world);
void world_unref(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_unref)

/* For a world that nobody else has yet: takes a copy of its level with other things in it. */
void world_place_things(World *world, const Level *level);
Figure world_figure_of(const World *world, const Thing *thing);

static inline const Figure *world_figure(const World *world, int thing)
{
    return &g_array_index(world->figures, Figure, thing);
}

/* Those whose x is near enough for them to be within reach. */
const Obstacle *world_obstacles_near(const World *world, Vec at, double reach, int *count);

/* NULL for the edge of a region. */
static inline const Wall *world_wall(const World *world, int fragment)
{
    const BspFragment *part = &world->tree->fragments[fragment];
    return part->is_edge ? NULL : level_wall(world->level, part->segment);
}

/* From 1; 0 for the edge of a region. */
static inline int world_wall_number(const World *world, int fragment)
{
    return world->tree->fragments[fragment].is_edge ? 0
                                                    : world->tree->fragments[fragment].segment + 1;
}

static inline Colour world_colour(const World *world, int fragment)
{
    const Wall *wall = world_wall(world, fragment);
    return wall ? wall_colour(world->level, wall) : COLOUR_GREY;
}

static inline const Flat *world_flat(const World *world, int index)
{
    return &g_array_index(world->flats, Flat, index);
}

static inline const Mover *world_mover(const World *world, int index)
{
    return &g_array_index(world->movers, Mover, index);
}

/* From the lowest up. There is at least one. */
static inline const Space *world_spaces(const World *world, int stack, int *count)
{
    Stack spaces = g_array_index(world->stacks, Stack, stack);
    *count = spaces.count;
    return &g_array_index(world->spaces, Space, spaces.first);
}

static inline const Space *world_top_space(const World *world, int stack)
{
    int count;
    const Space *spaces = world_spaces(world, stack, &count);
    return &spaces[count - 1];
}

int world_stack_at(const World *world, Point point);

/* A node's borders are from its own first up to the next node's. */
static inline int world_first_border(const World *world, const BspNode *node)
{
    return world->borders ? world->border_start[node - world->tree->nodes] : node->first_fragment;
}

static inline int world_end_border(const World *world, const BspNode *node)
{
    return world->borders ? world->border_start[node - world->tree->nodes + 1]
                          : node->first_fragment + node->fragment_count;
}

/* As it would be without regions. */
static inline Border world_plain_border(const World *world, int fragment)
{
    const BspFragment *part = &world->tree->fragments[fragment];
    return (Border){part->from, part->to, fragment, {STACK_PLAIN, STACK_PLAIN}, false};
}

static inline Border world_border(const World *world, int index)
{
    return world->borders ? g_array_index(world->borders, Border, index)
                          : world_plain_border(world, index);
}

/* BSP_NONE if the wall of that index is no door. */
int world_mover_of_wall(const World *world, int wall);

/* What shows in a place of a level, where `own` is said. */
Material world_material(const Level *level, LookPlace place, Look own);

Air world_air(const World *world);

/* Of a standing body's eye, above its feet. */
static inline double world_eye_height(const World *world)
{
    return world->scale.height / 2;
}
