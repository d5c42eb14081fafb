/* The game's map: what has been seen so far, or all of it with what the robots see and plan. */
#include "game_parts.h"

#include "dedale/base/words.h"
#include "dedale/bsp/walk.h"
#include "dedale/game/cast.h"
#include "dedale/physics/ray.h"
#include "marks.h"

enum { CONE_RAYS = 24, MOST_MINDS = 24, MOST_PORTALS = 3000 };

#define CORNER_SIDE 190.0
#define CORNER_HEIGHTS 11.0
#define WHOLE_HEIGHTS 30.0

static const Rgb ALARM = {1, 0.35, 0.3};

static Vec pixel_of(const Viewport *view, Vec at)
{
    Vec pixel = viewport_to_pixel(view, at);
    return (Vec){CLAMP(pixel.x, -1e4, 1e4), CLAMP(pixel.y, -1e4, 1e4)};
}

static void draw_fragment(const Screen *screen, const Viewport *view, int fragment)
{
    const World *world = screen->state->atlas->world;
    const BspFragment *part = &world->tree->fragments[fragment];
    if (!box_overlaps(box_between(part->from, part->to), viewport_box(view, 2)))
        return;
    const Wall *wall = world_wall(world, fragment);
    const WallDetail *detail =
        wall ? wall_detail(world->level, wall) : &(WallDetail){.kind = WALL_TRIM};
    bool is_solid =
        detail->kind == WALL_SOLID || detail->kind == WALL_SECRET || detail->key != KEY_NONE;
    pen_segment(screen->cr, view, part->from, part->to);
    pen_stroke(screen->cr,
               detail->key != KEY_NONE ? colour_to_rgb(key_colour(detail->key)) : SCREEN_INK,
               is_solid ? 0.9 : 0.35, detail->key != KEY_NONE ? 4 : 2);
}

static void draw_mind(const Screen *screen, const Viewport *view, const Robot *robot)
{
    cairo_t *cr = screen->cr;
    const Stage *stage = &screen->sight->stage;
    Vec from = robot->body.at, centre = pixel_of(view, from);
    cairo_move_to(cr, centre.x, centre.y);
    for (int i = -CONE_RAYS; i <= CONE_RAYS && robot->stunned == 0; i++) {
        Ray ray = {from, vec_from_heading(robot->heading + ROBOT_FIELD * i / CONE_RAYS),
                   robot->body.z + world_eye_height(stage->world), 0,
                   ROBOT_SIGHT * stage->world->scale.height};
        Vec end = pixel_of(
            view, vec_step(from, ray.direction, MIN(ray_cast(stage, ray).distance, ray.length)));
        cairo_line_to(cr, end.x, end.y);
    }
    pen_fill(cr, robot->quarry != BSP_NONE ? ALARM : SCREEN_GOLD, 0.22);
    for (int i = 0; i < robot->plan_length; from = robot->plan[i++]) {
        pen_segment(cr, view, from, robot->plan[i]);
        pen_circle(cr, pixel_of(view, robot->plan[i]), 2);
    }
    pen_stroke(cr, ALARM, 1, 1.5);
}

typedef struct {
    const Screen *screen;
    const Viewport *view;
    int portals;
} Survey;

static bool is_in_view(const BspNode *top, void *survey)
{
    return box_overlaps(top->bounds, viewport_box(((Survey *)survey)->view, 2));
}

/* Its walls, and the openings of the cells beside it. */
static bool draw_node(const BspNode *node, G_GNUC_UNUSED Side side, void *data)
{
    Survey *survey = data;
    const Atlas *atlas = survey->screen->state->atlas;
    const BspPortals *portals = atlas->portals;
    for (int i = 0; i < node->fragment_count; i++)
        draw_fragment(survey->screen, survey->view, node->first_fragment + i);
    int cell = bsp_cell_number((BspCell){(int)(node - atlas->world->tree->nodes), SIDE_FRONT});
    for (int i = portals->cell_start[cell]; i < portals->cell_start[cell + 2];
         i++, survey->portals++) {
        const BspPortal *portal = bsp_portal(portals, portals->by_cell[i]);
        if (portal->cover_count == 0)
            pen_segment(survey->screen->cr, survey->view, portal->from, portal->to);
    }
    pen_stroke(survey->screen->cr, (Rgb){0.4, 0.7, 1}, 0.25, 1);
    return survey->portals < MOST_PORTALS;
}

