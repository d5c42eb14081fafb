#include "dedale/physics/stride.h"

#include "footing.h"

/* In radii of a body. */
#define NEAR_ENOUGH 1.1
#define PACE 0.5
#define LEAST_GAIN 0.06

/* In heights of a wall, and less than a real jump. */
#define SURE_JUMP 0.4

enum { MOST_PACES = 4000 };

typedef struct {
    Vec at;
    double reach;
} Disc;

static void note_distance(G_GNUC_UNUSED const Border *border, Vec point, void *data)
{
    Disc *open = data;
    open->reach = vec_distance(point, open->at);
}

/* How far a body can go in any direction, up to `most`, before it touches anything at all. */
static double open_ground(const World *world, Vec at, double most)
{
    Disc open = {at, most + world->scale.radius};
    footing_visit_borders(world, at, &open.reach, note_distance, &open);
    int count;
    const Obstacle *near = world_obstacles_near(world, at, open.reach, &count);
    for (int i = 0; i < count; i++)
        open.reach = MIN(open.reach, vec_distance(near[i].at, at) - near[i].radius);
    return open.reach - world->scale.radius;
}

/* Puts it on its floor. Returns whether that is far below. */
static bool land(const Stage *stage, Body *body)
{
    double floor = level_has_relief(stage->world->level) ? body_footing(stage, body).floor : 0;
    bool drops = body->z - floor > BODY_STEP * stage->world->scale.height;
    *body = (Body){.at = body->at, .z = floor};
    return drops;
}

/* Where a jump would take a body that is stopped, if that is any further. */
static bool jump(const Stage *stage, Body *body, Vec way)
{
    const World *world = stage->world;
    Body flying = *body;
    flying.z = MIN(body->z + SURE_JUMP * world->scale.height,
                   body_footing(stage, body).ceiling - body_height(world, body));
    flying.airborne = true;
    body_slide(stage, &flying, vec_scale(way, PACE * world->scale.radius));
    if (vec_dot(vec_sub(flying.at, body->at), way) < PACE / 2 * world->scale.radius)
        return false;
    *body = flying;
    return true;
}

/* It stays in one space, whose floor and ceiling may slope. */
static bool cross_open_ground(const Stage *stage, Body *body, Vec to)
{
    const World *world = stage->world;
    Body moved = {.at = to};
    int stack = world_stack_at(world, point_from_vec(body->at));
    Footing footing = footing_in_space(
        stage, stage_space_at(stage, stack, body->at, body->z + world_eye_height(world)), to);
    moved.z = footing.floor;
    bool fits = body_fits(world, &moved, footing);
    *body = fits ? moved : *body;
    return fits;
}

/* Returns whether it gained any ground. */
static bool take_pace(const Stage *stage, Body *body, Vec goal, Gait gait, Stride *stride)
{
    const World *world = stage->world;
    double radius = world->scale.radius, left = vec_distance(body->at, goal);
    double open = open_ground(world, body->at, left) * (1 - 1e-9);
    Vec way = vec_unit(vec_sub(goal, body->at));
    Body moved = *body;
    if (open >= MIN(PACE * radius, left) * (1 - 1e-6)) {
        return cross_open_ground(stage, body, vec_step(body->at, way, open));
    }
    double length = MIN(PACE * radius, left);
    body_slide(stage, &moved, vec_scale(way, length));
    stride->slid |= vec_distance(moved.at, vec_step(body->at, way, length)) > radius / 1000;
    bool gains = left - vec_distance(moved.at, goal) > LEAST_GAIN * length / PACE;
    if (!gains && gait == GAIT_BOLD && left > NEAR_ENOUGH * radius &&
        level_has_relief(world->level))
        stride->jumped |= gains = jump(stage, &moved, way);
    bool drops = land(stage, &moved);
    if (!gains || (drops && gait == GAIT_CAREFUL))
        return false;
    stride->dropped |= drops;
    *body = moved;
    return true;
}

Stride stride_to(const Stage *stage, Body *body, Vec goal, Gait gait)
{
    double radius = stage->world->scale.radius;
    Stride stride = {0};
    for (int paces = 0; paces < MOST_PACES && vec_distance(body->at, goal) > radius / 1000;
         paces++) {
        if (!take_pace(stage, body, goal, gait, &stride))
            break;
    }
    stride.arrived = vec_distance(body->at, goal) <= NEAR_ENOUGH * radius;
    return stride;
}
