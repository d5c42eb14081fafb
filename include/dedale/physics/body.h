/* An upright cylinder among the walls, the floors and the ceilings. */
#pragma once

#include "dedale/world/stage.h"

/* As shares of the walls' height. */
#define BODY_HEIGHT 0.68
#define BODY_STEP 0.3

typedef struct {
    Vec at;
    double z;     /* of its feet */
    double stoop; /* the share of its height by which it is crouching */
    bool airborne;
} Body;

/* What it stands on and what is over it, anywhere within its radius. */
typedef struct {
    double floor, ceiling;
    int mover; /* that floor's, or BSP_NONE */
} Footing;

static inline double body_height(const World *world, const Body *body)
{
    return BODY_HEIGHT * world->scale.height * (1 - body->stoop);
}

Footing body_footing(const Stage *stage, const Body *body);

static inline bool body_fits(const World *world, const Body *body, Footing footing)
{
    return footing.ceiling - MAX(footing.floor, body->z) >= body_height(world, body) * (1 - 1e-9);
}

/* Standing on the highest floor that has room and is no more than a step above `z`; or else on the
 * lowest that has room. */
Body body_standing(const Stage *stage, Vec at, double z);

/* Moves it by `wish`, sliding along what it cannot step onto or pass under. It never crosses a
 * wall, however long the move. A body in a gap too narrow for it makes itself thinner. */
void body_slide(const Stage *stage, Body *body, Vec wish);

/* A place near by where it has room, or as much as can be had without crossing a wall. */
Vec body_nudge_clear(const Stage *stage, Body body);

/* Whether it touches nothing, and has room to stand. */
bool body_is_clear(const Stage *stage, Body body);
