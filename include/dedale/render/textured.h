/* The pixel stage, which turns a sight's sheets into a textured picture. The result does not depend
 * on the instruction set or on the number of threads. */
#pragma once

#include "dedale/base/isa.h"
#include "dedale/base/team.h"
#include "dedale/render/sight.h"
#include "dedale/render/tint.h"

/* As large as the sight's camera. Pixels are 0x??RRGGBB. */
typedef struct {
    uint32_t *pixels;
    int stride; /* in pixels */
} Frame;

typedef struct {
    Tint tint;

    Isa isa;
    Team *team; /* or NULL */
} Finish;

void textured_draw(Frame frame, const World *world, const Sight *sight, Finish finish);

/* Each pixel is the number of the wall that sight_pick finds there, or 0. */
void textured_draw_numbers(Frame frame, const World *world, const Sight *sight);

/* How many frames a second the quickest animation in sight has; 0 if there is none. */
double textured_frame_rate(const World *world, const Sight *sight, bool sprites_only);
