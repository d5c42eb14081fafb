#include "dedale/analysis/tree_layout.h"

#include <string.h>

#define CHARACTER_WIDTH 7.4
#define PADDING 6.0
#define GAP 10.0
#define LEAST_LEAN 16.0 /* how far aside a child is, so that a lone one shows its side */

enum { LEFT, RIGHT };

/* One side of a subtree's contour: a chain with an item on each row. */
typedef struct {
    int next;       /* the item on the row below, or BSP_NONE */
    int next_under; /* as a finger's `under` */
    double to_next; /* from this item's x to that one's */
    int last;       /* the chain's lowest item */
    double to_last;
} Contour;

typedef struct {
    int children[2];
    Contour sides[2];
} Shape;

typedef struct {
    TreeItem *items; /* x is still relative to the parent */
    Shape *shapes;
    TreeStyle style;
} Tidier;

/* A place on an contour, with x measured from the top of the subtree. */
typedef struct {
    int item;
    int under; /* how many rows below the item: a fold's triangle takes up some */
    double x;
} Finger;

ShortText tree_node_label(const BspTree *tree, int node)
{
    int count = tree->nodes[node].fragment_count;
    const BspFragment *fragments = &tree->fragments[tree->nodes[node].first_fragment];
    if (bsp_node_is_invented(&tree->nodes[node])) {
        ShortText name = {"L"};
        g_strlcat(name.text, text_fixed(node + 1, 0).text, sizeof name.text);
        return name;
    }
    ShortText label = bsp_fragment_label(&fragments[0]);
    if (count > 1) {
        g_strlcat(label.text, count == 2 ? ", " : " +", sizeof label.text);
        ShortText rest = count == 2 ? bsp_fragment_label(&fragments[1]) : text_fixed(count - 1, 0);
        g_strlcat(label.text, rest.text, sizeof label.text);
    }
    return label;
}

ShortText tree_fold_label(const BspTree *tree, int node)
{
    int hidden = tree->nodes[node].size - 1;
    if (hidden < 1000)
        return text_fixed(hidden, 0);
    ShortText label = text_number(hidden / 1000.0, hidden < 10000);
    g_strlcat(label.text, "k", sizeof label.text);
    return label;
}

static double half_width(const BspTree *tree, int node, bool folded)
{
    size_t characters = strlen(tree_node_label(tree, node).text);
    if (folded)
        characters = MAX(characters, 3);
    return MAX((double)characters * CHARACTER_WIDTH / 2 + PADDING, TREE_NODE_HEIGHT / 2.0);
}

static GArray *list_items(const BspTree *tree, TreeIsFolded *is_folded, const void *data)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(TreeItem));
    g_autofree int *latest_in_row = g_new0(int, (guint)tree->depth + 1);
    for (int node = 0; node < tree->node_count;) {
        int row = tree->nodes[node].depth - 1;
        bool folded = tree->nodes[node].size > 1 && is_folded(node, data);
        TreeItem item = {.node = node,
                         .parent = row > 0 ? latest_in_row[row - 1] : BSP_NONE,
                         .row = row,
                         .folded = folded,
                         .half_width = half_width(tree, node, folded),
                         .count = 1,
                         .rows = 1};
        latest_in_row[row] = (int)items->len;
        g_array_append_val(items, item);
        node += folded ? tree->nodes[node].size : 1;
    }
    return items;
}

static Finger step_down(const Tidier *tidier, Finger finger, int side)
{
    const Contour *contour = &tidier->shapes[finger.item].sides[side];
    int fold_rows = tidier->style == TREE_LOW ? 2 : 1;
    if (tidier->items[finger.item].folded && finger.under < fold_rows)
        return (Finger){finger.item, finger.under + 1, finger.x};
    return (Finger){contour->next, contour->next_under, finger.x + contour->to_next};
}

/* How far a subtree reaches towards its sibling on the finger's row. */
static double reach_at(const Tidier *tidier, Finger finger, int side)
{
    if (finger.item == BSP_NONE)
        return -INFINITY;
    return (side == LEFT ? finger.x : -finger.x) + tidier->items[finger.item].half_width;
}

/* How far apart two subtrees' tops must be. Each finger is left on its inner contour, just below
 * the shorter subtree. */
static double separate(const Tidier *tidier, Finger inner[2])
{
    double distance = 0;
    while (inner[LEFT].item != BSP_NONE && inner[RIGHT].item != BSP_NONE) {
        double left = reach_at(tidier, inner[LEFT], LEFT),
               right = reach_at(tidier, inner[RIGHT], RIGHT);
        distance = MAX(distance, left + GAP + right);
        inner[LEFT] = step_down(tidier, inner[LEFT], RIGHT);
        inner[RIGHT] = step_down(tidier, inner[RIGHT], LEFT);
        if (tidier->style == TREE_LOW) {
            distance = MAX(distance, left + GAP + reach_at(tidier, inner[RIGHT], RIGHT));
            distance = MAX(distance, reach_at(tidier, inner[LEFT], LEFT) + GAP + right);
        }
    }
    return distance;
}

