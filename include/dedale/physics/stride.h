/* Trying out a walk in a straight line, with the collision code that real walkers use. */
#pragma once

#include "dedale/physics/body.h"

typedef enum {
    GAIT_CAREFUL, /* only where it could come back: it neither jumps nor drops */
    GAIT_BOLD,
} Gait;

typedef struct {
    bool arrived; /* or as near as a body can be to a point that is against a wall */
    bool slid, jumped, dropped;
} Stride;

/* Leaves the body as far as it got. */
Stride stride_to(const Stage *stage, Body *body, Vec goal, Gait gait);
