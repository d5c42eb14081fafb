/* Every line is tried in every region, but for those that cannot beat the best tree so far. Three
 * things keep that small: crossings give a lower bound; a line on the rim is always safe to take;
 * and a region's bounds are remembered, however it was reached. */
#include "prove.h"

#include "contest.h"
#include "memo.h"

#include <stdlib.h>

/* The recursion here is as deep as the walls are many, which MOST_WALLS bounds. MemoEntry
 * grows with the work, which MOST_EFFORT bounds. */
enum { MOST_WALLS = 160, WORK_PER_EFFORT = 40000000, MOST_EFFORT = 8 };

typedef struct {
    const Crew *crew;
    Divider divider;
    Memo memo;
    GArray *crossings; /* of Crossing */
    int64_t work_left; /* counted in pieces looked at */
} Prover;

/* Two walls of which one must be cut. */
typedef struct {
    int one, other;
} Crossing;

typedef struct {
    float score;
    int slot;
    Tally tally;
} Candidate;

static bool stretch_crosses(Stretch stretch, const Segment *line)
{
    return stretch_from_side(stretch, line) * stretch_to_side(stretch, line) < 0;
}

/* Where walls in k directions cross at a point, k - 1 cuts are certain. So a crossing counts only
 * between the first wall through the point and the first in each other direction. */
static bool crossing_counts(const Segment *walls, int one, int other)
{
    for (int i = 0; i < other; i++) {
        if (i == one || segment_side_of_crossing(&walls[i], &walls[one], &walls[other]) != SIDE_ON)
            continue;
        bool crosses_other = segment_crosses(&walls[i], &walls[other]);
        if (i < one ? crosses_other || segment_crosses(&walls[i], &walls[one])
                    : !crosses_other && segment_crosses(&walls[i], &walls[one]))
            return false;
    }
    return true;
}

static GArray *find_crossings(const Segment *walls, int count)
{
    GArray *crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    for (int other = 0; other < count; other++) {
        for (int one = 0; one < other; one++) {
            if (segment_crosses(&walls[one], &walls[other]) && crossing_counts(walls, one, other))
                g_array_append_vals(crossings, &(Crossing){one, other}, 1);
        }
    }
    return crossings;
}

static int crossings_in(Prover *prover, const Pile *pile)
{
    if (prover->crossings->len == 0)
        return 0;
    const Stretch *of_wall[MOST_WALLS] = {0};
    for (int slot = 0; slot < pile->slots; slot++) {
        if (pile_holds(pile, slot))
            of_wall[pile->pieces[slot].exact.wall - prover->crew->walls] =
                &pile->pieces[slot].exact;
    }
    int count = 0;
    for (guint i = 0; i < prover->crossings->len; i++) {
        Crossing crossing = g_array_index(prover->crossings, Crossing, i);
        const Stretch *one = of_wall[crossing.one], *other = of_wall[crossing.other];
        count += one && other && stretch_crosses(*one, other->wall);
    }
    prover->work_left -= prover->crossings->len / 4;
    return count;
}

/* What is known of a region. No pile is a region that needs no split. */
static MemoEntry recall(Prover *prover, const Pile *pile)
{
    if (!pile)
        return (MemoEntry){.least = 0};
    prover->work_left -= pile->count;
    size_t known = prover->memo.count;
    MemoEntry *entry = memo_find(&prover->memo, fingerprint_of(pile));
    if (prover->memo.count > known)
        entry->least = crossings_in(prover, pile);
    return *entry;
}

static int compare_candidates(const void *one, const void *other)
{
    const Candidate *a = one, *b = other;
    return a->score != b->score ? (a->score > b->score) - (a->score < b->score) : a->slot - b->slot;
}

/* Lines on the rim come first, then the likeliest. A tally never counts a cut that is not one. */
static int list_candidates(Prover *prover, const Pile *pile, int most_cuts, Candidate *candidates)
{
    int count = 0;
    for (int slot = 0; slot < pile->slots; slot++) {
        if (!pile_holds(pile, slot))
            continue;
        Tally tally = divider_tally(&prover->divider, pile, &pile->pieces[slot], most_cuts);
        if (tally.cut <= most_cuts)
            candidates[count++] =
                (Candidate){tally_is_rim(tally) ? 0 : heuristic_ratio(tally), slot, tally};
    }
    prover->work_left -= pile->count;
    qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
    return count;
}

static bool solve(Prover *prover, const Pile *pile, MemoEntry known, int most, Draft **tree);

/* Completes a division with the fewest splits, if that can be done in `most`. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool solve_sides(Prover *prover, Division division, int most)
{
    Draft *node = division.node;
    most -= node->cuts;
    if (most < 0)
        return false;
    /* The smaller side fails sooner. */
    bool back_first =
        !division.front || (division.back && division.back->count < division.front->count);
    const Pile *piles[] = {back_first ? division.back : division.front,
                           back_first ? division.front : division.back};
    Draft **trees[] = {back_first ? &node->back : &node->front,
                       back_first ? &node->front : &node->back};
    MemoEntry second = recall(prover, piles[1]);
    if (!solve(prover, piles[0], recall(prover, piles[0]), most - second.least, trees[0]) ||
        !solve(prover, piles[1], second, most - (*trees[0] ? (*trees[0])->splits : 0), trees[1]))
        return false;
    draft_add_children(node);
    return true;
}

/* Finds a region's smallest tree, unless that has more than `most` splits or the work runs out. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool solve(Prover *prover, const Pile *pile, MemoEntry known, int most, Draft **tree)
{
    *tree = known.best;
    if (!pile || known.best || known.least > most)
        return known.least <= most;
    Candidate candidates[MOST_WALLS];
    int count = list_candidates(prover, pile, most, candidates);
    bool settled = false;
    for (int i = 0; i < count && !settled && most >= known.least; i++) {
        if (prover->work_left < 0 || crew_must_stop(prover->crew))
            return false;
        if (candidates[i].tally.cut > most)
            continue;
        Choice choice = {pile->pieces[candidates[i].slot], candidates[i].tally};
        Division division = divider_divide(&prover->divider, pile_copy(pile), &choice);
        settled = !division.front || !division.back;
        if (solve_sides(prover, division, most)) {
            *tree = division.node;
            most = division.node->splits - 1;
        }
        g_free(division.front);
        g_free(division.back);
    }
    *memo_find(&prover->memo, known.key) = (MemoEntry){known.key, *tree, most + 1};
    return *tree != NULL;
}

bool prove_tree(Crew *crew, Draft **root, int effort)
{
    if (crew->wall_count > MOST_WALLS || (*root)->pinned)
        return false;
    g_autoptr(GArray) crossings = find_crossings(crew->walls, crew->wall_count);
    Prover prover = {.crew = crew,
                     .divider = divider_new(),
                     .crossings = crossings,
                     .work_left = (int64_t)WORK_PER_EFFORT * CLAMP(effort, 1, MOST_EFFORT)};
    g_autofree Pile *pile = crew_pile(crew);
    Draft *smaller = NULL;
    solve(&prover, pile, recall(&prover, pile), (*root)->splits - 1, &smaller);
    if (smaller)
        *root = draft_copy(smaller, &crew->dividers[0].arena);
    divider_clear(&prover.divider);
    memo_clear(&prover.memo);
    return prover.work_left >= 0 && !crew_must_stop(crew);
}
