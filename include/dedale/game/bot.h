/* A player that plays by itself, through ordinary commands. */
#pragma once

#include "dedale/game/game.h"
#include "dedale/game/pilot.h"

typedef struct {
    int player;
    Pilot pilot;
    int rest; /* ticks before it looks for a way again */
} Bot;

/* To the nearest treasure or key, or when none is needed to an exit. NULL if it finds none. */
GArray *bot_find_way(const GameState *state, int player);

GameCommand bot_command(Bot *bot, const GameState *state);
