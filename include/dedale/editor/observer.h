/* The person walking in the maze: the game's fixed ticks, played out in real time. */
#pragma once

#include "dedale/game/game.h"
#include "dedale/game/pilot.h"
#include "dedale/render/camera.h"

typedef struct {
    GameState state;
    Walker before; /* the last tick */
    double lag;    /* the share of a tick that has passed since */
    Pilot pilot;   /* which has the controls while it has a route, until any is touched */
} Observer;

static inline Walker *observer_walker(const Observer *observer)
{
    return (Walker *)&observer->state.players[0].walker;
}

/* On the floor that is under `z`, clear of the walls; or, if they are flying, just there. */
void observer_place(Observer *observer, const World *world, Pose pose, double z);

/* Adds some seconds to a lag, and takes from it the ticks that are due. */
int observer_ticks_due(double *lag, double seconds);

/* Plays the ticks that fall in the next `seconds`, and returns how many there were. */
int observer_advance(Observer *observer, const World *world, GameCommand command, double seconds);

/* Between the last two ticks, so that motion is even at any frame rate. */
Pose observer_pose(const Observer *observer);
Camera observer_camera(const Observer *observer, const World *world, int width, int height);

/* Whether the last tick changed nothing. */
bool observer_is_still(const Observer *observer);
