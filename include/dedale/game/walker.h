/* Someone who walks, jumps, crouches or flies, a tick at a time. */
#pragma once

#include "dedale/physics/body.h"

enum { GAME_TICKS_PER_SECOND = 60 };

#define WALKER_DEEPEST_STOOP 0.45

/* What is asked for during one tick. */
typedef struct {
    double forward, left; /* from -1 to 1 */
    double steer;         /* from -1 to 1: the share of full turning speed, to the left */
    double turn;          /* further degrees to the left, all at once */
    double tilt;          /* as `steer`, upwards */
    bool run;
    bool jump, crouch; /* in flight, up and down */
    bool use, fire;
    bool is_missing; /* it has not come over the network yet, and its player waits for it */
} GameCommand;

static inline bool command_moves(GameCommand command)
{
    return command.forward != 0 || command.left != 0 || command.steer != 0 || command.jump;
}

typedef struct {
    Body body;
    double heading, pitch;
    double climb; /* units a second */
    double sink;  /* how far the eye still lags below a step that has been taken */
    bool flying;  /* through everything */
} Walker;

void walker_tick(Walker *walker, const Stage *stage, GameCommand command);

/* The part of a tick that turns the head. */
void walker_look(Walker *walker, GameCommand command);

/* By so many degrees, as far as it can. */
void walker_tilt(Walker *walker, double degrees);

static inline Pose walker_pose(const Walker *walker)
{
    return (Pose){walker->body.at, walker->heading};
}

static inline double walker_eye(const Walker *walker, const World *world)
{
    return walker->body.z + world_eye_height(world) * (1 - walker->body.stoop) - walker->sink;
}

/* At once, to the left and upwards, as the mouse does: as it was a tick ago, and as it is. */
void walker_turn_both(Walker *before, Walker *now, Vec degrees);

/* As it shows at a share of the way from one tick to the next. */
Walker walker_between(const Walker *from, const Walker *to, double share);

/* Nudged clear of the walls, and on the floor that is under `z`. */
Walker walker_standing(const Stage *stage, Pose pose, double z);

/* At the level's start, or else with a good view. */
Walker walker_at_start(const World *world);
