/* Doors and lifts. They work by themselves for whoever comes near, and stop rather than press on
 * anyone. A locked door needs its key, and a secret one a push. */
#pragma once

#include "dedale/game/walker.h"

typedef struct {
    bool is_bound_out; /* it is going away from its rest, or is there */
    bool has_served;   /* whoever is on the lift has had their ride */
    int wait;          /* ticks */
} Drive;

typedef struct {
    int count; /* the world's number of movers */
    double *progress;
    Drive *drives;
    bool is_busy; /* something moved, or waited to, in the last tick */
} Machinery;

/* All at rest. */
Machinery machinery_new(const World *world);
void machinery_clear(Machinery *machinery);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Machinery, machinery_clear)

typedef struct {
    Body body;
    unsigned keys;
    bool uses;       /* pushes a secret wall, or asks a lift for another ride */
    KeyColour lacks; /* is set at a door that stays locked */
} Visitor;

void machinery_tick(Machinery *machinery, const World *world, Visitor *visitors, int count);

/* As it is once someone has stood for a while with their feet there: the doors near by open, and a
 * lift that they are over at their height. */
void machinery_settle(Machinery *machinery, const World *world, Vec at, double z);

static inline Stage machinery_stage(const Machinery *machinery, const World *world, double seconds)
{
    return (Stage){world, machinery->progress, seconds};
}
