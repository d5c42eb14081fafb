#include "flatten.h"

#include "dedale/base/memory.h"

#include <stdlib.h>

typedef struct {
    const Draft *draft;
    int parent;
    Side side;
} Pending;

typedef struct {
    BspTree *tree;
    const Segment *segments;
    GArray *pending;
    const Stretch **stretches; /* of each fragment */
} Flattener;

static void push(GArray *pending, const Draft *draft, int parent, Side side)
{
    if (!draft)
        return;
    __builtin_prefetch(draft);
    g_array_append_vals(pending, &(Pending){draft, parent, side}, 1);
}

static Pending pop(GArray *pending)
{
    return g_array_index(pending, Pending, --pending->len);
}

static void count_drafts(BspTree *tree, const Draft *root, GArray *pending)
{
    for (push(pending, root, BSP_NONE, SIDE_ON); pending->len > 0;) {
        const Draft *draft = pop(pending).draft;
        tree->node_count++;
        tree->fragment_count += draft->count;
        push(pending, draft->back, BSP_NONE, SIDE_ON);
        push(pending, draft->front, BSP_NONE, SIDE_ON);
    }
}

static int compare_walls(const void *one, const void *other)
{
    const Segment *a = (*(const Stretch *const *)one)->wall;
    const Segment *b = (*(const Stretch *const *)other)->wall;
    return (a > b) - (a < b);
}

static void add_fragments(Flattener *flattener, const Draft *draft, int index)
{
    BspTree *tree = flattener->tree;
    BspNode *node = &tree->nodes[index];
    const Stretch **stretches = &flattener->stretches[node->first_fragment];
    for (int i = 0; i < draft->count; i++)
        stretches[i] = &draft->stretches[i];
    if (draft->count > 1)
        qsort(stretches, (size_t)draft->count, sizeof(Stretch *), compare_walls);

    for (int i = 0; i < draft->count; i++) {
        BspFragment fragment = {stretch_from(*stretches[i]),
                                stretch_to(*stretches[i]),
                                (int)(stretches[i]->wall - flattener->segments),
                                BSP_NONE,
                                index,
                                false};
        tree->fragments[node->first_fragment + i] = fragment;
        tree->segment_start[fragment.segment]++;
        if (i == 0 || stretches[i]->wall == draft->line)
            node->splitter = fragment.segment;
        node->bounds = box_union(node->bounds, box_between(fragment.from, fragment.to));
    }
    if (draft->count > 0)
        node->line = *stretches[0]->wall;
}

static void add_node(Flattener *flattener, Pending from, int index)
{
    BspTree *tree = flattener->tree;
    BspNode *node = &tree->nodes[index];
    *node = (BspNode){.line = *from.draft->line,
                      .bounds = box_empty(),
                      .front = BSP_NONE,
                      .back = BSP_NONE,
                      .parent = from.parent,
                      .fragment_count = from.draft->count,
                      .pinned = from.draft->pinned,
                      .splitter = BSP_NONE,
                      .size = 1,
                      .depth = 1};
    if (from.parent != BSP_NONE) {
        BspNode *parent = &tree->nodes[from.parent];
        *(from.side == SIDE_FRONT ? &parent->front : &parent->back) = index;
        node->depth = parent->depth + 1;
        node->first_fragment = node[-1].first_fragment + node[-1].fragment_count;
    }
    tree->depth = MAX(tree->depth, node->depth);
    add_fragments(flattener, from.draft, index);

    /* The node takes the direction of its first wall, which may face the other way. */
    bool flipped = !segment_agrees(&node->line, from.draft->line);
    push(flattener->pending, flipped ? from.draft->front : from.draft->back, index, SIDE_BACK);
    push(flattener->pending, flipped ? from.draft->back : from.draft->front, index, SIDE_FRONT);
}

static void sum_subtrees(BspTree *tree)
{
    for (int i = tree->node_count - 1; i > 0; i--) {
        BspNode *parent = &tree->nodes[tree->nodes[i].parent];
        parent->size += tree->nodes[i].size;
        parent->bounds = box_union(parent->bounds, tree->nodes[i].bounds);
    }
}

/* Orders two fragments of one wall from its first end, exactly. */
static int compare_along(const void *one, const void *other, void *data)
{
    const Stretch **stretches = data;
    const Stretch *a = stretches[*(const int *)one], *b = stretches[*(const int *)other];
    if (!a->from_cut || !b->from_cut)
        return a->from_cut ? 1 : -1;
    bool a_first = stretch_from_side(*a, b->from_cut) == segment_side(b->from_cut, b->wall->a);
    return a_first ? -1 : 1;
}

/* On entry `segment_start` holds each segment's number of fragments. */
static void letter_fragments(BspTree *tree, const Stretch **stretches)
{
    for (int segment = 1; segment <= tree->segment_count; segment++)
        tree->segment_start[segment] += tree->segment_start[segment - 1];
    for (int i = 0; i < tree->fragment_count; i++)
        tree->by_segment[--tree->segment_start[tree->fragments[i].segment]] = i;

    for (int segment = 0; segment < tree->segment_count; segment++) {
        int *parts = &tree->by_segment[tree->segment_start[segment]];
        int count = tree->segment_start[segment + 1] - tree->segment_start[segment];
        if (count == 1)
            continue;
        g_qsort_with_data(parts, count, sizeof *parts, compare_along, stretches);
        for (int letter = 0; letter < count; letter++)
            tree->fragments[parts[letter]].letter = letter;
    }
}

BspTree *flatten_draft(const Draft *root, const Segment *segments, int segment_count)
{
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Pending));
    BspTree *tree = g_new0(BspTree, 1);
    count_drafts(tree, root, pending);
    tree->segment_count = segment_count;
    tree->nodes = memory_new(BspNode, tree->node_count);
    tree->fragments = memory_new(BspFragment, tree->fragment_count);
    tree->by_segment = memory_new(int, tree->fragment_count);
    tree->segment_start = g_new0(int, (guint)segment_count + 1);

    g_autofree const Stretch **stretches = memory_new(const Stretch *, tree->fragment_count);
    Flattener flattener = {tree, segments, pending, stretches};
    push(pending, root, BSP_NONE, SIDE_ON);
    for (int index = 0; index < tree->node_count; index++)
        add_node(&flattener, pop(pending), index);
    sum_subtrees(tree);
    letter_fragments(tree, stretches);
    return tree;
}
