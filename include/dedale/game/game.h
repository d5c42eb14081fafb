/* The simulation: a fixed step with no clock and no I/O, so that the window, scripts and tests all
 * get the same result from the same commands. */
#pragma once

#include "dedale/world/world.h"

enum { GAME_TICKS_PER_SECOND = 60 };

/* What the player asks for during one tick. */
typedef struct {
    double forward, left; /* from -1 to 1 */
    double steer;         /* from -1 to 1: the share of full turning speed, to the left */
    double turn;          /* further degrees to the left, all at once */
    bool run;
} GameCommand;

typedef struct {
    int64_t tick;
    Pose player;
} GameState;

void game_tick(GameState *state, const World *world, GameCommand command);
