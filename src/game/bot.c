#include "dedale/game/bot.h"

#include "dedale/physics/ray.h"

/* Walks, which take about a twentieth of a second. */
enum { MOST_EFFORT = 12000 };

/* In heights of a wall. */
#define DANGER 3.0

typedef struct {
    const GameState *state;
    int player;
    bool may_go_back;
} Wish;

static bool is_prize(int thing, const void *data)
{
    const Wish *wish = data;
    return game_is_prize(wish->state, wish->player, thing);
}

static bool is_way_on(int thing, const void *data)
{
    const Wish *wish = data;
    return level_thing(wish->state->atlas->world->level, thing)->kind == THING_EXIT &&
           wish->state->done[thing] == wish->may_go_back;
}

static GArray *find(Wish wish, bool (*wanted)(int thing, const void *data))
{
    const Player *player = &wish.state->players[wish.player];
    return route_find(wish.state->atlas, (Seeker){GAIT_BOLD, player->keys, false},
                      player->walker.body, (Quest){NULL, wanted, &wish, MOST_EFFORT}, NULL);
}

GArray *bot_find_way(const GameState *state, int player)
{
    bool may_leave = state->treasures_left == 0 && state->rules == RULES_HUNT;
    GArray *route = may_leave ? find((Wish){state, player, false}, is_way_on) : NULL;
    route = route ? route : find((Wish){state, player, false}, is_prize);
    return route || !may_leave ? route : find((Wish){state, player, true}, is_way_on);
}

static const Robot *find_threat(const GameState *state, const Walker *walker)
{
    const World *world = state->atlas->world;
    Stage stage = machinery_stage(&state->machinery, world, 0);
    const Robot *threat = NULL;
    double nearest = DANGER * world->scale.height;
    for (const Robot *robot = state->robots; robot < state->robots + state->robot_count; robot++) {
        double distance = vec_distance(robot->body.at, walker->body.at);
        if (robot->is_known && robot->stunned < GAME_TICKS_PER_SECOND && distance < nearest &&
            ray_is_clear(&stage, walker->body.at, walker_eye(walker, world), robot->body.at,
                         robot->body.z + world_eye_height(world))) {
            nearest = distance;
            threat = robot;
        }
    }
    return threat;
}

GameCommand bot_command(Bot *bot, const GameState *state)
{
    const Player *player = &state->players[bot->player];
    const World *world = state->atlas->world;
    /* Being caught takes it back to the start. */
    if (vec_distance(player->walker.body.at, bot->pilot.last.at) > world->scale.speed / 10)
        pilot_clear(&bot->pilot);
    if (!bot->pilot.route && --bot->rest <= 0) {
        pilot_set(&bot->pilot, bot_find_way(state, bot->player));
        bot->rest = bot->pilot.route ? 0 : 2 * GAME_TICKS_PER_SECOND;
    }
    const Robot *threat = find_threat(state, &player->walker);
    GameCommand command = pilot_command(&bot->pilot, &player->walker, world);
    if (!threat)
        return command;
    return (GameCommand){
        .turn = remainder(vec_heading(vec_sub(threat->body.at, player->walker.body.at)) -
                              player->walker.heading,
                          360),
        .fire = true};
}
