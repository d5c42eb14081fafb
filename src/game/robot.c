#include "players.h"

#include "dedale/physics/ray.h"

/* In heights of a wall. */
#define HEARING 1.3
#define SCENT 14.0
#define LONGEST_ROAM 5.0

/* In radii of a body. */
#define GRASP 2.4

#define DEGREES_PER_TURN 24.0

/* A search is costly, so one robot a tick may make one, of so many walks. */
enum { MOST_EFFORT = 120, STALE_AFTER_TURNS = 6, MOST_STALLS = 12, ROAMING_TRIES = 3 };

typedef struct {
    GameState *state;
    const Stage *stage;
    bool may_search;
} Turn;

Robot robot_new(const Stage *stage, int thing)
{
    const Figure *figure = world_figure(stage->world, thing);
    Body body = walker_standing(stage, (Pose){figure->at, 0}, stage_foot(stage, figure)).body;
    return (Robot){.thing = thing,
                   .body = body,
                   .before = {body.at, body.z, false},
                   .heading = figure->heading,
                   .is_known = true,
                   .quarry = BSP_NONE,
                   .stop = 1};
}

Waypoint robot_place(const GameState *state, int index, double lag)
{
    const Robot *robot = &state->robots[index];
    double share = ((double)((state->tick + index) % ROBOT_TURN) + lag) / ROBOT_TURN;
    return (Waypoint){vec_mix(robot->before.at, robot->body.at, share),
                      robot->before.z + (robot->body.z - robot->before.z) * share, false};
}

static bool sees(const Stage *stage, const Robot *robot, const Walker *walker)
{
    Vec to = vec_sub(walker->body.at, robot->body.at);
    double distance = vec_length(to), height = stage->world->scale.height;
    if (distance > ROBOT_SIGHT * height)
        return false;
    bool is_ahead = fabs(remainder(vec_heading(to) - robot->heading, 360)) < ROBOT_FIELD;
    return (is_ahead || distance < HEARING * height) &&
           ray_is_clear(stage, robot->body.at, robot->body.z + world_eye_height(stage->world),
                        walker->body.at, walker_eye(walker, stage->world));
}

/* Catches whoever it touches, and returns the nearest player that it would go after. */
static int look(const Turn *turn, const Robot *robot, Habit habit)
{
    const LevelScale *scale = &turn->stage->world->scale;
    double nearest = SCENT * scale->height;
    int quarry = BSP_NONE;
    for (int i = 0; i < GAME_MOST_PLAYERS && turn->state->outcome == OUTCOME_NONE; i++) {
        const Player *player = &turn->state->players[i];
        if (!player_is_open_to_harm(player))
            continue;
        double distance = vec_distance(player->walker.body.at, robot->body.at);
        bool touches = distance < GRASP * scale->radius &&
                       fabs(player->walker.body.z - robot->body.z) < scale->height / 2;
        if (touches && sees(turn->stage, robot, &player->walker)) {
            player_catch(turn->state, i);
        } else if (distance < nearest &&
                   (habit == HABIT_HUNT ||
                    (habit == HABIT_PATROL && sees(turn->stage, robot, &player->walker)))) {
            nearest = distance;
            quarry = i;
        }
    }
    return quarry;
}

/* Returns whether it found the way. One that is too long to find is begun, as far as seems best. */
static bool plan_way(Turn *turn, Robot *robot, Waypoint goal)
{
    g_autoptr(Search) search =
        search_new(turn->state->atlas, (Seeker){.is_robot = true}, robot->body, &goal);
    search_set_limit(search, MOST_EFFORT, NULL);
    Reached best = *search_next(search);
    for (const Reached *place; !best.is_goal && (place = search_next(search));) {
        if (place->is_goal ||
            vec_distance(place->point.at, goal.at) < vec_distance(best.point.at, goal.at))
            best = *place;
    }
    turn->may_search = search_effort(search) <= 1;
    g_autoptr(GArray) route = search_route(search, &best);
    robot->plan_length = MIN((int)route->len - 1, ROBOT_LONGEST_PLAN);
    for (int i = 0; i < robot->plan_length; i++)
        robot->plan[i] = g_array_index(route, Waypoint, i + 1).at;
    robot->plan_age = 0;
    return best.is_goal;
}

