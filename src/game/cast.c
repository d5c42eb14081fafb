#include "dedale/game/cast.h"

static const Wash SHUT = {{0.25, 0.25, 0.28}, 0.75}, STUNNED = {{0.3, 0.6, 1}, 0.6},
                  ANGRY = {{1, 0.15, 0.1}, 0.35};

Colour cast_player_colour(int player)
{
    static const Colour colours[GAME_MOST_PLAYERS] = {
        0xf5a623, 0x3d9bff, 0x3ecf6a, 0xf0508c, 0xa878f8, 0x28d0d0, 0xf85840, 0xd8e030,
        0xffffff, 0xb87848, 0xffa8d0, 0x189078, 0x9cc8ff, 0xc838d8, 0xb8f0a0, 0x888898};
    return COLOUR(colours[player]);
}

static void add_moving(GArray *figures, Figure figure, Waypoint place, double heading)
{
    figure.at = place.at;
    figure.floor = 0;
    figure.lift = place.z;
    figure.mover = BSP_NONE;
    figure.heading = heading;
    g_array_append_val(figures, figure);
}

static void add_things(GArray *figures, const GameState *state, int viewer)
{
    const World *world = state->atlas->world;
    Vec eye = state->players[viewer].walker.body.at;
    for (int i = 0; i < level_thing_count(world->level); i++) {
        const Thing *thing = level_thing(world->level, i);
        Figure figure = *world_figure(world, i);
        bool shows =
            thing_is_sought(thing) ? game_is_prize(state, viewer, i) : thing->kind != THING_ROBOT;
        if (thing->kind == THING_EXIT) {
            shows = state->rules == RULES_HUNT &&
                    vec_distance(eye, figure.at) > 2 * world->scale.radius;
            figure.is_still = !game_exit_is_open(state, i);
            figure.wash = figure.is_still ? SHUT : figure.wash;
        }
        if (shows)
            g_array_append_val(figures, figure);
    }
}

GArray *cast_figures(const GameState *state, int viewer, double lag)
{
    const World *world = state->atlas->world;
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(Figure));
    add_things(figures, state, viewer);
    for (int i = 0; i < state->robot_count; i++) {
        const Robot *robot = &state->robots[i];
        Figure figure = *world_figure(world, robot->thing);
        figure.is_still = robot->stunned > 0;
        figure.wash = robot->quarry != BSP_NONE ? ANGRY : figure.wash;
        figure.wash = robot->stunned > 0 ? STUNNED : figure.wash;
        if (robot->is_known)
            add_moving(figures, figure, robot_place(state, i, lag), robot->heading);
    }
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        const Player *player = &state->players[i];
        const Body *body = &player->walker.body;
        if (!player->is_present || i == viewer ||
            vec_distance(body->at, state->players[viewer].walker.body.at) < world->scale.radius)
            continue;
        Figure figure = world_figure_of(world, &(Thing){.kind = THING_PLAYER});
        figure.size = vec_scale(figure.size, 1 - body->stoop);
        figure.wash =
            player->stunned > 0 ? STUNNED : (Wash){colour_to_rgb(cast_player_colour(i)), 0.45};
        add_moving(figures, figure, (Waypoint){body->at, body->z, false}, player->walker.heading);
    }
    return figures;
}
