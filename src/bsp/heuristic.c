#include "contest.h"

#include "dedale/base/words.h"

/* The teaching rules try every line, as the textbooks do, up to this many. */
enum { TEXTBOOK_TRIALS = 1000 };

static Choice choose_first(Region *region, Divider *divider)
{
    return divider_try(divider, region->pile, pile_find(region->pile, 0), G_MAXINT);
}

static Choice choose_random(Region *region, Divider *divider)
{
    int rank = random_below(&region->random, region->pile->count);
    return divider_try(divider, region->pile, pile_find(region->pile, rank), G_MAXINT);
}

/* A piece cut at both ends spans its region, so its line meets nothing that it does not itself. */
static Choice choose_free_split(Region *region, Divider *divider)
{
    const Pile *pile = region->pile;
    for (int slot = 0; pile->may_span && slot < pile->slots; slot++) {
        if (pile_holds(pile, slot) && stretch_spans(pile->pieces[slot].exact))
            return divider_try(divider, pile, slot, G_MAXINT);
    }
    region->pile->may_span = false;
    return choose_random(region, divider);
}

static double ratio_score(Tally tally)
{
    return heuristic_ratio(tally);
}

static Choice choose_small(Region *region, Divider *divider)
{
    return contest_run((Rule){ratio_score, heuristic_ratio_most_cuts, .trials = 224,
                              .quick_trials = 8, .good_share = 0.1F},
                       region, divider);
}

static Choice choose_thoroughly(Region *region, Divider *divider)
{
    return contest_run((Rule){ratio_score, heuristic_ratio_most_cuts, .trials = 2000,
                              .quick_trials = 8, .good_share = 0.1F},
                       region, divider);
}

/* Balance only breaks ties. */
static double cuts_score(Tally tally)
{
    return tally.cut + 1.0 / (MIN(tally.front, tally.back) + 2);
}

static double cuts_most_cuts(double best, G_GNUC_UNUSED int count)
{
    return best;
}

static Choice choose_least_splits(Region *region, Divider *divider)
{
    return contest_run((Rule){cuts_score, cuts_most_cuts, TEXTBOOK_TRIALS, TEXTBOOK_TRIALS, 0.5F},
                       region, divider);
}

static double thibault_naylor_score(Tally tally)
{
    return 8.0 * tally.cut - (double)tally.front * tally.back;
}

static double thibault_naylor_most_cuts(double best, int count)
{
    return (best + count / 2.0 * count / 2) / 8;
}

static Choice choose_thibault_naylor(Region *region, Divider *divider)
{
    return contest_run((Rule){thibault_naylor_score, thibault_naylor_most_cuts, TEXTBOOK_TRIALS,
                              TEXTBOOK_TRIALS, 0.5F},
                       region, divider);
}

/* The larger side, with a cut counted as three pieces. */
static double balance_score(Tally tally)
{
    return MAX(tally.front, tally.back) + 3.0 * tally.cut;
}

static double balance_most_cuts(double best, G_GNUC_UNUSED int count)
{
    return best / 3;
}

/* One of a piece's ends that is a wall's own, and so is a whole number of millionths. */
static bool find_corner(Region *region, Point *corner)
{
    int rank = random_below(&region->random, region->pile->count);
    Stretch stretch = region->pile->pieces[pile_find(region->pile, rank)].exact;
    *corner = stretch.from_cut ? stretch.wall->b : stretch.wall->a;
    return !stretch_spans(stretch);
}

/* Tries lines through two corners, and returns the best of those and `best`. */
static Choice invent_line(Region *region, Divider *divider, Choice best)
{
    enum { TRIES = 32 };
    for (int i = 0; i < TRIES; i++) {
        Segment line;
        if (!find_corner(region, &line.a) || !find_corner(region, &line.b) ||
            point_equal(line.a, line.b))
            continue;
        Piece piece = piece_of_wall(&line);
        Tally tally = divider_tally(divider, region->pile, &piece, G_MAXINT);
        /* It costs a node, and must have something on each side or the build would never end. */
        if (MIN(tally.front, tally.back) > 0 &&
            balance_score(tally) + 1 < balance_score(best.tally)) {
            Segment *kept = arena_allocate(&divider->arena, sizeof line);
            *kept = line;
            best = (Choice){piece_of_wall(kept), tally};
        }
    }
    return best;
}

static Choice choose_balanced(Region *region, Divider *divider)
{
    enum { TRIALS = 64, FEWEST_FOR_INVENTING = 8 };
    pile_withdraw_marked(region->pile);
    region->pile->delicate =
        true; /* to floats, a line along a flat curve seems to take much of it */
    Choice best = contest_run((Rule){balance_score, balance_most_cuts, TRIALS, TRIALS, 0.45F},
                              region, divider);
    int count = region->pile->count;
    if (count < FEWEST_FOR_INVENTING ||
        MAX(best.tally.front, best.tally.back) + best.tally.cut < count * 0.8)
        return best;

    return invent_line(region, divider, best);
}

static const struct {
    const char *name, *summary;
    Choice (*choose)(Region *region, Divider *divider);
} HEURISTICS[BSP_HEURISTIC_COUNT] = {
    [BSP_SMALL] = {"small", N_("few splits, found quickly"), choose_small},
    /* It starts from the tree of `small`, and makes this choice as it mends that: see search.c. */
    [BSP_SMALLEST] = {"smallest", N_("the fewest splits that a search can find"),
                      choose_thoroughly},
    [BSP_BALANCED] = {"balanced", N_("shallow, with invented lines if need be"), choose_balanced},
    [BSP_FIRST] = {"first", N_("the walls in file order"), choose_first},
    [BSP_RANDOM] = {"random", N_("any wall"), choose_random},
    [BSP_FREE_SPLITS] = {"free-splits", N_("a wall that spans its region, or else any"),
                         choose_free_split},
    [BSP_LEAST_SPLITS] = {"least-splits", N_("the wall that splits fewest others"),
                          choose_least_splits},
    [BSP_THIBAULT_NAYLOR] = {"thibault-naylor", N_("the most front × back − 8 × splits"),
                             choose_thibault_naylor},
};

Choice heuristic_choose(BspHeuristic heuristic, Region *region, Divider *divider)
{
    if (region->pile->count == 1)
        return (Choice){.splitter = region->pile->pieces[pile_find(region->pile, 0)]};
    return HEURISTICS[heuristic].choose(region, divider);
}

double heuristic_score(BspHeuristic heuristic, Tally tally)
{
    if (heuristic == BSP_SMALL || heuristic == BSP_SMALLEST)
        return ratio_score(tally);
    if (heuristic == BSP_BALANCED)
        return balance_score(tally);
    return heuristic == BSP_THIBAULT_NAYLOR ? thibault_naylor_score(tally) : cuts_score(tally);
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
