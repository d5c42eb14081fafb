/* A world at one moment, with its doors and lifts where they then are. */
#pragma once

#include "dedale/world/world.h"

typedef struct {
    const World *world;
    const double *progress; /* of each mover, from 0 to 1; NULL if all are at rest */
    double seconds;         /* the clock of animations and lights */
} Stage;

static inline Stage stage_at_rest(const World *world)
{
    return (Stage){.world = world};
}

/* How far a mover is from where the level has it. 0 for BSP_NONE. */
static inline double stage_offset(const Stage *stage, int index)
{
    if (index == BSP_NONE)
        return 0;
    const Mover *mover = world_mover(stage->world, index);
    return mover->rest + (stage->progress ? stage->progress[index] * mover->travel : 0);
}

static inline Plane stage_plane(const Stage *stage, int index)
{
    const Flat *flat = world_flat(stage->world, index);
    return (Plane){flat->plane.z + stage_offset(stage, flat->mover), flat->plane.slope};
}

double stage_brightness(const Stage *stage, Light light);

/* The highest space whose floor is at most `z`, or else the lowest. */
const Space *stage_space_at(const Stage *stage, int stack, Vec at, double z);

static inline double stage_foot(const Stage *stage, const Figure *figure)
{
    return figure->floor + figure->lift + stage_offset(stage, figure->mover);
}

/* The lift that stands a thing at a height. */
static inline Coord stage_lift_to(const Stage *stage, Point at, double z)
{
    Figure lowest = world_figure_of(stage->world, &(Thing){.at = at});
    return coord_from_units(z - stage_foot(stage, &lowest));
}

/* An upright surface, seen from one side. */
typedef struct {
    double bottom, top; /* it reaches no further than these */
    Material material;
    Vec anchor; /* of its texture's top left corner: how far to the right, and how high */
} Face;

/* From where to where a wall stands, with nothing else filled in. */
Face stage_wall_extent(const Stage *stage, const Border *border);

typedef enum { TIER_AIR, TIER_FACE, TIER_VEIL, TIER_SKY } TierKind;

/* One layer of what a border shows. It goes down from the one before. */
typedef struct {
    TierKind kind;
    Plane bottom;        /* the last has none */
    const Space *beyond; /* the air's or the veil's; NULL if it is the same as on the near side */
    Face face;
} Tier;

enum { STAGE_MOST_TIERS = 2 * WORLD_MOST_SPACES + 4 };

/* What is seen of a border from one side of its node; returns how many tiers. In a `cutaway` the
 * topmost ceilings are left off, as they are for an eye that is above them. */
int stage_tiers(const Stage *stage, const Border *border, Side side, bool cutaway,
                Tier tiers[STAGE_MOST_TIERS]);