static double least_lean(const Tidier *tidier, int parent, int child)
{
    if (tidier->style == TREE_NARROW)
        return LEAST_LEAN;
    return tidier->items[parent].half_width + GAP + tidier->items[child].half_width;
}

/* The contour runs down the child on that side and then, where that ends, down the other. */
static void join_contour(Tidier *tidier, Shape *shape, int side, Finger rest_of_other)
{
    int near = shape->children[side], far = shape->children[!side];
    int first = near != BSP_NONE ? near : far;
    int lowest = rest_of_other.item != BSP_NONE ? far : first;
    const Contour *below = &tidier->shapes[lowest].sides[side];
    shape->sides[side] = (Contour){first, 0, tidier->items[first].x, below->last,
                                   tidier->items[lowest].x + below->to_last};
    if (lowest == first)
        return;
    const Contour *shorter = &tidier->shapes[near].sides[side];
    Contour *end = &tidier->shapes[shorter->last].sides[side];
    end->next = rest_of_other.item;
    end->next_under = rest_of_other.under;
    end->to_next =
        tidier->items[far].x + rest_of_other.x - tidier->items[near].x - shorter->to_last;
}

static void place_children(Tidier *tidier, int item)
{
    Shape *shape = &tidier->shapes[item];
    if (shape->children[LEFT] == BSP_NONE && shape->children[RIGHT] == BSP_NONE) {
        shape->sides[LEFT] = shape->sides[RIGHT] = (Contour){.next = BSP_NONE, .last = item};
        return;
    }
    Finger inner[2] = {{.item = shape->children[LEFT]}, {.item = shape->children[RIGHT]}};
    double distance = separate(tidier, inner);
    for (int side = LEFT; side <= RIGHT; side++) {
        int child = shape->children[side];
        if (child != BSP_NONE)
            tidier->items[child].x =
                (side == LEFT ? -1 : 1) * MAX(distance / 2, least_lean(tidier, item, child));
    }
    join_contour(tidier, shape, LEFT, inner[RIGHT]);
    join_contour(tidier, shape, RIGHT, inner[LEFT]);
}

static int side_of(const BspTree *tree, const TreeItem *items, int item)
{
    return tree->nodes[items[items[item].parent].node].front == items[item].node ? LEFT : RIGHT;
}

static void tidy(const BspTree *tree, TreeStyle style, TreeItem *items, int count)
{
    g_autofree Shape *shapes = g_new(Shape, (guint)count);
    for (int i = 0; i < count; i++)
        shapes[i] = (Shape){.children = {BSP_NONE, BSP_NONE}};
    for (int i = count - 1; i >= 0; i--) {
        place_children(&(Tidier){items, shapes, style}, i);
        if (i > 0)
            shapes[items[i].parent].children[side_of(tree, items, i)] = i;
    }
}

static void measure(TreeItem *items, int count, double stretch)
{
    for (TreeItem *item = items; item < items + count; item++) {
        item->x = item->parent != BSP_NONE ? items[item->parent].x + item->x * stretch : 0;
        item->left = item->x - item->half_width;
        item->right = item->x + item->half_width;
    }
    for (int i = count - 1; i > 0; i--) {
        TreeItem *parent = &items[items[i].parent];
        parent->count += items[i].count;
        parent->rows = MAX(parent->rows, items[i].rows + 1);
        parent->left = MIN(parent->left, items[i].left);
        parent->right = MAX(parent->right, items[i].right);
    }
}

TreeLayout *tree_layout_new(const BspTree *tree, TreeStyle style, double stretch,
                            TreeIsFolded *is_folded, const void *data)
{
    GArray *items = list_items(tree, is_folded, data);
    TreeLayout *layout = g_new(TreeLayout, 1);
    layout->count = (int)items->len;
    layout->items = (void *)g_array_free(items, FALSE);
    layout->style = style;
    tidy(tree, style, layout->items, layout->count);
    layout->stretch = stretch;
    measure(layout->items, layout->count, stretch);
    return layout;
}

void tree_layout_free(TreeLayout *layout)
{
    if (layout)
        g_free(layout->items);
    g_free(layout);
}

int tree_layout_find(const TreeLayout *layout, int node)
{
    int low = 0, high = layout->count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (layout->items[middle].node <= node)
            low = middle;
        else
            high = middle;
    }
    return low;
}
