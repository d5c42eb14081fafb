/* The part of the tree that the diagram shows, and where: folding, zoom and pan. */
#pragma once

#include "dedale/analysis/tree_layout.h"
#include "dedale/world/world.h"

typedef enum {
    FOLD_TO_FIT, /* a small tree whole, and the top of a large one */
    FOLD_NOTHING,
} FoldRule;

typedef struct {
    const World *world;
    TreeLayout *layout;
    int width, height; /* of the view, in pixels */
    Vec root;          /* the pixel at the root's centre */
    double zoom;       /* across; see outline_row_height */
    bool fitting;      /* it keeps itself in view until it is panned or zoomed */

    FoldRule rule;
    int open_depth; /* deeper nodes are folded by the rule */
    GHashTable
        *choices; /* folds made against the rule, by fragment, so that they outlive a rebuild */
} Outline;

/* The world must last until the next is set. */
Outline *outline_new(const World *world);
void outline_free(Outline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outline, outline_free)

void outline_set_world(Outline *outline, const World *world);
void outline_set_size(Outline *outline, int width, int height);

/* Shows the tree down to `depth`, and down to `node` unless that is BSP_NONE, at full size in a
 * view just large enough. */
void outline_set_page(Outline *outline, int depth, int node, int least_width);

/* When the tree is larger than the view: a copy that fits it all in the corner `area`, with the
 * root measured from that corner. It must not be freed or kept. */
bool outline_overview(const Outline *outline, Outline *overview, Box *area);

/* The pixel in `to` that shows the same place as `pixel` in `from`. */
Vec outline_map_pixel(const Outline *from, const Outline *to, Vec pixel);

/* Forgets the folds made by hand, and fits the view. */
void outline_set_rule(Outline *outline, FoldRule rule);

/* Folds or unfolds a node, which stays where it is on the screen. */
void outline_toggle(Outline *outline, int node);

/* Unfolds what hides a node, and pans to it if it is out of view. Returns whether anything changed.
 */
bool outline_reveal(Outline *outline, int node);

void outline_fit(Outline *outline);
void outline_pan(Outline *outline, Vec pixels);
void outline_zoom(Outline *outline, Vec pixel, double factor);

/* In pixels. A wide tree zoomed far out keeps its height, and shows as a silhouette, not a line. */
double outline_row_height(const Outline *outline);

/* The pixel at an item's centre. */
Vec outline_place(const Outline *outline, const TreeItem *item);

/* The item at a pixel, or NULL. `on_fold` tells the triangle under a folded node from the node. */
const TreeItem *outline_pick(const Outline *outline, Vec pixel, bool *on_fold);
