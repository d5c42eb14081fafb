#include "divide.h"

#include "dedale/base/isa.h"

enum { MISSED_CUTS_FORGIVEN = 1 };

/* A division under way. */
typedef struct {
    const Segment *line;
    Pile *kept, *moved;
    Side kept_side;
    bool on_rim;
    Stretch *on_line;
    int on_line_count, cuts;
} Sorter;

Divider divider_new(void)
{
#ifdef __x86_64__
    const Scanner *scanners[] = {&scanner_baseline, &scanner_avx2, &scanner_avx512};
#else
    const Scanner *scanners[] = {&scanner_baseline};
#endif
    return (Divider){.scanner = scanners[isa_choose()]};
}

void divider_clear(Divider *divider)
{
    g_free(divider->findings);
    g_free(divider->on_line);
    arena_clear(&divider->arena);
}

static void make_room(Divider *divider, int slots)
{
    if (slots <= divider->capacity)
        return;
    divider->capacity = slots;
    divider->findings = g_renew(Finding, divider->findings, (guint)slots / GROUP_SIZE + 2);
    divider->on_line = g_renew(Stretch, divider->on_line, (guint)slots);
}

Tally divider_tally_exactly(Divider *divider, const Pile *pile, const Piece *piece, int most_cuts)
{
    make_room(divider, pile->slots);
    Tally tally = divider->scanner->tally_sure(pile, pile_probe(pile, piece), divider->findings);
    for (const Finding *finding = divider->findings; finding->group >= 0 && tally.cut <= most_cuts;
         finding++) {
        FOR_EACH_BIT(lane, finding->doubtful) {
            Stretch stretch = pile->pieces[finding->group * GROUP_SIZE + (int)lane].exact;
            Side from = stretch_from_side(stretch, piece->exact.wall),
                 to = stretch_to_side(stretch, piece->exact.wall);
            tally_add(&tally, from, to);
        }
    }
    return tally;
}

/* Sends a piece where it belongs. Returns whether its slot is now empty. */
static bool sort_exactly(Sorter *sorter, int slot)
{
    const Piece *piece = &sorter->kept->pieces[slot];
    Side from = SIDE_ON, to = SIDE_ON;
    if (piece->exact.wall != sorter->line) {
        from = stretch_from_side(piece->exact, sorter->line);
        to = stretch_to_side(piece->exact, sorter->line);
    }
    if (from * to < 0) {
        Piece first, second;
        piece_cut(*piece, sorter->line, &first, &second);
        pile_shorten(sorter->kept, slot, from == sorter->kept_side ? &first : &second);
        pile_add(sorter->moved, from == sorter->kept_side ? &second : &first);
        sorter->cuts++;
        return false;
    }
    Side side = from != SIDE_ON ? from : to;
    if (side == SIDE_ON)
        sorter->on_line[sorter->on_line_count++] = piece->exact;
    else if (side != sorter->kept_side)
        pile_add(sorter->moved, piece);
    return side != sorter->kept_side;
}

static void sort_group(Sorter *sorter, Finding finding)
{
    unsigned emptied = finding.behind;
    FOR_EACH_BIT(lane, finding.behind | finding.doubtful) {
        int slot = finding.group * GROUP_SIZE + (int)lane;
        if (finding.behind >> lane & 1)
            pile_add(sorter->moved, &sorter->kept->pieces[slot]);
        else
            emptied |= (unsigned)sort_exactly(sorter, slot) << lane;
    }
    pile_remove(sorter->kept, finding.group, emptied);
    /* What touches a line on the rim may well be on the rim too. */
    if (sorter->on_rim && finding.doubtful & ~emptied)
        pile_offer(sorter->kept, finding.group, finding.doubtful);
}

static void sort_pile(Divider *divider, Sorter *sorter, Probe probe)
{
    if (sorter->kept_side == SIDE_BACK)
        probe = (Probe){-probe.a, -probe.b, -probe.high, -probe.low};
    int count = divider->scanner->gather(sorter->kept, probe, divider->findings);
    int most_moved = 0;
    for (int i = 0; i < count; i++)
        most_moved +=
            __builtin_popcount(divider->findings[i].behind | divider->findings[i].doubtful);
    sorter->moved = pile_new(most_moved);
    for (int i = 0; i < count; i++)
        sort_group(sorter, divider->findings[i]);
}

Division divider_divide(Divider *divider, Pile *pile, const Choice *choice)
{
    if (pile->count == 1) {
        g_free(pile);
        return (Division){.node = draft_new(&divider->arena, choice->splitter.exact.wall,
                                            &choice->splitter.exact, 1)};
    }
    make_room(divider, pile->slots);
    bool keep_front = choice->tally.front >= choice->tally.back;
    Sorter sorter = {.line = choice->splitter.exact.wall,
                     .kept = pile,
                     .kept_side = keep_front ? SIDE_FRONT : SIDE_BACK,
                     .on_rim = tally_is_rim(choice->tally),
                     .on_line = divider->on_line};
    sort_pile(divider, &sorter, pile_probe(pile, &choice->splitter));

    /* Rounded corners that all but lie on a line, as in a grid that has been turned, look free to
     * floats and yet are cut. Where that has happened it will again. */
    pile->delicate = sorter.moved->delicate =
        pile->delicate || sorter.cuts > choice->tally.cut + MISSED_CUTS_FORGIVEN;
    if (sorter.moved->slots > 0)
        pile_index(sorter.moved);
    else
        g_clear_pointer(&sorter.moved, g_free);
    if (sorter.kept->count > 0)
        pile_tidy(sorter.kept);
    else
        g_clear_pointer(&sorter.kept, g_free);
    Draft *node = draft_new(&divider->arena, sorter.line, sorter.on_line, sorter.on_line_count);
    node->cuts = sorter.cuts;
    return (Division){node, keep_front ? sorter.kept : sorter.moved,
                      keep_front ? sorter.moved : sorter.kept};
}
