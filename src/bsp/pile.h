/* The pieces in one region, indexed so that a line can be tried on them without looking at each.
 *
 * The pieces lie in slots, sixteen to a group, with their ends copied as floats. Sixteen groups'
 * boxes make a group of the tier above, and so on up to a single group. A line is tested on a whole
 * group at once, and only followed into the boxes that it crosses. */
#pragma once

#include "piece.h"

enum { GROUP_BITS = 4, GROUP_SIZE = 1 << GROUP_BITS, PILE_MOST_TIERS = 8, CACHE_LINE = 64 };

#define FOR_EACH_BIT(bit, bits)                                                                    \
    for (unsigned rest_ = (bits), bit; rest_ && ((bit) = (unsigned)__builtin_ctz(rest_), 1);       \
         rest_ &= rest_ - 1)

/* Sixteen pieces' ends, or sixteen boxes' lowest and highest corners, from the pile's origin. */
typedef struct {
    _Alignas(CACHE_LINE) float x[2][GROUP_SIZE], y[2][GROUP_SIZE];
    int counts[GROUP_SIZE]; /* for boxes: the pieces left in each */
    unsigned live;          /* a bit for each lane that still holds something */
    unsigned marked;        /* for pieces: see pile_mark */
} Group;

typedef struct {
    int count; /* of pieces left */
    int slots; /* of those filled, some of which may have been emptied since */
    Piece *pieces;

    Group *tiers[PILE_MOST_TIERS]; /* tier 0 holds the pieces */
    int top;                       /* the tier that has a single group */
    Vec origin;
    float blur;      /* a bound on how far the floats can misplace a point against a line */
    int next_marked; /* the group from which marks are on offer; past the last if none are */
    bool delicate;   /* floats have missed cuts here, so lines are tallied exactly */
    bool may_span;   /* false once it is known that no piece spans the region */
} Pile;

/* A line in a pile's floats. A point is surely in front where a x + b y is above `high`, and surely
 * behind where it is below `low`. In between, only the exact test can tell. */
typedef struct {
    float a, b, low, high;
} Probe;

/* An empty pile. Add pieces, then index it. It is one block of memory: g_free frees it. */
Pile *pile_new(int capacity);

static inline void pile_add(Pile *pile, const Piece *piece)
{
    pile->pieces[pile->slots++] = *piece;
}

void pile_index(Pile *pile);
Pile *pile_copy(const Pile *pile);

/* Closes the gaps if they have come to cost more than that does. Keeps the order. */
void pile_tidy(Pile *pile);

static inline bool pile_holds(const Pile *pile, int slot)
{
    return pile->tiers[0][slot >> GROUP_BITS].live >> (slot % GROUP_SIZE) & 1;
}

/* The slot of the piece that has `rank` others before it. */
int pile_find(const Pile *pile, int rank);

/* Marks set pieces aside for later. Once they are offered, pile_take_marked gives each that is
 * still there, and then -1. Closing the gaps forgets them. */
static inline void pile_mark(Pile *pile, int slot)
{
    pile->tiers[0][slot >> GROUP_BITS].marked |= 1U << (slot % GROUP_SIZE);
}

static inline void pile_offer_marked(Pile *pile)
{
    pile->next_marked = 0;
}

/* Marks some lanes of a group and offers them, with any marks after them. */
static inline void pile_offer(Pile *pile, int group, unsigned lanes)
{
    pile->tiers[0][group].marked |= lanes;
    pile->next_marked = MIN(pile->next_marked, group);
}

static inline void pile_withdraw_marked(Pile *pile)
{
    pile->next_marked = pile->slots;
}

int pile_take_marked(Pile *pile);

/* Empties the `lanes` of a group of pieces. */
void pile_remove(Pile *pile, int group, unsigned lanes);

/* Puts in a slot a part of the piece that was there. */
void pile_shorten(Pile *pile, int slot, const Piece *part);

/* The line of `piece`, which must lie within the pile's bounds. */
static inline Probe pile_probe(const Pile *pile, const Piece *piece)
{
    float a = -piece->dy, b = piece->dx;
    Vec from = vec_sub(piece->from, pile->origin);
    float offset = a * (float)from.x + b * (float)from.y;
    float doubt = (fabsf(a) + fabsf(b)) * pile->blur;
    return (Probe){a, b, offset - doubt, offset + doubt};
}
