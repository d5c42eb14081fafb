/* What one player sees of a game's things, robots and other players. */
#pragma once

#include "dedale/game/game.h"

Colour cast_player_colour(int player);

/* A new GArray of Figure, as they are `lag` of a tick after the last. */
GArray *cast_figures(const GameState *state, int viewer, double lag);
