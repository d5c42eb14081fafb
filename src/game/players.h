/* What players do besides moving, and what befalls them. */
#pragma once

#include "dedale/game/game.h"

void player_tell(Player *player, News news, KeyColour key);
void player_place(GameState *state, int index);
void player_touch_things(GameState *state, const Stage *stage, int index);
void player_fire(GameState *state, const Stage *stage, int index);
void player_catch(GameState *state, int index);
