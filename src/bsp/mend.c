#include "mend.h"

/* Smaller regions are built again sooner than they are looked up. */
enum { FEWEST_REMEMBERED = 4 };

/* A contest costs about as much as looking at each piece this many times. */
enum { CONTEST_WORK = 8 };

/* Where a wall was in the old subtree: how near the top, and how many cuts its line made. */
typedef struct Hint {
    int rank, cuts;
} Hint;

/* A region to build; or, without a pile, a node whose subtrees are now done. */
typedef struct {
    Pile *pile;
    Draft **place;
} Frame;

Mender mender_new(const Segment *walls, int wall_count, Random random)
{
    return (Mender){.divider = divider_new(),
                    .random = random,
                    .walls = walls,
                    .hints = g_new(Hint, (guint)wall_count),
                    .frames = g_array_new(FALSE, FALSE, sizeof(Frame))};
}

void mender_clear(Mender *mender)
{
    divider_clear(&mender->divider);
    memo_clear(&mender->memo);
    g_array_unref(mender->frames);
    g_free(mender->hints);
}

static void take_hints(Mender *mender, Draft *old)
{
    g_autoptr(GPtrArray) nodes = draft_list(old);
    for (int rank = (int)nodes->len - 1; rank >= 0; rank--) {
        const Draft *node = nodes->pdata[rank];
        for (int i = 0; i < node->count; i++)
            mender->hints[node->stretches[i].wall - mender->walls] = (Hint){rank, node->cuts};
    }
}

static const Hint *hint_for(const Mender *mender, const Pile *pile, int slot)
{
    return &mender->hints[pile->pieces[slot].exact.wall - mender->walls];
}

/* The line that came first in the old subtree, unless it now cuts more, or need not cut at all. */
static Choice choose(Mender *mender, Pile *pile)
{
    int first = pile_find(pile, 0);
    for (int slot = first + 1; slot < pile->slots; slot++) {
        if (pile_holds(pile, slot) &&
            hint_for(mender, pile, slot)->rank < hint_for(mender, pile, first)->rank)
            first = slot;
    }
    Choice old = divider_try(&mender->divider, pile, first, G_MAXINT);
    if (old.tally.cut == 0)
        return old;
    Region region = {pile, {random_next(&mender->random)}};
    Choice fresh = heuristic_choose(BSP_SMALLEST, &region, &mender->divider);
    mender->work += CONTEST_WORK * pile->count;
    return old.tally.cut <= MIN(hint_for(mender, pile, first)->cuts, fresh.tally.cut) ? old : fresh;
}

static void push(Mender *mender, Pile *pile, Draft **place)
{
    g_array_append_vals(mender->frames, &(Frame){pile, place}, 1);
}

/* Returns the splits that this makes. */
static int divide(Mender *mender, Frame frame, const Choice *choice, Fingerprint key)
{
    Division division = divider_divide(&mender->divider, frame.pile, choice);
    Draft *node = *frame.place = division.node;
    node->region = key;
    push(mender, NULL, frame.place);
    if (division.front)
        push(mender, division.front, &node->front);
    if (division.back)
        push(mender, division.back, &node->back);
    return node->cuts;
}

static int build(Mender *mender, Frame frame)
{
    Fingerprint key = {0, 0};
    mender->work += frame.pile->count + GROUP_SIZE;
    if (frame.pile->count >= FEWEST_REMEMBERED) {
        key = fingerprint_of(frame.pile);
        *frame.place = memo_find(&mender->memo, key)->best;
    }
    if (*frame.place) {
        g_free(frame.pile);
        return (*frame.place)->splits;
    }
    Choice choice = choose(mender, frame.pile);
    return divide(mender, frame, &choice, key);
}

static void remember(Mender *mender, Draft *node)
{
    draft_add_children(node);
    if (node->region.low == 0)
        return;
    MemoEntry *entry = memo_find(&mender->memo, node->region);
    if (!entry->best || node->splits <= entry->best->splits)
        entry->best = node;
}

Draft *mender_mend(Mender *mender, const Pile *pile, const Choice *choice, Draft *old)
{
    Draft *top = NULL;
    mender->work += CONTEST_WORK * pile->count + old->splits;
    take_hints(mender, old);
    int splits = divide(mender, (Frame){pile_copy(pile), &top}, choice, fingerprint_of(pile));
    while (mender->frames->len > 0) {
        Frame frame = g_array_index(mender->frames, Frame, --mender->frames->len);
        if (splits > old->splits)
            g_free(frame.pile);
        else if (frame.pile)
            splits += build(mender, frame);
        else
            remember(mender, *frame.place);
    }
    return splits <= old->splits ? top : old;
}

Draft *mender_keep(Mender *mender, const Draft *tree)
{
    Arena arena = {0};
    Draft *copy = draft_copy(tree, &arena);
    arena_clear(&mender->divider.arena);
    mender->divider.arena = arena;
    memo_clear(&mender->memo);
    g_autoptr(GPtrArray) nodes = draft_list(copy);
    for (guint i = nodes->len; i-- > 0;)
        remember(mender, nodes->pdata[i]);
    return copy;
}