static void draw_minds(const Screen *screen, const Viewport *view)
{
    const GameState *state = screen->state;
    bsp_tree_walk(state->atlas->world->tree, point_from_vec(screen->sight->camera.pose.at),
                  BSP_NEAR_TO_FAR, (BspVisitor){is_in_view, draw_node, &(Survey){screen, view, 0}});
    for (int i = 0, drawn = 0; i < state->robot_count && drawn < MOST_MINDS; i++) {
        const Robot *robot = &state->robots[i];
        if (!robot->is_known || !box_contains(viewport_box(view, 0), robot->body.at))
            continue;
        draw_mind(screen, view, robot);
        mark_draw(screen->cr,
                  &(Thing){.kind = THING_ROBOT, .heading = coord_from_units(robot->heading)},
                  pixel_of(view, robot->body.at), 6);
        drawn++;
    }
    g_autoptr(PangoLayout) type = pen_type_new(screen->cr, 16, false);
    pen_badge(screen->cr, type, _("The tree’s cells, and what the robots see and plan"),
              (Vec){view->width / 2.0, 20}, SCREEN_SLATE, 1);
}

static void draw_things(const Screen *screen, const Viewport *view, bool all)
{
    const GameState *state = screen->state;
    const Level *level = state->atlas->world->level;
    const bool *seen = play_trail(screen->play)->has_thing;
    for (int i = 0; i < level_thing_count(level); i++) {
        const Thing *thing = level_thing(level, i);
        bool matters = game_is_prize(state, play_self(screen->play), i) ||
                       (thing->kind == THING_EXIT && state->rules == RULES_HUNT);
        if (matters && (all || seen[i]) &&
            box_contains(viewport_box(view, 8), point_to_vec(thing->at)))
            mark_draw(screen->cr, thing, pixel_of(view, point_to_vec(thing->at)), 6);
    }
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        Pose pose = i == play_self(screen->play) ? screen->sight->camera.pose
                                                 : walker_pose(&state->players[i].walker);
        if (state->players[i].is_present)
            mark_draw_player(screen->cr, (Pose){pixel_of(view, pose.at), pose.heading},
                             i == play_self(screen->play) ? 9 : 7,
                             colour_to_rgb(cast_player_colour(i)));
    }
}

/* A level that fits is shown whole, and a larger one round the player. */
static Viewport view_of(const Screen *screen, Vec size, double heights)
{
    const World *world = screen->state->atlas->world;
    Viewport view = {screen->sight->camera.pose.at, size.y / heights / world->scale.height,
                     (int)size.x, (int)size.y},
             whole = view;
    if (screen->play->chart != CHART_CORNER && world->tree->node_count > 0)
        viewport_fit(
            &whole,
            box_union(world->tree->nodes[0].bounds, box_around(view.centre, world->scale.height)),
            44);
    return whole.zoom > view.zoom ? whole : view;
}

void screen_draw_chart(const Screen *screen)
{
    cairo_t *cr = screen->cr;
    const Play *play = screen->play;
    bool is_small = play->chart == CHART_CORNER;
    Vec size = is_small ? (Vec){CORNER_SIDE, CORNER_SIDE} : vec_sub(screen->size, (Vec){32, 88});
    Viewport view = view_of(screen, size, is_small ? CORNER_HEIGHTS : WHOLE_HEIGHTS);
    cairo_save(cr);
    cairo_translate(cr, screen->size.x - size.x - 16, is_small ? 16 : 72);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    cairo_clip(cr);
    pen_colour(cr, SCREEN_SLATE, is_small ? 0.62 : 0.85);
    cairo_paint(cr);
    const GArray *seen = play_trail(play)->fragments;
    for (guint i = 0; play->chart != CHART_MINDS && i < seen->len; i++)
        draw_fragment(screen, &view, g_array_index(seen, int, i));
    if (play->chart == CHART_MINDS)
        draw_minds(screen, &view);
    mark_draw_route(cr, &view, play->guide != GUIDE_NONE ? play->bot.pilot.route : NULL);
    draw_things(screen, &view, play->chart == CHART_MINDS);
    cairo_restore(cr);
}
