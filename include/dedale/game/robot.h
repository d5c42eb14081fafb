/* Robots. Each takes a turn every few ticks, in which it looks, plans and makes one stride. */
#pragma once

#include "dedale/base/random.h"
#include "dedale/physics/route.h"

typedef struct GameState GameState;

enum { ROBOT_TURN = 4, ROBOT_LONGEST_PLAN = 12 };

/* In heights of a wall, and in degrees to either side. */
#define ROBOT_SIGHT 7.0
#define ROBOT_FIELD 65.0

typedef struct {
    int thing;
    Body body;
    Waypoint before; /* its last stride, along which it is shown */
    double heading;
    bool is_known; /* a client hears only of those near by */

    int stunned; /* ticks */
    int quarry;  /* the player that it is after, or BSP_NONE */
    int stop;    /* of its round: the one that it is bound for */
    Vec plan[ROBOT_LONGEST_PLAN];
    int plan_length, plan_age, stalls;
} Robot;

Robot robot_new(const Stage *stage, int thing);
void robots_tick(GameState *state, const Stage *stage);

/* Where it shows, `lag` of a tick after the last. */
Waypoint robot_place(const GameState *state, int index, double lag);
