/* The simulation: a fixed step with no clock and no I/O, so that the window, scripts, tests and the
 * server all get the same result from the same commands. */
#pragma once

#include "dedale/game/machinery.h"
#include "dedale/game/robot.h"

enum { GAME_MOST_PLAYERS = 16, GAME_MOST_ROBOTS = 2000, GAME_LIVES = 3 };

/* In ticks. */
enum { GAME_RELOAD = 24, GAME_NEWS_TIME = 150, GAME_ROUND = 5 * 60 * GAME_TICKS_PER_SECOND };

typedef enum {
    RULES_STROLL, /* things are only scenery, and no door is locked */
    RULES_HUNT,   /* every treasure and then an exit, on a few lives */
    RULES_MATCH,  /* rounds, in which players race for the treasures and zap each other */
} Rules;

/* What has just happened to a player. */
typedef enum {
    NEWS_NONE,
    NEWS_TREASURE,
    NEWS_LAST_TREASURE,
    NEWS_KEY,
    NEWS_LOCKED,
    NEWS_EXIT_SHUT,
    NEWS_CAUGHT,
    NEWS_ZAPPED,
    NEWS_KINDS
} News;

typedef struct {
    bool is_present;
    Walker walker;
    int score, lives, wins;
    unsigned keys;               /* a bit for each KeyColour */
    int reload, shield, stunned; /* ticks that are left of each */
    bool is_in_exit;             /* since they came out of it */
    News news;
    KeyColour news_key;
    int news_time;
} Player;

typedef enum { OUTCOME_NONE, OUTCOME_LEFT, OUTCOME_WON, OUTCOME_LOST } Outcome;

struct GameState {
    Rules rules;
    const Atlas *atlas; /* the caller's; NULL for a stroll */
    int64_t tick;
    Random random;
    Walker start;
    Player players[GAME_MOST_PLAYERS];
    Machinery machinery;
    Robot *robots;
    int robot_count;

    bool *done; /* for each thing: a treasure is taken, or an exit is open whatever is left */
    int treasures, treasures_left;

    Outcome outcome;
    int exit;  /* the thing by which the level was left */
    int round; /* of a match, from 1 */
    int clock; /* ticks since the round or the pause after it began */
};

/* Both with one player, but for a match, which has none until they join. */
GameState game_stroll(const World *world, Walker walker);
GameState game_begin(const Atlas *atlas, Rules rules, uint64_t seed);
void game_clear(GameState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GameState, game_clear)

void game_join(GameState *state, int player);

/* `commands` has one for each player, up to the last who is present. */
void game_tick(GameState *state, const World *world, const GameCommand *commands);

/* The part of a tick that moves one player, which is all that a client can foresee. */
void game_move(Player *player, const Stage *stage, GameCommand command);

/* Of all that decides what happens next. */
uint64_t game_hash(const GameState *state, const World *world);

static inline bool game_exit_is_open(const GameState *state, int thing)
{
    return state->treasures_left == 0 || state->done[thing];
}

/* Whether that player has yet to pick it up. */
bool game_is_prize(const GameState *state, int player, int thing);

static inline bool player_is_open_to_harm(const Player *player)
{
    return player->is_present && player->shield == 0;
}
