/* Following a route with ordinary commands. */
#pragma once

#include "dedale/game/walker.h"
#include "dedale/physics/route.h"

typedef struct {
    GArray *route; /* of Waypoint; NULL once it has arrived, or has given up */
    guint next;
    int stalls; /* ticks without headway */
    Waypoint last;
} Pilot;

/* Takes the route, which may be NULL. */
void pilot_set(Pilot *pilot, GArray *route);
void pilot_clear(Pilot *pilot);

/* For the next tick. */
GameCommand pilot_command(Pilot *pilot, const Walker *walker, const World *world);
