#include "scan.h"

#include "dedale/base/lanes.h"

/* Which lanes of a group have an end surely in front of a line, or surely behind it. */
typedef struct {
    unsigned any_front, both_front, any_behind, both_behind;
} Ends;

/* Groups still to be looked at. */
typedef struct {
    struct {
        int tier, group;
    } places[PILE_MOST_TIERS * GROUP_SIZE];
    int height;
} Unvisited;

static inline Floats project(Probe probe, const float *x, const float *y)
{
    return probe.a * floats_load(x) + probe.b * floats_load(y);
}

static inline Ends test_pieces(const Group *group, Probe probe)
{
    Floats low = floats_all(probe.low), high = floats_all(probe.high);
    unsigned front0 = 0, front1 = 0, behind0 = 0, behind1 = 0;
    for (int i = 0; i < GROUP_SIZE; i += LANES) {
        Floats from = project(probe, group->x[0] + i, group->y[0] + i);
        Floats to = project(probe, group->x[1] + i, group->y[1] + i);
        front0 |= floats_less(high, from) << i;
        front1 |= floats_less(high, to) << i;
        behind0 |= floats_less(from, low) << i;
        behind1 |= floats_less(to, low) << i;
    }
    unsigned live = group->live;
    return (Ends){(front0 | front1) & live, front0 & front1 & live, (behind0 | behind1) & live,
                  behind0 & behind1 & live};
}

/* Of a box's corners only two matter: the one furthest behind and the one furthest in front. */
static inline Floats project_corner(const Group *group, int i, Probe probe, bool highest)
{
    return project(probe, group->x[(probe.a > 0) == highest] + i,
                   group->y[(probe.b > 0) == highest] + i);
}

/* Adds up the boxes that are wholly on one side, and returns the others. */
static inline unsigned count_boxes(const Group *group, Probe probe, Ints *front, Ints *back)
{
    Floats low = floats_all(probe.low), high = floats_all(probe.high);
    unsigned settled = 0;
    for (int i = 0; i < GROUP_SIZE; i += LANES) {
        Floats lowest = project_corner(group, i, probe, false);
        Floats highest = project_corner(group, i, probe, true);
        *front += ints_load(group->counts + i) & (high < lowest);
        *back += ints_load(group->counts + i) & (highest < low);
        settled |= (floats_less(high, lowest) | floats_less(highest, low)) << i;
    }
    return group->live & ~settled;
}

/* With `doubts`, a piece that has an end in doubt is listed there and not counted. */
static inline void count_pieces(const Pile *pile, int index, Probe probe, Tally *tally,
                                Finding **doubts)
{
    const Group *group = &pile->tiers[0][index];
    Ends ends = test_pieces(group, probe);
    unsigned cut = ends.any_front & ends.any_behind;
    unsigned doubtful = doubts ? group->live & ~(ends.both_front | ends.both_behind | cut) : 0;
    tally->front += __builtin_popcount(ends.any_front & ~cut & ~doubtful);
    tally->back += __builtin_popcount(ends.any_behind & ~cut & ~doubtful);
    tally->cut += __builtin_popcount(cut);
    if (doubtful)
        *(*doubts)++ = (Finding){index, 0, doubtful};
}

static inline void push(Unvisited *pending, int tier, int group)
{
    pending->places[pending->height].tier = tier;
    pending->places[pending->height++].group = group;
}

/* Last first, so that they come off in order. */
static inline void push_children(Unvisited *pending, int tier, int group, unsigned lanes)
{
    while (lanes) {
        int lane = 31 - __builtin_clz(lanes);
        push(pending, tier - 1, group * GROUP_SIZE + lane);
        lanes ^= 1U << lane;
    }
}

static inline __attribute__((always_inline)) Tally count(const Pile *pile, Probe probe,
                                                         int most_cuts, Finding **doubts)
{
    Tally tally = {0};
    if (pile->top == 0) {
        count_pieces(pile, 0, probe, &tally, doubts);
        return tally;
    }
    Ints front = {0}, back = {0};
    Unvisited pending;
    pending.height = 0;
    push(&pending, pile->top, 0);
    while (pending.height-- > 0) {
        int tier = pending.places[pending.height].tier;
        int group = pending.places[pending.height].group;
        unsigned crossed = count_boxes(&pile->tiers[tier][group], probe, &front, &back);
        if (tier > 1) {
            push_children(&pending, tier, group, crossed);
            continue;
        }
        FOR_EACH_BIT(lane, crossed) {
            count_pieces(pile, group * GROUP_SIZE + (int)lane, probe, &tally, doubts);
            if (tally.cut > most_cuts)
                return tally;
        }
    }
    tally.front += ints_sum(front);
    tally.back += ints_sum(back);
    return tally;
}

static Tally tally(const Pile *pile, Probe probe, int most_cuts)
{
    return count(pile, probe, most_cuts, NULL);
}

static Tally tally_sure(const Pile *pile, Probe probe, Finding *findings)
{
    Tally sure = count(pile, probe, G_MAXINT, &findings);
    findings->group = -1;
    return sure;
}

static inline unsigned boxes_not_in_front(const Group *group, Probe probe)
{
    unsigned in_front = 0;
    for (int i = 0; i < GROUP_SIZE; i += LANES)
        in_front |= floats_less(floats_all(probe.high), project_corner(group, i, probe, false))
                    << i;
    return group->live & ~in_front;
}

static int gather(const Pile *pile, Probe probe, Finding *findings)
{
    int found = 0;
    Unvisited pending;
    pending.height = 0;
    push(&pending, pile->top, 0);
    while (pending.height-- > 0) {
        int tier = pending.places[pending.height].tier;
        int index = pending.places[pending.height].group;
        const Group *group = &pile->tiers[tier][index];
        if (tier > 0) {
            push_children(&pending, tier, index, boxes_not_in_front(group, probe));
            continue;
        }
        Ends ends = test_pieces(group, probe);
        unsigned doubtful = group->live & ~ends.both_front & ~ends.both_behind;
        findings[found] = (Finding){index, ends.both_behind, doubtful};
        found += (ends.both_behind | doubtful) != 0;
    }
    return found;
}

const Scanner LANES_NAME(scanner) = {tally, tally_sure, gather};
