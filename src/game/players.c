#include "players.h"

#include "dedale/physics/ray.h"

enum { TREASURE_POINTS = 100, ZAP_POINTS = 25, LIFE_POINTS = 250 };

/* In ticks. */
enum { SHIELD_TIME = 180, ROBOT_STUN = 300, PLAYER_STUN = 90 };

/* In heights of a wall: how far the zapper reaches, and by how much it may miss at that distance.
 */
#define ZAP_RANGE 10.0
#define ZAP_SPREAD 0.5

void player_tell(Player *player, News news, KeyColour key)
{
    player->news = news;
    player->news_key = key;
    player->news_time = GAME_NEWS_TIME;
}

/* In a match they take the level's places for players in turn. */
void player_place(GameState *state, int index)
{
    const World *world = state->atlas->world;
    Stage stage = machinery_stage(&state->machinery, world, 0);
    Player *player = &state->players[index];
    int count = level_count_things(world->level, THING_PLAYER) + 1;
    int turn = state->rules == RULES_MATCH ? (index + state->round - 1) % count : 0;
    player->walker = state->start;
    player->shield = SHIELD_TIME;
    player->is_in_exit = true;
    for (int i = 0; turn > 0; i++) {
        const Figure *figure = world_figure(world, i);
        if (level_thing(world->level, i)->kind == THING_PLAYER && --turn == 0)
            player->walker = walker_standing(&stage, (Pose){figure->at, figure->heading},
                                             stage_foot(&stage, figure));
    }
}

bool game_is_prize(const GameState *state, int player, int thing)
{
    const Thing *prize = level_thing(state->atlas->world->level, thing);
    return prize->kind == THING_KEY ? !(state->players[player].keys >> prize->key & 1)
                                    : prize->kind == THING_TREASURE && !state->done[thing];
}

static bool can_see(const Stage *stage, const Walker *walker, Vec at, double foot)
{
    return ray_is_clear(stage, walker->body.at, walker_eye(walker, stage->world), at,
                        foot + world_eye_height(stage->world) * 0.7);
}

static void pick_up(GameState *state, Player *player, int index)
{
    const Thing *thing = level_thing(state->atlas->world->level, index);
    if (thing->kind == THING_KEY) {
        player->keys |= 1U << thing->key;
        player_tell(player, NEWS_KEY, thing->key);
        return;
    }
    state->done[index] = true;
    state->treasures_left--;
    player->score += TREASURE_POINTS;
    player_tell(player, state->treasures_left > 0 ? NEWS_TREASURE : NEWS_LAST_TREASURE, KEY_NONE);
}

static void win(GameState *state, Player *player)
{
    state->outcome = OUTCOME_WON;
    player->score += LIFE_POINTS * player->lives;
}

static void enter_exit(GameState *state, Player *player, int thing)
{
    state->exit = thing;
    if (!game_exit_is_open(state, thing))
        player_tell(player, NEWS_EXIT_SHUT, KEY_NONE);
    else if (level_thing(state->atlas->world->level, thing)->text)
        state->outcome = OUTCOME_LEFT;
    else
        win(state, player);
}

void player_touch_things(GameState *state, const Stage *stage, int index)
{
    const Level *level = stage->world->level;
    Player *player = &state->players[index];
    const Body *body = &player->walker.body;
    int exit = BSP_NONE, exits = 0, were_left = state->treasures_left;
    for (int i = 0; i < level_thing_count(level); i++) {
        bool is_exit = level_thing(level, i)->kind == THING_EXIT;
        const Figure *figure = world_figure(stage->world, i);
        exits += is_exit;
        if (!(is_exit || game_is_prize(state, index, i)) ||
            !route_touches(stage, body->at, body->z, i) ||
            !can_see(stage, &player->walker, figure->at, stage_foot(stage, figure)))
            continue;
        if (is_exit)
            exit = i;
        else
            pick_up(state, player, i);
    }
    bool has_opened =
        exit != BSP_NONE && were_left > 0 && state->treasures_left == 0 && !state->done[exit];
    if (state->rules == RULES_HUNT && exit != BSP_NONE && (!player->is_in_exit || has_opened))
        enter_exit(state, player, exit);
    else if (state->rules == RULES_HUNT && exits == 0 && state->treasures > 0 &&
             state->treasures_left == 0)
        win(state, player);
    player->is_in_exit &= exit != BSP_NONE;
}

/* Returns whether a body is in the line of fire and nearer than `range`, which it then shortens. */
static bool is_hit(const Stage *stage, const Walker *shooter, const Body *target, double *range)
{
    Vec to = vec_sub(target->at, shooter->body.at), ahead = vec_from_heading(shooter->heading);
    double depth = vec_dot(to, ahead);
    if (depth <= 0 || depth >= *range ||
        fabs(vec_cross(ahead, to)) >
            1.5 * stage->world->scale.radius + depth * ZAP_SPREAD / ZAP_RANGE ||
        !can_see(stage, shooter, target->at, target->z))
        return false;
    *range = depth;
    return true;
}

void player_fire(GameState *state, const Stage *stage, int index)
{
    Player *shooter = &state->players[index], *rival = NULL;
    Robot *robot = NULL;
    double range = ZAP_RANGE * stage->world->scale.height;
    shooter->reload = GAME_RELOAD;
    for (Robot *each = state->robots; each < state->robots + state->robot_count; each++)
        robot =
            each->stunned < ROBOT_STUN / 2 && is_hit(stage, &shooter->walker, &each->body, &range)
                ? each
                : robot;
    for (Player *each = state->players; each < state->players + GAME_MOST_PLAYERS; each++)
        rival = player_is_open_to_harm(each) &&
                        is_hit(stage, &shooter->walker, &each->walker.body, &range)
                    ? each
                    : rival;
    if (rival) {
        rival->stunned = PLAYER_STUN;
        rival->shield = PLAYER_STUN + SHIELD_TIME;
        shooter->score += ZAP_POINTS;
        player_tell(rival, NEWS_ZAPPED, KEY_NONE);
    } else if (robot) {
        robot->stunned = ROBOT_STUN;
    }
}

void player_catch(GameState *state, int index)
{
    Player *player = &state->players[index];
    player_tell(player, NEWS_CAUGHT, KEY_NONE);
    if (state->rules == RULES_HUNT && --player->lives == 0)
        state->outcome = OUTCOME_LOST;
    else
        player_place(state, index);
}
