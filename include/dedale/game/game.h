/* The simulation: a fixed step with no clock and no I/O, so that the window, scripts and tests all
 * get the same result from the same commands. */
#pragma once

#include "dedale/game/machinery.h"

typedef struct {
    int64_t tick;
    Walker player;
    Machinery machinery;
} GameState;

GameState game_begin(const World *world, Walker player);
void game_clear(GameState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GameState, game_clear)

void game_tick(GameState *state, const World *world, GameCommand command);
