#include "dedale/editor/outline.h"

#include "dedale/editor/selection.h"

enum {
    FEWEST_FOR_OVERVIEW = 40,
    MOST_WHOLE_NODES = 200,
    MOST_RESTYLED_NODES = 2000,
    FEWEST_OPEN_ROWS = 2
};

#define MARGIN 14.0
#define FOLD_HEIGHT 34.0 /* under the lowest row, for a triangle or the observer's cell */

#define LARGEST_ZOOM 4.0
#define SMALLEST_LEGIBLE 0.7
#define MOST_STRETCH 2.2
#define COMFORTABLE 0.9
#define PICK_SLACK 3.0

/* More would keep the window waiting, at every rebuild. */
enum { MOST_UNFOLDED_NODES = 200000 };

static gint64 key_of(const Outline *outline, int node)
{
    const BspTree *tree = outline->world->tree;
    if (!spot_of_node(outline->world, node).wall)
        return -node;
    int fragment = tree->nodes[node].first_fragment;
    return (gint64)(tree->fragments[fragment].letter + 1) << 32 |
           world_wall(outline->world, fragment)->id;
}

static bool is_folded(int node, const void *data)
{
    const Outline *outline = data;
    void *folded;
    if (g_hash_table_size(outline->choices) > 0 &&
        g_hash_table_lookup_extended(outline->choices, &(gint64){key_of(outline, node)}, NULL,
                                     &folded))
        return folded != NULL;
    return outline->world->tree->nodes[node].depth > outline->open_depth;
}

static void choose(Outline *outline, int node, bool folded)
{
    gint64 key = key_of(outline, node);
    g_hash_table_insert(outline->choices, g_memdup2(&key, sizeof key), folded ? outline : NULL);
}

static int row_gaps(const TreeLayout *layout)
{
    return layout->count > 0 ? layout->items[0].rows - 1 : 0;
}

static double least_row_height(const TreeLayout *layout)
{
    return layout->style == TREE_LOW ? TREE_LOW_ROW_HEIGHT : TREE_ROW_HEIGHT;
}

static double zoom_to_fit(const Outline *outline, const TreeLayout *layout)
{
    double width = layout->count > 0 ? layout->items[0].right - layout->items[0].left + MARGIN : 1;
    double height =
        row_gaps(layout) * least_row_height(layout) + TREE_NODE_HEIGHT / 2.0 + FOLD_HEIGHT;
    return MIN(MAX(outline->width - 2 * MARGIN, 1) / width,
               MAX(outline->height - MARGIN, 1) / height);
}

/* A small tree grows with the view, as for a projector. */
static double largest_fit(const Outline *outline)
{
    return CLAMP(outline->height / 240.0, 1.3, LARGEST_ZOOM);
}

static void lay_out(Outline *outline, TreeStyle style, double stretch)
{
    tree_layout_free(outline->layout);
    outline->layout = tree_layout_new(outline->world->tree, style, stretch, is_folded, outline);
}

static void lay_out_again(Outline *outline)
{
    lay_out(outline, outline->layout->style, outline->layout->stretch);
}

/* Gives a small tree some of the width that it leaves unused. */
static void loosen(Outline *outline)
{
    const TreeLayout *layout = outline->layout;
    if (layout->count == 0 || layout->count > MOST_RESTYLED_NODES)
        return;
    double width = (layout->items[0].right - layout->items[0].left) *
                   MIN(zoom_to_fit(outline, layout), largest_fit(outline));
    lay_out(outline, layout->style, CLAMP(0.8 * outline->width / width, 1, MOST_STRETCH));
}

/* Trees with few cuts are deep, and the view is usually wide: low rows often suit that.
 * Returns the zoom at which the tree fits. */
static double lay_out_to_depth(Outline *outline, int open_depth)
{
    outline->open_depth = open_depth;
    lay_out(outline, TREE_NARROW, 1);
    double narrow = zoom_to_fit(outline, outline->layout);
    if (narrow >= COMFORTABLE || outline->layout->count > MOST_RESTYLED_NODES)
        return narrow;
    lay_out(outline, TREE_LOW, 1);
    if (zoom_to_fit(outline, outline->layout) < narrow)
        lay_out(outline, TREE_NARROW, 1);
    return zoom_to_fit(outline, outline->layout);
}

/* The whole tree if it can be read in the view, or else as many rows as can. */
static void lay_out_by_rule(Outline *outline)
{
    const BspTree *tree = outline->world->tree;
    if (outline->rule == FOLD_NOTHING) {
        lay_out_to_depth(outline, tree->node_count > MOST_UNFOLDED_NODES
                                      ? bsp_tree_depth_holding(tree, MOST_UNFOLDED_NODES)
                                      : G_MAXINT);
        return;
    }
    if (tree->node_count <= MOST_WHOLE_NODES &&
        lay_out_to_depth(outline, G_MAXINT) >= SMALLEST_LEGIBLE)
        return;
    int depth = FEWEST_OPEN_ROWS;
    while (depth < tree->depth && lay_out_to_depth(outline, depth + 1) >= COMFORTABLE)
        depth++;
    lay_out_to_depth(outline, depth);
}

