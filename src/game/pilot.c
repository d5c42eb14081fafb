#include "dedale/game/pilot.h"

#define DEGREES_PER_TICK 4.5

/* In ticks. */
enum { MOST_STALLS = 300 };

void pilot_set(Pilot *pilot, GArray *route)
{
    pilot_clear(pilot);
    *pilot = (Pilot){.route = route};
}

void pilot_clear(Pilot *pilot)
{
    g_clear_pointer(&pilot->route, g_array_unref);
}

/* With that turn in place of its own, and still going the same way. */
static GameCommand command_turned(GameCommand command, double turn)
{
    Vec wish = {command.forward, command.left}, ahead = vec_from_heading(turn - command.turn);
    command.forward = vec_dot(ahead, wish);
    command.left = vec_cross(ahead, wish);
    command.turn = turn;
    return command;
}

/* It may be on a lift that has yet to take it there. */
static bool is_at(const Pilot *pilot, const Body *body, const World *world)
{
    const Waypoint *point = &g_array_index(pilot->route, Waypoint, pilot->next);
    return vec_distance(body->at, point->at) <
               world->scale.radius * (pilot->stalls > 1 ? 0.5 : 0.02) &&
           fabs(body->z - point->z) < BODY_STEP * world->scale.height / 2;
}

GameCommand pilot_command(Pilot *pilot, const Walker *walker, const World *world)
{
    const Body *body = &walker->body;
    double stride = world->scale.speed / GAME_TICKS_PER_SECOND;
    bool moves = vec_distance(body->at, pilot->last.at) > stride / 10 ||
                 (body->z != pilot->last.z && !body->airborne);
    pilot->stalls = moves ? 0 : pilot->stalls + 1;
    pilot->last = (Waypoint){body->at, body->z, false};
    while (pilot->route && pilot->next < pilot->route->len && is_at(pilot, body, world))
        pilot->next++;
    if (!pilot->route || pilot->next == pilot->route->len || pilot->stalls > MOST_STALLS) {
        pilot_clear(pilot);
        return (GameCommand){0};
    }
    const Waypoint *point = &g_array_index(pilot->route, Waypoint, pilot->next);
    Vec way = vec_sub(point->at, body->at);
    double turn =
        vec_length(way) > stride / 100 ? remainder(vec_heading(way) - walker->heading, 360) : 0;
    GameCommand straight = {.forward = MIN(vec_length(way) / stride, 1),
                            .turn = turn,
                            .use = pilot->stalls > 1,
                            .jump = point->jumps && pilot->stalls > 1};
    return command_turned(straight, CLAMP(turn, -DEGREES_PER_TICK, DEGREES_PER_TICK));
}
