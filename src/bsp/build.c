#include "dedale/bsp/build.h"

#include "heuristic.h"
#include "order.h"

/* A region whose subtree is still to be built, and where to hang that. */
typedef struct {
    Region region;
    Draft **place;
} Task;

typedef struct {
    BspOptions options;
    Divider divider;
    Arena drafts;
    GArray *tasks;
    int fragments; /* so far */
    int placed;    /* fragments that have found their node */
} Builder;

BspOptions bsp_options_default(void)
{
    return (BspOptions){.heuristic = BSP_SMALL, .seed = 1, .fragment_limit = BSP_FRAGMENT_LIMIT};
}

static Pile *pile_of_walls(const Segment *segments, int count, BspHeuristic heuristic)
{
    g_autofree int *order =
        heuristic_keeps_order(heuristic) ? NULL : order_by_place(segments, count);
    Pile *pile = pile_new(count);
    for (int i = 0; i < count; i++) {
        Piece piece = piece_of_wall(&segments[order ? order[i] : i]);
        pile_add(pile, &piece);
    }
    pile_index(pile);
    return pile;
}

static void add_task(Builder *builder, Pile *pile, Random *random, Draft **place)
{
    Task task = {{pile, {random_next(random)}}, place};
    if (pile)
        g_array_append_val(builder->tasks, task);
}

static void run_task(Builder *builder, Task task)
{
    Choice choice =
        heuristic_choose(builder->options.heuristic, &task.region, builder->divider.scanner);
    Division division =
        divider_divide(&builder->divider, task.region.pile, &choice, &builder->drafts);
    *task.place = division.node;
    add_task(builder, division.back, &task.region.random, &division.node->back);
    add_task(builder, division.front, &task.region.random, &division.node->front);
    builder->fragments += division.node->cuts;
    builder->placed += division.node->count;
    progress_report(builder->options.progress, (double)builder->placed / builder->fragments);
}

static bool may_go_on(const Builder *builder, GError **error)
{
    if (progress_is_cancelled(builder->options.progress))
        return error_set(error, DEDALE_ERROR_CANCELLED, "the build was cancelled");
    if (builder->fragments > builder->options.fragment_limit)
        return error_set(error, DEDALE_ERROR_LIMIT,
                         "the tree would pass the limit of %s fragments: too many walls cross",
                         text_count(builder->options.fragment_limit).text);
    return true;
}

BspTree *bsp_tree_build(const Segment *segments, int count, BspOptions options, GError **error)
{
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    Builder builder = {
        .options = options, .divider = divider_new(), .tasks = tasks, .fragments = count};
    Draft *root = NULL;
    if (count > 0)
        add_task(&builder, pile_of_walls(segments, count, options.heuristic),
                 &(Random){options.seed}, &root);
    bool going = true;
    while (tasks->len > 0) {
        Task task = g_array_index(tasks, Task, --tasks->len);
        going = going && may_go_on(&builder, error);
        if (going)
            run_task(&builder, task);
        else
            g_free(task.region.pile);
    }
    BspTree *tree = going ? draft_flatten(root, segments, count) : NULL;
    if (tree)
        tree->optimal = bsp_tree_splits(tree) == 0;
    divider_clear(&builder.divider);
    arena_clear(&builder.drafts);
    return tree;
}