double outline_row_height(const Outline *outline)
{
    double room = outline->height - MARGIN - (TREE_NODE_HEIGHT / 2.0 + FOLD_HEIGHT) * outline->zoom;
    double filling = MAX(room, 1) / MAX(row_gaps(outline->layout), 1);
    return MAX(least_row_height(outline->layout) * outline->zoom,
               MIN(filling, TREE_ROW_HEIGHT * MAX(outline->zoom, 1)));
}

Vec outline_place(const Outline *outline, const TreeItem *item)
{
    return vec_add(outline->root,
                   (Vec){item->x * outline->zoom, item->row * outline_row_height(outline)});
}

static void fit_within(Outline *outline, double least_zoom)
{
    const TreeItem *top = outline->layout->items;
    double whole = zoom_to_fit(outline, outline->layout);
    outline->zoom = CLAMP(whole, least_zoom, largest_fit(outline));
    double middle = outline->layout->count > 0 ? (top->left + top->right) / 2 * outline->zoom : 0;
    double furthest = MAX(outline->width / 2.0 - 4 * MARGIN, 0); /* the root stays in view */
    outline->root = (Vec){outline->width / 2.0 -
                              (whole < least_zoom ? CLAMP(middle, -furthest, furthest) : middle),
                          MARGIN * 0.7 + TREE_NODE_HEIGHT / 2.0 * outline->zoom};
}

void outline_fit(Outline *outline)
{
    /* What was unfolded by hand is folded again if it would make the tree too small to read. */
    if (outline->rule == FOLD_TO_FIT && zoom_to_fit(outline, outline->layout) < SMALLEST_LEGIBLE)
        outline_set_rule(outline, FOLD_TO_FIT);
    outline->fitting = true;
    fit_within(outline, 0);
}

static void refresh(Outline *outline, bool new_tree)
{
    if (outline->fitting && (new_tree || outline->rule == FOLD_TO_FIT)) {
        lay_out_by_rule(outline);
        loosen(outline);
    } else if (new_tree) {
        lay_out_again(outline);
    }
    if (outline->fitting)
        fit_within(outline, outline->rule == FOLD_TO_FIT ? SMALLEST_LEGIBLE : 0);
}

