/* Trying a sample of a pile's own lines, and keeping the one that scores lowest. */
#pragma once

#include "heuristic.h"

#include "dedale/base/numbers.h"

typedef struct {
    double (*score)(Tally tally);
    /* With more cuts than this, no line can score below `best` in a pile of `count` pieces. */
    double (*most_cuts)(double best, int count);
    int trials;       /* at most */
    int quick_trials; /* at most, if the best line so far cuts nothing */
    float good_share; /* a line that cuts nothing and has this on each side wins at once */
} Rule;

/* A stride that visits every slot once, and spreads the first visits over the whole pile. */
static inline int contest_stride(int slots)
{
    int stride = slots > GROUP_SIZE ? (int)(slots * 0.618) : 1;
    while (numbers_common_divisor(slots, stride) != 1)
        stride++;
    return stride;
}

/* The next marked line that really is on the rim. */
static inline bool contest_take_marked(Pile *pile, Divider *divider, Choice *choice)
{
    for (int slot; (slot = pile_take_marked(pile)) >= 0;) {
        *choice = divider_try(divider, pile, slot, 0);
        if (tally_is_rim(choice->tally))
            return true;
    }
    return false;
}

/* Inline, so that each heuristic gets a copy with its own rule compiled in.
 *
 * When the winner is on the rim, the other rim lines found and the winner's neighbours are tried
 * next, without a new contest. So peeling a convex curve costs a few trials a wall. */
static inline __attribute__((always_inline)) Choice contest_run(Rule rule, Region *region,
                                                                Divider *divider)
{
    Pile *pile = region->pile;
    Choice marked;
    if (pile->count > rule.quick_trials && contest_take_marked(pile, divider, &marked))
        return marked;

    int stride = contest_stride(pile->slots);
    int good_side = (int)(rule.good_share * (float)pile->count);
    int slot = random_below(&region->random, pile->slots), best_slot = slot, most_cuts = G_MAXINT;
    Tally best = {0};
    double best_score = INFINITY;
    for (int tried = 0, trials = rule.trials; tried < MIN(trials, pile->count); tried++) {
        do
            slot += stride - (slot + stride < pile->slots ? 0 : pile->slots);
        while (!pile_holds(pile, slot));
        Tally tally = divider_tally(divider, pile, &pile->pieces[slot], most_cuts);
        if (tally.cut > most_cuts)
            continue;
        if (tally_is_rim(tally))
            pile_mark(pile, slot);
        if (rule.score(tally) >= best_score)
            continue;
        best = tally;
        best_slot = slot;
        best_score = rule.score(tally);
        most_cuts = (int)MIN(rule.most_cuts(best_score, pile->count), G_MAXINT);
        trials = tally.cut > 0 ? rule.trials : rule.quick_trials;
        if (tally.cut == 0 && MIN(tally.front, tally.back) >= good_side)
            break;
    }
    if (tally_is_rim(best))
        pile_offer_marked(pile);
    return (Choice){pile->pieces[best_slot], best};
}
