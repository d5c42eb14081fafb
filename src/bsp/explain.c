#include "dedale/bsp/explain.h"

#include "contest.h"

enum { MOST_TRIED = 1000 };

/* Two neighbouring fragments were parted by the lowest node above both. */
static const Segment *line_between(const BspTree *tree, int one, int other)
{
    int node = tree->fragments[one].node;
    while (!bsp_tree_is_under(tree, tree->fragments[other].node, node))
        node = tree->nodes[node].parent;
    return &tree->nodes[node].line;
}

/* Puts together again the fragments under `top`, as they were before it was divided. */
static Pile *pile_under(const BspTree *tree, const Segment *segments, int top)
{
    const BspNode *last = &tree->nodes[top + tree->nodes[top].size - 1];
    int first = tree->nodes[top].first_fragment, end = last->first_fragment + last->fragment_count;
    Pile *pile = pile_new(end - first);
    for (const BspFragment *fragment = &tree->fragments[first]; fragment < &tree->fragments[end];
         fragment++) {
        int count, from = MAX(fragment->letter, 0), to = from;
        const int *parts = bsp_tree_fragments_of(tree, fragment->segment, &count);
        if (from > 0 && parts[from - 1] >= first && parts[from - 1] < end)
            continue;
        while (to + 1 < count && parts[to + 1] >= first && parts[to + 1] < end)
            to++;
        Piece piece = piece_of_stretch(
            (Stretch){&segments[fragment->segment],
                      from > 0 ? line_between(tree, parts[from], parts[from - 1]) : NULL,
                      to + 1 < count ? line_between(tree, parts[to], parts[to + 1]) : NULL});
        pile_add(pile, &piece);
    }
    pile_index(pile);
    pile->delicate = true;
    return pile;
}

/* Exactly, and noting each cut. */
static Tally tally_line(const Pile *pile, const Segment *line, GArray *cuts)
{
    Tally tally = {0};
    for (const Piece *piece = pile->pieces; piece < pile->pieces + pile->slots; piece++) {
        Side from = stretch_from_side(piece->exact, line), to = stretch_to_side(piece->exact, line);
        tally_add(&tally, from, to);
        if (from * to < 0)
            g_array_append_vals(
                cuts, &(BspCut){piece->from, segment_crossing(piece->exact.wall, line), piece->to},
                1);
    }
    return tally;
}

static bool same_line(const Segment *one, const Segment *other)
{
    return segment_side(one, other->a) == SIDE_ON && segment_side(one, other->b) == SIDE_ON;
}

static double score_of(BspHeuristic heuristic, BspCandidate candidate)
{
    return heuristic_score(heuristic, (Tally){candidate.front, candidate.back, candidate.cut});
}

static void add_rival(BspExplanation *out, const Segment *segments, BspCandidate rival,
                      BspHeuristic heuristic)
{
    int place = out->rival_count;
    for (int i = out->rival_count - 1; i >= 0; i--) {
        if (same_line(&segments[rival.segment], &segments[out->rivals[i].segment]))
            return;
        if (score_of(heuristic, rival) < score_of(heuristic, out->rivals[i]))
            place = i;
    }
    out->rival_count = MIN(out->rival_count + 1, BSP_RIVALS);
    for (int i = out->rival_count - 1; i > place; i--)
        out->rivals[i] = out->rivals[i - 1];
    if (place < BSP_RIVALS)
        out->rivals[place] = rival;
}

BspExplanation *bsp_explain(const BspTree *tree, const Segment *segments, int node,
                            BspHeuristic heuristic)
{
    const BspNode *top = &tree->nodes[node];
    g_autofree Pile *pile = pile_under(tree, segments, node);
    BspExplanation *out = g_new(BspExplanation, 1);
    *out =
        (BspExplanation){.walls = pile->count, .cuts = g_array_new(FALSE, FALSE, sizeof(BspCut))};
    Tally tally = tally_line(pile, &top->line, out->cuts);
    out->chosen = (BspCandidate){top->splitter, tally.front, tally.back, tally.cut};
    out->sampled = pile->slots >= MOST_TRIED;
    for (int slot = 0; slot < top->fragment_count; slot++)
        out->spans |= stretch_spans(pile->pieces[slot].exact);

    Divider divider = divider_new();
    for (int slot = 0; slot < pile->slots; slot += pile->slots / MOST_TRIED + 1) {
        const Segment *wall = pile->pieces[slot].exact.wall;
        if (same_line(&top->line, wall))
            continue;
        tally = divider_tally(&divider, pile, &pile->pieces[slot], G_MAXINT);
        add_rival(out, segments,
                  (BspCandidate){(int)(wall - segments), tally.front, tally.back, tally.cut},
                  heuristic);
    }
    divider_clear(&divider);
    out->unbeaten = out->rival_count == 0 ||
                    score_of(heuristic, out->chosen) <= score_of(heuristic, out->rivals[0]);
    return out;
}

void bsp_explanation_free(BspExplanation *explanation)
{
    if (explanation)
        g_array_unref(explanation->cuts);
    g_free(explanation);
}
