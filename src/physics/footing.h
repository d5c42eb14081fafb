/* The room that a body has at a border. */
#pragma once

#include "dedale/physics/body.h"

Footing footing_in_space(const Stage *stage, const Space *space, Vec point);

Footing footing_at_border(const Stage *stage, const Border *border, Vec point, const Body *body);

/* Calls `visit` with each border that is nearer than `*reach`, which it may lessen, and with its
 * nearest point. */
void footing_visit_borders(const World *world, Vec at, const double *reach,
                           void (*visit)(const Border *border, Vec point, void *data), void *data);
