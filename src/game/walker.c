#include "dedale/game/walker.h"

#include "dedale/physics/start.h"

#define TICK (1.0 / GAME_TICKS_PER_SECOND)
#define DEGREES_PER_SECOND 120.0
#define RUNNING_PACE 2.2
#define RUNNING_TURN 1.5
#define FLYING_PACE 2.0
#define STEEPEST_LOOK 55.0

/* In heights of a wall, and seconds. */
#define GRAVITY 7.0
#define JUMP_HEIGHT 0.45
#define FASTEST_FALL 12.0

#define STOOP_PER_TICK 0.05
#define SINK_KEPT 0.75

void walker_tilt(Walker *walker, double degrees)
{
    double limit = walker->flying ? 90 : STEEPEST_LOOK;
    walker->pitch = CLAMP(walker->pitch + degrees, -limit, limit);
}

/* The higher, the faster, so that the ground seems to pass at much the same pace. */
static void fly(Walker *walker, const World *world, Vec wish, GameCommand command, double stride)
{
    const double far = 2 * coord_to_units(COORD_LIMIT);
    Body *body = &walker->body;
    stride *= FLYING_PACE + MAX(body->z - world->highest, 0) / world->scale.height / 4;
    Vec at = vec_step(body->at, wish, stride);
    body->at = (Vec){CLAMP(at.x, -far, far), CLAMP(at.y, -far, far)};
    body->z = CLAMP(body->z + stride * (command.jump - command.crouch), world->lowest, far);
}

static void stoop(Walker *walker, const World *world, Footing footing, bool crouch)
{
    Body wished = walker->body;
    wished.stoop =
        CLAMP(wished.stoop + (crouch ? STOOP_PER_TICK : -STOOP_PER_TICK), 0, WALKER_DEEPEST_STOOP);
    if (crouch || body_fits(world, &wished, footing))
        walker->body = wished;
}

static void fall(Walker *walker, const World *world, Footing footing, bool jump)
{
    Body *body = &walker->body;
    double height = world->scale.height;
    if (!body->airborne && jump)
        walker->climb = sqrt(2 * GRAVITY * JUMP_HEIGHT) * height;
    /* Going down a stair or a ramp is not falling. */
    body->airborne |= walker->climb > 0 || body->z - footing.floor > BODY_STEP * height;
    if (body->airborne) {
        walker->climb = MAX(walker->climb - GRAVITY * height * TICK, -FASTEST_FALL * height);
        body->z += walker->climb * TICK;
    }
    double headroom = footing.ceiling - body_height(world, body);
    if (body->z > headroom) {
        body->z = headroom;
        walker->climb = MIN(walker->climb, 0);
    }
    if (!body->airborne || body->z <= footing.floor) {
        *body = (Body){body->at, footing.floor, body->stoop, false};
        walker->climb = 0;
    }
}

static void walk(Walker *walker, const Stage *stage, Vec wish, GameCommand command)
{
    const World *world = stage->world;
    Body before = walker->body;
    body_slide(stage, &walker->body, vec_scale(wish, 1 - walker->body.stoop));
    Footing footing = body_footing(stage, &walker->body);
    stoop(walker, world, footing, command.crouch);
    fall(walker, world, footing, command.jump);
    if (!before.airborne && !walker->body.airborne)
        walker->sink += walker->body.z - before.z;
    double most = BODY_STEP * world->scale.height / 2 * (1 - walker->body.stoop);
    walker->sink =
        fabs(walker->sink) < most / 1000 ? 0 : CLAMP(walker->sink * SINK_KEPT, -most, most);
}

void walker_look(Walker *walker, GameCommand command)
{
    double turning = DEGREES_PER_SECOND * (command.run ? RUNNING_TURN : 1);
    walker->heading = heading_wrap(walker->heading + command.turn +
                                   command.steer * turning / GAME_TICKS_PER_SECOND);
    walker_tilt(walker, command.tilt * turning * TICK / 2);
}

void walker_tick(Walker *walker, const Stage *stage, GameCommand command)
{
    walker_look(walker, command);

    Vec ahead = vec_from_heading(walker->heading);
    Vec wish = vec_step(vec_scale(ahead, command.forward), vec_left(ahead), command.left);
    double speed = stage->world->scale.speed * (command.run ? RUNNING_PACE : 1);
    double stride = speed / GAME_TICKS_PER_SECOND / MAX(vec_length(wish), 1);
    if (walker->flying)
        fly(walker, stage->world, wish, command, stride);
    else
        walk(walker, stage, vec_scale(wish, stride), command);
}

void walker_turn_both(Walker *before, Walker *now, Vec degrees)
{
    Walker *const both[] = {before, now};
    for (int i = 0; i < 2; i++) {
        both[i]->heading = heading_wrap(both[i]->heading + degrees.x);
        walker_tilt(both[i], degrees.y);
    }
}

Walker walker_between(const Walker *from, const Walker *to, double share)
{
    Walker walker = *to;
    walker.body.at = vec_mix(from->body.at, to->body.at, share);
    walker.body.z = from->body.z + (to->body.z - from->body.z) * share;
    walker.body.stoop = from->body.stoop + (to->body.stoop - from->body.stoop) * share;
    walker.sink = from->sink + (to->sink - from->sink) * share;
    walker.pitch = from->pitch + (to->pitch - from->pitch) * share;
    walker.heading =
        heading_wrap(from->heading + remainder(to->heading - from->heading, 360) * share);
    return walker;
}

Walker walker_standing(const Stage *stage, Pose pose, double z)
{
    Vec clear = body_nudge_clear(stage, body_standing(stage, pose.at, z));
    Body body = body_standing(stage, clear, z);
    body.z = body_footing(stage, &body).floor;
    return (Walker){.body = body, .heading = pose.heading};
}

Walker walker_at_start(const World *world)
{
    Stage stage = stage_at_rest(world);
    Pose pose = start_pose(world);
    return walker_standing(&stage, pose, start_height(world, pose.at));
}
