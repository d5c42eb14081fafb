#include "dedale/physics/body.h"

#include "footing.h"

enum { MOST_CONTACTS = 8, MOST_STEPS = 256, NUDGE_DIRECTIONS = 16, MOST_NUDGES = 48 };

/* A body stops this share of its radius short of a wall, so that rounding leaves it clear. */
#define SKIN 1e-4
#define THINNEST 0x1p-12

typedef struct {
    Vec point;       /* on a wall */
    double distance; /* to it; or the reach of the search, if there is no wall in that */
} Nearest;

/* A body that is trying places. */
typedef struct {
    const Stage *stage;
    Body body;
    Nearest nearest;
} Probe;

static void try_border(const Border *border, Vec point, void *data)
{
    Probe *probe = data;
    if (!body_fits(probe->stage->world, &probe->body,
                   footing_at_border(probe->stage, border, point, &probe->body)))
        probe->nearest = (Nearest){point, vec_distance(point, probe->body.at)};
}

/* A body that has somehow come inside one is free to leave. */
static void try_obstacles(Probe *probe)
{
    const World *world = probe->stage->world;
    const Body *body = &probe->body;
    int count;
    const Obstacle *near = world_obstacles_near(world, body->at, probe->nearest.distance, &count);
    for (int i = 0; i < count; i++) {
        double distance = vec_distance(near[i].at, body->at) - near[i].radius;
        if (distance > 0 && distance < probe->nearest.distance && body->z < near[i].top &&
            body->z + body_height(world, body) > near[i].bottom)
            probe->nearest = (Nearest){
                vec_step(near[i].at, vec_unit(vec_sub(body->at, near[i].at)), near[i].radius),
                distance};
    }
}

static Nearest find_nearest(Probe probe, Vec at, double reach)
{
    probe.body.at = at;
    probe.nearest = (Nearest){at, reach};
    footing_visit_borders(probe.stage->world, at, &probe.nearest.distance, try_border, &probe);
    try_obstacles(&probe);
    return probe.nearest;
}

static double clearance(Probe probe)
{
    return find_nearest(probe, probe.body.at, probe.stage->world->scale.radius).distance;
}

bool body_is_clear(const Stage *stage, Body body)
{
    const World *world = stage->world;
    return clearance((Probe){stage, body, .nearest.distance = 0}) >= world->scale.radius &&
           body_fits(world, &body, body_footing(stage, &body)) &&
           world_stack_at(world, point_from_vec(body.at)) != STACK_VOID;
}

/* The body's centre must stay on the side of `point` that `normal` points to. */
typedef struct {
    Vec point, normal;
} Contact;

/* The place nearest to `goal` that is on the last contact's line and that the others allow. */
static Vec settle(const Contact *contacts, int count, Vec goal)
{
    Contact last = contacts[count - 1];
    Vec along = vec_left(last.normal);
    double offset = vec_dot(vec_sub(goal, last.point), along);
    for (int i = 0; i < count - 1; i++) {
        double gain = vec_dot(along, contacts[i].normal);
        double lack = vec_dot(vec_sub(contacts[i].point, last.point), contacts[i].normal);
        if (gain != 0 && offset * gain < lack)
            offset = lack / gain;
    }
    return vec_step(last.point, along, offset);
}

/* `wish` is at most half the radius, so neither it nor the result can be across a wall. Only walls
 * that the body would really touch are made contacts, the deepest first: so the end of the next
 * wall in a straight row never is one, and cannot snag. */
static Vec take_step(Probe probe, Vec wish, double radius)
{
    Vec from = probe.body.at;
    Contact contacts[MOST_CONTACTS];
    Vec goal = vec_add(from, wish), to = goal;
    for (int count = 1; count <= MOST_CONTACTS && vec_distance(from, to) < radius * 0.75; count++) {
        Nearest nearest = find_nearest(probe, to, radius);
        if (nearest.distance >= radius)
            return vec_dot(vec_sub(to, from), wish) > 0 ? to : from;
        Vec normal = vec_unit(vec_sub(to, nearest.point));
        contacts[count - 1] =
            (Contact){vec_step(nearest.point, normal, radius * (1 + SKIN)), normal};
        to = settle(contacts, count, goal);
    }
    return from;
}

/* Each border may leave room where two together do not. A body that is already cramped may move, so
 * that it can get out. */
static void go_if_room(const Stage *stage, Body *body, Vec to)
{
    Body moved = *body;
    moved.at = to;
    if (level_has_relief(stage->world->level)) {
        Footing footing = body_footing(stage, &moved);
        if (!body_fits(stage->world, &moved, footing) &&
            body_fits(stage->world, body, body_footing(stage, body)))
            return;
        moved.z = MAX(moved.z, footing.floor);
    }
    *body = moved;
}

void body_slide(const Stage *stage, Body *body, Vec wish)
{
    const World *world = stage->world;
    if (vec_length(wish) == 0)
        return;
    double room = clearance((Probe){stage, *body, .nearest.distance = 0}),
           radius = world->scale.radius;
    while (radius > room && radius > world->scale.radius * THINNEST)
        radius /= 2;
    double needed = ceil(vec_length(wish) / (radius / 2));
    Vec step = vec_scale(wish, 1 / needed);
    for (int i = 0; radius <= room && i < MIN(needed, MOST_STEPS); i++)
        go_if_room(stage, body,
                   take_step((Probe){stage, *body, .nearest.distance = 0}, step, radius));
}

Vec body_nudge_clear(const Stage *stage, Body body)
{
    const World *world = stage->world;
    Probe probe = {stage, body, .nearest.distance = 0};
    Vec at = body.at;
    double room = clearance(probe);
    for (int nudges = 0; nudges < MOST_NUDGES && room < world->scale.radius; nudges++) {
        /* A stride shorter than the room crosses nothing. On a wall, either side will do. */
        double stride = MAX(room / 2, world->scale.radius * THINNEST);
        Vec from = at;
        for (int i = 0; i < NUDGE_DIRECTIONS; i++) {
            Vec to = vec_step(from, vec_from_heading(360.0 * i / NUDGE_DIRECTIONS), stride);
            double room_there = find_nearest(probe, to, 2 * world->scale.radius).distance;
            if (room_there > room * (1 + SKIN)) {
                at = to;
                room = room_there;
            }
        }
        if (vec_distance(at, from) == 0)
            break;
    }
    return at;
}