Outline *outline_new(const World *world)
{
    Outline *outline = g_new(Outline, 1);
    *outline =
        (Outline){.fitting = true,
                  .choices = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    outline_set_world(outline, world);
    return outline;
}

void outline_free(Outline *outline)
{
    tree_layout_free(outline->layout);
    g_hash_table_unref(outline->choices);
    g_free(outline);
}

static bool is_in_view(const Outline *outline)
{
    if (outline->layout->count == 0 || outline->width == 0)
        return true;
    const TreeItem *top = outline->layout->items;
    Vec lowest = {top->right * outline->zoom,
                  row_gaps(outline->layout) * outline_row_height(outline)};
    Box bounds = {vec_add(outline->root, (Vec){top->left * outline->zoom, 0}),
                  vec_add(outline->root, lowest)};
    return box_overlaps(bounds, (Box){{0, 0}, {outline->width, outline->height}});
}

void outline_set_world(Outline *outline, const World *world)
{
    outline->world = world;
    /* A tree that has outgrown being shown whole needs folding, wherever the view was. */
    outline->fitting |= outline->rule == FOLD_TO_FIT && outline->open_depth == G_MAXINT &&
                        world->tree->node_count > MOST_WHOLE_NODES;
    refresh(outline, true);
    if (!is_in_view(outline))
        outline_fit(outline);
}

void outline_set_size(Outline *outline, int width, int height)
{
    if (width == outline->width && height == outline->height)
        return;
    outline->root.x += (width - outline->width) / 2.0;
    outline->width = width;
    outline->height = height;
    refresh(outline, false);
}

void outline_set_page(Outline *outline, int depth, int node, int least_width)
{
    const BspNode *nodes = outline->world->tree->nodes;
    while (node != BSP_NONE && (node = nodes[node].parent) != BSP_NONE)
        choose(outline, node, false);
    outline->open_depth = depth - 1;
    lay_out(outline, TREE_NARROW, 1.3);
    const TreeLayout *layout = outline->layout;
    double width = layout->count > 0 ? layout->items[0].right - layout->items[0].left : 0;
    outline->width = MAX((int)(width + 12 * MARGIN), least_width);
    outline->height =
        (int)(row_gaps(layout) * TREE_ROW_HEIGHT + TREE_NODE_HEIGHT / 2.0 + FOLD_HEIGHT + MARGIN);
    fit_within(outline, 1);
}

bool outline_overview(const Outline *outline, Outline *overview, Box *area)
{
    if (outline->layout->count < FEWEST_FOR_OVERVIEW ||
        zoom_to_fit(outline, outline->layout) > 0.8 * outline->zoom)
        return false;
    *overview = *outline;
    overview->width = MIN(outline->width / 4, 260);
    overview->height = MIN(outline->height / 2, 90);
    fit_within(overview, 0);
    *area = (Box){{outline->width - overview->width - 6, 6},
                  {outline->width - 6, overview->height + 6}};
    return true;
}

Vec outline_map_pixel(const Outline *from, const Outline *to, Vec pixel)
{
    Vec offset = vec_sub(pixel, from->root);
    return vec_add(to->root, (Vec){offset.x * to->zoom / from->zoom,
                                   offset.y * outline_row_height(to) / outline_row_height(from)});
}

void outline_set_rule(Outline *outline, FoldRule rule)
{
    g_hash_table_remove_all(outline->choices);
    outline->rule = rule;
    outline->fitting = true;
    refresh(outline, true);
}

static Vec place_of_node(const Outline *outline, int node)
{
    return outline_place(outline, &outline->layout->items[tree_layout_find(outline->layout, node)]);
}

/* Lays the tree out again without moving what shows `node`. */
static void lay_out_around(Outline *outline, int node)
{
    Vec before = place_of_node(outline, node);
    lay_out_again(outline);
    outline->root = vec_add(outline->root, vec_sub(before, place_of_node(outline, node)));
}

/* Pans as little as brings a node and the row under it into view. */
static bool keep_in_view(Outline *outline, int node)
{
    Vec at = place_of_node(outline, node);
    double side = MIN(4 * MARGIN, outline->width / 2.0),
           below = MIN(FOLD_HEIGHT * outline->zoom, outline->height / 2.0);
    double right = outline->width - side;
    Outline overview;
    Box area;
    if (outline_overview(outline, &overview, &area))
        right = area.min.x - side;
    Vec move = {at.x < side || at.x > right ? outline->width / 2.0 - at.x : 0,
                CLAMP(at.y, MARGIN, outline->height - below) - at.y};
    outline->root = vec_add(outline->root, move);
    return vec_length(move) > 0;
}

void outline_toggle(Outline *outline, int node)
{
    const BspNode *toggled = &outline->world->tree->nodes[node];
    bool fold = !is_folded(node, outline);
    if (toggled->size == 1)
        return;
    choose(outline, node, fold);
    lay_out_around(outline, node);
    if (!fold)
        keep_in_view(outline, node + 1);
}

bool outline_reveal(Outline *outline, int node)
{
    const BspTree *tree = outline->world->tree;
    int shown = outline->layout->items[tree_layout_find(outline->layout, node)].node;
    if (shown != node) {
        for (int above = node; above != shown;) {
            above = tree->nodes[above].parent;
            choose(outline, above, false);
        }
        lay_out_around(outline, shown);
    }
    return keep_in_view(outline, node) || shown != node;
}

void outline_pan(Outline *outline, Vec pixels)
{
    outline->root = vec_add(outline->root, pixels);
    outline->fitting = false;
}

void outline_zoom(Outline *outline, Vec pixel, double factor)
{
    double zoom = outline->zoom, row_height = outline_row_height(outline);
    outline->zoom =
        CLAMP(zoom * factor, MIN(zoom_to_fit(outline, outline->layout), 1) / 2, LARGEST_ZOOM);
    Vec offset = vec_sub(pixel, outline->root);
    outline_pan(outline, (Vec){offset.x * (1 - outline->zoom / zoom),
                               offset.y * (1 - outline_row_height(outline) / row_height)});
}

const TreeItem *outline_pick(const Outline *outline, Vec pixel, bool *on_fold)
{
    const TreeItem *found = NULL, *items = outline->layout->items;
    double x = (pixel.x - outline->root.x) / outline->zoom, slack = PICK_SLACK / outline->zoom;
    double half_height = TREE_NODE_HEIGHT / 2.0 * outline->zoom + PICK_SLACK, nearest = INFINITY;
    *on_fold = false;
    for (int i = 0; i < outline->layout->count;) {
        const TreeItem *item = &items[i];
        Vec offset = vec_sub(pixel, outline_place(outline, item));
        bool may_hold =
            x >= item->left - slack && x <= item->right + slack && offset.y >= -half_height;
        i += may_hold ? 1 : item->count;
        double reach = item->folded ? FOLD_HEIGHT * outline->zoom + PICK_SLACK : half_height;
        if (may_hold && fabs(x - item->x) <= item->half_width + slack && offset.y <= reach &&
            vec_length(offset) < nearest) {
            found = item;
            nearest = vec_length(offset);
            *on_fold = offset.y > half_height;
        }
    }
    return found;
}
