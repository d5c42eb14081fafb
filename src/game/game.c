#include "dedale/game/game.h"

GameState game_begin(const World *world, Walker player)
{
    GameState state = {.player = player, .machinery = machinery_new(world)};
    machinery_settle(&state.machinery, world, player.body.at, player.body.z);
    return state;
}

void game_clear(GameState *state)
{
    machinery_clear(&state->machinery);
}

void game_tick(GameState *state, const World *world, GameCommand command)
{
    machinery_tick(&state->machinery, world, &state->player.body, !state->player.flying);
    Stage stage = machinery_stage(&state->machinery, world, 0);
    walker_tick(&state->player, &stage, command);
    state->tick++;
}
