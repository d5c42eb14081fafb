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
    return error_set(error, DEDALE_ERROR_LIMIT,
                     "the tree would pass the limit of %s fragments: too many walls cross",
                     text_count(limit).text);
}

static bool check(const Crew *crew, GError **error)
{
    if (progress_is_cancelled(crew->options.progress))
        return error_set(error, DEDALE_ERROR_CANCELLED, "the build was cancelled");
    return !crew_must_stop(crew) || refuse(crew->options.fragment_limit, error);
}

/* Returns whether the tree is proven the smallest. */
static bool make_draft(Crew *crew, Draft **root)
{
    bool searches = crew->options.heuristic == BSP_SMALLEST;
    *root = grow_tree(crew, searches ? BSP_SMALL : crew->options.heuristic);
    if (!searches || crew->fragments == crew->wall_count || crew_must_stop(crew))
        return false;
    search_tree(crew, root);
    return !crew_must_stop(crew) && prove_tree(crew, root);
}

BspTree *bsp_tree_build(const Segment *segments, int count, BspOptions options, GError **error)
{
    if (count + forecast_splits(segments, count, options.fragment_limit) > options.fragment_limit) {
        refuse(options.fragment_limit, error);
        return NULL;
    }
    Crew crew;
    crew_start(&crew, segments, count, options);
    Draft *root = NULL;
    bool proven = count > 0 && make_draft(&crew, &root);
    BspTree *tree = check(&crew, error) ? flatten_draft(root, segments, count) : NULL;
    if (tree)
        tree->optimal = proven || bsp_tree_splits(tree) == 0;
    crew_clear(&crew);
    return tree;
}
