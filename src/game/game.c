#include "players.h"

enum { PAUSE_BETWEEN_ROUNDS = 6 * GAME_TICKS_PER_SECOND };

GameState game_stroll(const World *world, Walker walker)
{
    GameState state = {.players = {{.is_present = true, .walker = walker, .keys = ALL_KEYS}},
                       .machinery = machinery_new(world)};
    machinery_settle(&state.machinery, world, walker.body.at, walker.body.z);
    return state;
}

static void begin_round(GameState *state)
{
    const World *world = state->atlas->world;
    Stage stage = stage_at_rest(world);
    machinery_clear(&state->machinery);
    state->machinery = machinery_new(world);
    state->round++;
    state->clock = state->robot_count = 0;
    state->outcome = OUTCOME_NONE;
    state->treasures_left = state->treasures;
    for (int i = 0; i < level_thing_count(world->level); i++) {
        state->done[i] = false;
        if (level_thing(world->level, i)->kind == THING_ROBOT &&
            state->robot_count < GAME_MOST_ROBOTS)
            state->robots[state->robot_count++] = robot_new(&stage, i);
    }
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        int wins = state->players[i].wins;
        if (state->players[i].is_present)
            game_join(state, i);
        state->players[i].wins = wins;
    }
}

GameState game_begin(const Atlas *atlas, Rules rules, uint64_t seed)
{
    const Level *level = atlas->world->level;
    GameState state = {
        .rules = rules,
        .atlas = atlas,
        .random = {seed},
        .start = walker_at_start(atlas->world),
        .players = {{.is_present = rules == RULES_HUNT}},

        .robots =
            g_new(Robot, (guint)MIN(level_count_things(level, THING_ROBOT), GAME_MOST_ROBOTS) + 1),
        .done = g_new(bool, level->things->len),
        .treasures = level_count_things(level, THING_TREASURE)};
    begin_round(&state);
    return state;
}

void game_clear(GameState *state)
{
    machinery_clear(&state->machinery);
    g_clear_pointer(&state->robots, g_free);
    g_clear_pointer(&state->done, g_free);
}

void game_join(GameState *state, int player)
{
    state->players[player] = (Player){.is_present = true, .lives = GAME_LIVES};
    player_place(state, player);
}

void game_move(Player *player, const Stage *stage, GameCommand command)
{
    if (command.is_missing)
        return;
    walker_tick(&player->walker, stage,
                player->stunned > 0 ? (GameCommand){.steer = command.steer, .turn = command.turn}
                                    : command);
    player->stunned = MAX(player->stunned - 1, 0);
}

static void work_machinery(GameState *state, const World *world, const GameCommand *commands)
{
    if (state->machinery.count == 0)
        return;
    g_autofree Visitor *visitors = g_new(Visitor, GAME_MOST_PLAYERS + (guint)state->robot_count);
    Player *who[GAME_MOST_PLAYERS];
    int players = 0;
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        Player *player = who[players] = &state->players[i];
        if (player->is_present && !player->walker.flying)
            visitors[players++] =
                (Visitor){player->walker.body, player->keys, commands[i].use, KEY_NONE};
    }
    for (int i = 0; i < state->robot_count; i++)
        visitors[players + i] = (Visitor){.body = state->robots[i].body};
    machinery_tick(&state->machinery, world, visitors, players + state->robot_count);
    for (int i = 0; i < players; i++) {
        if (visitors[i].lacks != KEY_NONE)
            player_tell(who[i], NEWS_LOCKED, visitors[i].lacks);
    }
}

static void tick_player(GameState *state, const Stage *stage, int index, GameCommand command)
{
    Player *player = &state->players[index];
    game_move(player, stage, command);
    player->reload = MAX(player->reload - 1, 0);
    player->shield = MAX(player->shield - 1, 0);
    player->news_time = MAX(player->news_time - 1, 0);
    if (state->rules == RULES_STROLL || state->outcome != OUTCOME_NONE)
        return;
    if (command.fire && player->reload == 0 && player->stunned == 0)
        player_fire(state, stage, index);
    player_touch_things(state, stage, index);
}

static void end_round(GameState *state)
{
    int best = 1;
    for (int i = 0; i < GAME_MOST_PLAYERS; i++)
        best = MAX(best, state->players[i].is_present ? state->players[i].score : 0);
    for (int i = 0; i < GAME_MOST_PLAYERS; i++)
        state->players[i].wins += state->players[i].score == best;
    state->outcome = OUTCOME_WON;
    state->clock = 0;
}

void game_tick(GameState *state, const World *world, const GameCommand *commands)
{
    state->tick++;
    if (state->rules == RULES_HUNT && state->outcome != OUTCOME_NONE)
        return;
    state->clock += state->clock < G_MAXINT;
    work_machinery(state, world, commands);
    Stage stage = machinery_stage(&state->machinery, world, 0);
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        if (state->players[i].is_present)
            tick_player(state, &stage, i, commands[i]);
    }
    robots_tick(state, &stage);
    if (state->rules != RULES_MATCH)
        return;
    if (state->outcome == OUTCOME_NONE &&
        (state->treasures_left == 0 || state->clock >= GAME_ROUND))
        end_round(state);
    else if (state->outcome != OUTCOME_NONE && state->clock >= PAUSE_BETWEEN_ROUNDS)
        begin_round(state);
}
