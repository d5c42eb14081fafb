/* What is still open of the screen, as walls are met from near to far. Whatever closes a part of it
 * goes into the sight as a sheet. */
#pragma once

#include "dedale/render/sight.h"

typedef struct Stencil Stencil;

typedef struct {
    int left, right;
} Columns;

Stencil *stencil_new(Sight *sight, const Space *around_eye);
void stencil_free(Stencil *stencil);

bool stencil_is_open(const Stencil *stencil, Columns columns);
bool stencil_is_closed(const Stencil *stencil);

/* The rays of a line's columns reach it, unless a floor or a ceiling stops them first, and meet its
 * tiers. Returns whether any face shows. */
bool stencil_meet(Stencil *stencil, const Trapezoid *line, const Tier *tiers, int count);

/* Whether all of a strip's rays have ended nearer than this. */
bool stencil_hides(const Stencil *stencil, int strip, double nearness);

/* The rays that are left go on for ever. */
void stencil_finish(Stencil *stencil);

/* The edge, in a strip, where a plane crosses a line. */
Edge stencil_edge(const Stencil *stencil, const Trapezoid *line, int strip, Plane plane);

/* A bit for each column of a strip that is among these. */
static inline uint16_t columns_in_strip(Columns columns, int strip)
{
    int low = MAX(columns.left - strip * STRIP, 0),
        high = MIN(columns.right - strip * STRIP, STRIP);
    return (uint16_t)(low < high ? (1U << high) - (1U << low) : 0);
}
