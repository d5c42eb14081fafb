/* The person walking in the maze: the game's fixed ticks, played out in real time. */
#pragma once

#include "dedale/game/game.h"

typedef struct {
    GameState state;
    Pose before; /* the last tick */
    double lag;  /* the share of a tick that has passed since */
} Observer;

void observer_place(Observer *observer, Pose pose);

/* Turns at once, to the left, as the mouse does. */
void observer_turn(Observer *observer, double degrees);

/* Plays the ticks that fall in the next `seconds`, and returns how many there were. */
int observer_advance(Observer *observer, const World *world, GameCommand command, double seconds);

/* Between the last two ticks, so that motion is even at any frame rate. */
Pose observer_pose(const Observer *observer);

/* Whether the last tick changed nothing. */
bool observer_is_still(const Observer *observer);
