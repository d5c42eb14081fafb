/* Dividing a pile by a line, exactly. */
#pragma once

#include "dedale/base/arena.h"
#include "draft.h"
#include "scan.h"

/* A line to divide by, and what floats say that it will do. */
typedef struct {
    Piece splitter;
    Tally tally;
} Choice;

/* One thread's tools for dividing. */
typedef struct {
    const Scanner *scanner;
    Arena arena; /* of the drafts that it makes */
    Finding *findings;
    Stretch *on_line;
    int capacity; /* the largest pile that those two have room for */
} Divider;

Divider divider_new(void);
void divider_clear(Divider *divider);

Tally divider_tally_exactly(Divider *divider, const Pile *pile, const Piece *piece, int most_cuts);

/* As Scanner.tally, for the line of a piece that lies within the pile's bounds. */
static inline Tally divider_tally(Divider *divider, const Pile *pile, const Piece *piece,
                                  int most_cuts)
{
    Tally tally = divider->scanner->tally(pile, pile_probe(pile, piece), most_cuts);
    return pile->delicate && tally.cut <= most_cuts
               ? divider_tally_exactly(divider, pile, piece, most_cuts)
               : tally;
}

static inline Choice divider_try(Divider *divider, const Pile *pile, int slot, int most_cuts)
{
    return (Choice){pile->pieces[slot],
                    divider_tally(divider, pile, &pile->pieces[slot], most_cuts)};
}

typedef struct {
    Draft *node;        /* as yet without children */
    Pile *front, *back; /* NULL where nothing is */
} Division;

/* Takes over `pile`. The side with more pieces stays in it, so the work follows the smaller side,
 * and peeling a convex curve wall by wall does not take quadratic time. */
Division divider_divide(Divider *divider, Pile *pile, const Choice *choice);
