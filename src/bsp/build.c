#include "dedale/bsp/build.h"

#include "flatten.h"
#include "forecast.h"
#include "grow.h"
#include "prove.h"
#include "search.h"

BspOptions bsp_options_default(void)
{
    return (BspOptions){
        .heuristic = BSP_SMALL, .seed = 1, .effort = 1, .fragment_limit = BSP_FRAGMENT_LIMIT};
}

static bool refuse(int limit, GError **error)
{
    return error_set(error, DEDALE_ERROR_LIMIT, "the tree would pass the limit of %s fragments",
                     text_count(limit).text);
}

static bool check(const Crew *crew, GError **error)
{
    if (progress_is_cancelled(crew->options.progress))
        return error_set(error, DEDALE_ERROR_CANCELLED, "the build was cancelled");
    return !crew_must_stop(crew) || refuse(crew->options.fragment_limit, error);
}

/* Returns whether the tree is proven the smallest. If cancelled, it leaves the best so far. */
static bool shrink(Crew *crew, Draft **root)
{
    enum { MOST_WALLS_USUALLY_PROVEN = 80 };
    draft_add_up(*root);
    if (crew->wall_count <= MOST_WALLS_USUALLY_PROVEN && prove_tree(crew, root, 1))
        return true;
    search_tree(crew, root);
    return prove_tree(crew, root, crew->options.effort);
}

BspTree *bsp_tree_build(const Segment *segments, int count, BspOptions options, GError **error)
{
    if (count + forecast_splits(segments, count, options.fragment_limit) > options.fragment_limit) {
        refuse(options.fragment_limit, error);
        return NULL;
    }
    Crew crew;
    crew_start(&crew, segments, count, options);
    bool searches = options.heuristic == BSP_SMALLEST;
    Draft *root = count > 0 ? grow_tree(&crew, searches ? BSP_SMALL : options.heuristic) : NULL;
    BspTree *tree = NULL;
    if (check(&crew, error)) {
        bool optimal = crew.fragments == count || (searches && shrink(&crew, &root));
        tree = flatten_draft(root, segments, count);
        tree->optimal = optimal || bsp_tree_splits(tree) == 0;
    }
    crew_clear(&crew);
    return tree;
}
