/* What a player has seen of a level so far. */
#pragma once

#include "dedale/render/sight.h"

typedef struct {
    GArray *fragments; /* of int */
    bool *has_fragment, *has_thing;
    Grid *grid; /* for the raycaster, once that is asked for */
} Trail;

Trail *trail_new(const World *world);
void trail_free(Trail *trail);
void trail_add(Trail *trail, const Sight *sight);