/* To a way out of the cell that it is entering, or failing that anywhere. */
static void roam(const Turn *turn, Robot *robot)
{
    GameState *state = turn->state;
    const LevelScale *scale = &turn->stage->world->scale;
    Vec at = robot->body.at, ahead = vec_step(at, vec_from_heading(robot->heading), scale->radius);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    atlas_list_cell(state->atlas, atlas_cell_at(state->atlas, ahead), numbers);
    for (int tries = 1; tries <= ROAMING_TRIES && robot->plan_length == 0; tries++) {
        Vec way =
            vec_scale(vec_from_heading(random_between(&state->random, 0, 360)), 2 * scale->height);
        if (tries < ROAMING_TRIES && numbers->len > 0)
            way = vec_sub(
                atlas_landmark(
                    state->atlas,
                    g_array_index(numbers, int, random_below(&state->random, (int)numbers->len)))
                    .at,
                at);
        Body body = robot->body;
        stride_to(turn->stage, &body,
                  vec_step(at, vec_unit(way), MIN(vec_length(way), LONGEST_ROAM * scale->height)),
                  GAIT_CAREFUL);
        robot->plan[0] = body.at;
        robot->plan_length = vec_distance(body.at, at) > 2 * scale->radius;
    }
}

static void plan(Turn *turn, Robot *robot, const Thing *thing)
{
    bool is_stale = robot->plan_length == 0 || ++robot->plan_age > STALE_AFTER_TURNS;
    bool has_round = thing->stop_count > 0;
    if (robot->quarry != BSP_NONE && is_stale && turn->may_search) {
        const Body *body = &turn->state->players[robot->quarry].walker.body;
        plan_way(turn, robot, (Waypoint){body->at, body->z, false});
    } else if (has_round && robot->plan_length == 0) {
        if (!turn->may_search)
            return;
        Vec stop = point_to_vec(level_stop(turn->stage->world->level, thing, robot->stop));
        bool is_there = vec_distance(stop, robot->body.at) < 2 * turn->stage->world->scale.radius;
        if (is_there ||
            (!plan_way(turn, robot, (Waypoint){stop, NAN, false}) && robot->plan_length == 0))
            robot->stop = (robot->stop + 1) % (thing->stop_count + 1);
        if (is_there)
            return;
    }
    if (robot->plan_length == 0)
        roam(turn, robot);
}

static void stride(const Stage *stage, Robot *robot, double pace)
{
    const World *world = stage->world;
    Vec way = vec_sub(robot->plan[0], robot->body.at);
    double left = vec_length(way),
           length = MIN(pace * world->scale.speed * ROBOT_TURN / GAME_TICKS_PER_SECOND, left);
    body_slide(stage, &robot->body, vec_scale(vec_unit(way), length));
    double turn = left > 0 ? remainder(vec_heading(way) - robot->heading, 360) : 0;
    robot->heading =
        heading_wrap(robot->heading + CLAMP(turn, -DEGREES_PER_TURN, DEGREES_PER_TURN));
    double still_left = vec_distance(robot->plan[0], robot->body.at);
    robot->stalls = left - still_left < length / 10 ? robot->stalls + 1 : 0;
    if (still_left < world->scale.radius / 20 ||
        (robot->stalls > 0 && still_left < world->scale.radius))
        memmove(robot->plan, robot->plan + 1, sizeof(Vec) * (size_t)--robot->plan_length);
    if (robot->stalls > MOST_STALLS)
        robot->plan_length = robot->stalls = 0;
}

static void take_turn(Turn *turn, Robot *robot)
{
    static const double paces[] = {[HABIT_WANDER] = 0.35, [HABIT_PATROL] = 0.4, [HABIT_HUNT] = 0.5};
    const World *world = turn->stage->world;
    const Thing *thing = level_thing(world->level, robot->thing);
    robot->before = (Waypoint){robot->body.at, robot->body.z, false};
    robot->stunned = MAX(robot->stunned - ROBOT_TURN, 0);
    robot->quarry = robot->stunned == 0 ? look(turn, robot, thing->habit) : BSP_NONE;
    if (robot->stunned == 0)
        plan(turn, robot, thing);
    if (robot->stunned == 0 && robot->plan_length > 0)
        stride(turn->stage, robot, paces[thing->habit] * (robot->quarry != BSP_NONE ? 1.3 : 1));
    if (level_has_relief(world->level))
        robot->body.z = MAX(body_footing(turn->stage, &robot->body).floor,
                            robot->body.z - BODY_STEP * world->scale.height);
}

/* The first to have its turn changes, so that each in time gets to search. */
void robots_tick(GameState *state, const Stage *stage)
{
    Turn turn = {state, stage, true};
    int first = state->robot_count > 0 ? random_below(&state->random, state->robot_count) : 0;
    for (int i = 0; i < state->robot_count; i++) {
        int index = (first + i) % state->robot_count;
        if ((state->tick + index) % ROBOT_TURN == 0)
            take_turn(&turn, &state->robots[index]);
    }
}
