#include "dedale/game/game.h"

static void mix(Random *hash, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        hash->state = random_next(hash) ^ bits;
    }
}

#define MIX(hash, ...) mix(hash, (double[]){__VA_ARGS__}, G_N_ELEMENTS(((double[]){__VA_ARGS__})))

uint64_t game_hash(const GameState *state, const World *world)
{
    Random hash = state->random;
    MIX(&hash, (double)state->tick, state->outcome, state->round, state->clock);
    for (const Player *player = state->players; player < state->players + GAME_MOST_PLAYERS;
         player++) {
        const Walker *walker = &player->walker;
        MIX(&hash, player->is_present, walker->body.at.x, walker->body.at.y, walker->body.z,
            walker->body.stoop, walker->heading, walker->climb, player->score, player->lives,
            player->keys, player->reload, player->shield, player->stunned);
    }
    for (const Robot *robot = state->robots; robot && robot < state->robots + state->robot_count;
         robot++)
        MIX(&hash, robot->body.at.x, robot->body.at.y, robot->body.z, robot->heading,
            robot->stunned, robot->quarry, robot->stop, robot->plan_length);
    mix(&hash, state->machinery.progress, (size_t)state->machinery.count);
    for (int i = 0; state->done && i < level_thing_count(world->level); i++)
        MIX(&hash, state->done[i]);
    return random_next(&hash);
}
