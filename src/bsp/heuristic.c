#include "heuristic.h"

#include <limits.h>

enum { MOST_CANDIDATES = 256 };

static Choice choose_slot(const Pile *pile, int slot, const Scanner *scanner, int most_cuts)
{
    const Piece *piece = &pile->pieces[slot];
    return (Choice){*piece, scanner->tally(pile, pile_probe(pile, piece), most_cuts)};
}

static Choice choose_first(Region *region, const Scanner *scanner)
{
    return choose_slot(region->pile, pile_find(region->pile, 0), scanner, INT_MAX);
}

/* Cuts, weighed against how much the line sets apart. The 0.1 lets balance rank the lines that cut
 * nothing. */
static float ratio_score(Tally tally)
{
    return ((float)tally.cut + 0.1F) / sqrtf((float)MIN(tally.front, tally.back) + 1);
}

static Choice choose_small(Region *region, const Scanner *scanner)
{
    const Pile *pile = region->pile;
    int stride = (pile->count + MOST_CANDIDATES - 1) / MOST_CANDIDATES;
    float even_split = sqrtf((float)pile->count / 2 + 1);
    Choice best = choose_first(region, scanner);
    float best_score = ratio_score(best.tally);
    for (int slot = random_below(&region->random, stride); slot < pile->slots; slot += stride) {
        if (!pile_holds(pile, slot))
            continue;
        int most_cuts = (int)(best_score * even_split);
        Choice choice = choose_slot(pile, slot, scanner, most_cuts);
        if (choice.tally.cut <= most_cuts && ratio_score(choice.tally) < best_score) {
            best = choice;
            best_score = ratio_score(choice.tally);
        }
    }
    return best;
}

static const struct {
    const char *name, *summary;
    Choice (*choose)(Region *region, const Scanner *scanner);
} HEURISTICS[BSP_HEURISTIC_COUNT] = {
    [BSP_SMALL] = {"small", "few cuts, found quickly", choose_small},
    [BSP_FIRST] = {"first", "the walls in file order", choose_first},
};

Choice heuristic_choose(BspHeuristic heuristic, Region *region, const Scanner *scanner)
{
    return HEURISTICS[heuristic].choose(region, scanner);
}

bool heuristic_keeps_order(BspHeuristic heuristic)
{
    return heuristic == BSP_FIRST;
}

const char *bsp_heuristic_name(BspHeuristic heuristic)
{
    return HEURISTICS[heuristic].name;
}

const char *bsp_heuristic_summary(BspHeuristic heuristic)
{
    return HEURISTICS[heuristic].summary;
}

bool bsp_heuristic_find(const char *name, BspHeuristic *heuristic)
{
    for (*heuristic = 0; *heuristic < BSP_HEURISTIC_COUNT; (*heuristic)++) {
        if (g_str_equal(name, HEURISTICS[*heuristic].name))
            return true;
    }
    return false;
}
