#include "pile.h"

#include "dedale/base/memory.h"

#include <string.h>

/* A float is good to 2^-24 of the pile's radius, and a side test gathers fewer than 16 such errors.
 * The doubles that it starts from are good to 2^-49 of the largest coordinate, 10^7. */
#define RELATIVE_BLUR 0x1p-20
#define ABSOLUTE_BLUR 0x1p-24

G_STATIC_ASSERT(sizeof(Piece) % CACHE_LINE == 0); /* so the groups after them are aligned too */

static int groups_for(int lanes)
{
    return (lanes + GROUP_SIZE - 1) >> GROUP_BITS;
}

Pile *pile_new(int capacity)
{
    int groups = 1;
    for (int tier = groups_for(capacity); tier > 1; tier = groups_for(tier))
        groups += tier;
    Pile *pile = memory_allocate(sizeof(Pile) + CACHE_LINE + sizeof(Piece) * (size_t)capacity +
                                 sizeof(Group) * (size_t)groups);
    pile->count = pile->slots = 0;
    pile->delicate = false;
    char *after = (char *)(pile + 1);
    pile->pieces = (Piece *)(after + (0 - (uintptr_t)after) % CACHE_LINE);
    pile->tiers[0] = (Group *)(pile->pieces + capacity);
    return pile;
}

static void copy_ends(Pile *pile, int slot)
{
    Group *group = &pile->tiers[0][slot >> GROUP_BITS];
    Vec from = vec_sub(pile->pieces[slot].from, pile->origin);
    Vec to = vec_sub(pile->pieces[slot].to, pile->origin);
    int lane = slot % GROUP_SIZE;
    group->x[0][lane] = (float)from.x;
    group->y[0][lane] = (float)from.y;
    group->x[1][lane] = (float)to.x;
    group->y[1][lane] = (float)to.y;
}

/* Readies the groups of a tier that has `lanes` things to hold. */
static void open_groups(Group *groups, int lanes)
{
    int last = groups_for(MAX(lanes, 1)) - 1;
    for (int i = 0; i < last; i++) {
        groups[i].live = (1U << GROUP_SIZE) - 1;
        groups[i].marked = 0;
    }
    groups[last] = (Group){.live = (1U << (lanes - last * GROUP_SIZE)) - 1};
}

static void enclose(Group *parent, int lane, const Group *child, bool holds_pieces)
{
    float x0 = INFINITY, y0 = INFINITY, x1 = -INFINITY, y1 = -INFINITY;
    int count = 0;
    FOR_EACH_BIT(i, child->live) {
        x0 = MIN(x0, MIN(child->x[0][i], child->x[1][i]));
        y0 = MIN(y0, MIN(child->y[0][i], child->y[1][i]));
        x1 = MAX(x1, MAX(child->x[0][i], child->x[1][i]));
        y1 = MAX(y1, MAX(child->y[0][i], child->y[1][i]));
        count += holds_pieces ? 1 : child->counts[i];
    }
    parent->x[0][lane] = x0;
    parent->y[0][lane] = y0;
    parent->x[1][lane] = x1;
    parent->y[1][lane] = y1;
    parent->counts[lane] = count;
}

void pile_index(Pile *pile)
{
    Box bounds = box_empty();
    for (int slot = 0; slot < pile->slots; slot++)
        bounds = box_union(bounds, box_between(pile->pieces[slot].from, pile->pieces[slot].to));
    pile->count = pile->slots;
    pile->may_span = true;
    pile_withdraw_marked(pile);
    pile->origin = box_centre(bounds);
    pile->blur = (float)(box_extent(bounds) / 2 * RELATIVE_BLUR + ABSOLUTE_BLUR);

    open_groups(pile->tiers[0], pile->slots);
    for (int slot = 0; slot < pile->slots; slot++)
        copy_ends(pile, slot);

    pile->top = 0;
    for (int groups = groups_for(pile->slots); groups > 1; groups = groups_for(groups)) {
        Group *below = pile->tiers[pile->top];
        Group *above = pile->tiers[++pile->top] = below + groups;
        open_groups(above, groups);
        for (int i = 0; i < groups; i++)
            enclose(&above[i >> GROUP_BITS], i % GROUP_SIZE, &below[i], pile->top == 1);
    }
}

Pile *pile_copy(const Pile *pile)
{
    Pile *copy = pile_new(pile->slots);
    Piece *pieces = copy->pieces;
    Group *groups = copy->tiers[0];
    *copy = *pile;
    copy->pieces = memcpy(pieces, pile->pieces, sizeof(Piece) * (size_t)pile->slots);
    memcpy(groups, pile->tiers[0],
           sizeof(Group) * (size_t)(pile->tiers[pile->top] + 1 - pile->tiers[0]));
    for (int tier = 0; tier <= pile->top; tier++)
        copy->tiers[tier] = groups + (pile->tiers[tier] - pile->tiers[0]);
    return copy;
}

void pile_tidy(Pile *pile)
{
    if (pile->top == 0 || pile->count > pile->slots / 2)
        return;
    int groups = groups_for(pile->slots);
    pile->slots = 0;
    for (int group = 0; group < groups; group++) {
        FOR_EACH_BIT(lane, pile->tiers[0][group].live)
            pile_add(pile, &pile->pieces[group * GROUP_SIZE + (int)lane]);
    }
    pile_index(pile);
}

int pile_find(const Pile *pile, int rank)
{
    int group = 0;
    for (int tier = pile->top; tier > 0; tier--) {
        const int *counts = pile->tiers[tier][group].counts;
        int lane = 0;
        while (rank >= counts[lane])
            rank -= counts[lane++];
        group = group * GROUP_SIZE + lane;
    }
    unsigned live = pile->tiers[0][group].live;
    for (; rank > 0; rank--)
        live &= live - 1;
    return group * GROUP_SIZE + __builtin_ctz(live);
}

int pile_take_marked(Pile *pile)
{
    for (; pile->next_marked * GROUP_SIZE < pile->slots; pile->next_marked++) {
        Group *group = &pile->tiers[0][pile->next_marked];
        unsigned waiting = group->marked & group->live;
        if (waiting) {
            group->marked = waiting & (waiting - 1);
            return pile->next_marked * GROUP_SIZE + __builtin_ctz(waiting);
        }
    }
    return -1;
}

void pile_remove(Pile *pile, int group, unsigned lanes)
{
    int removed = __builtin_popcount(lanes);
    pile->tiers[0][group].live &= ~lanes;
    pile->count -= removed;
    for (int tier = 1; tier <= pile->top; tier++, group >>= GROUP_BITS) {
        Group *parent = &pile->tiers[tier][group >> GROUP_BITS];
        int lane = group % GROUP_SIZE;
        parent->counts[lane] -= removed;
        if (parent->counts[lane] == 0)
            parent->live &= ~(1U << lane);
    }
}

void pile_shorten(Pile *pile, int slot, const Piece *part)
{
    pile->pieces[slot] = *part;
    pile->may_span |= stretch_spans(part->exact);
    copy_ends(pile, slot);
}
