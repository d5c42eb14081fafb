/* Dividing a pile by a line, exactly. */
#pragma once

#include "dedale/base/arena.h"
#include "draft.h"
#include "scan.h"

/* A line to divide by, with its tally if that is known. */
typedef struct {
    Piece splitter;
    Tally tally;
} Choice;

/* One thread's tools for dividing. */
typedef struct {
    const Scanner *scanner;
    Finding *findings;
    Stretch *on_line;
    int capacity; /* the largest pile that those two have room for */
} Divider;

Divider divider_new(void);
void divider_clear(Divider *divider);

typedef struct {
    Draft *node;        /* as yet without children */
    Pile *front, *back; /* NULL where nothing is */
} Division;

/* Takes over `pile`. The side with more pieces stays in it, so the work follows the smaller side,
 * and peeling a convex curve wall by wall does not take quadratic time. */
Division divider_divide(Divider *divider, Pile *pile, const Choice *choice, Arena *arena);
