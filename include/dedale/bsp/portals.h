/* Where a tree's cells meet. Which cells are neighbours, and which segments lie between them, is
 * exact however thin they are. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/base/progress.h"
#include "dedale/bsp/tree.h"

/* A stretch of a node's line, in its direction, with one cell on each side. */
typedef struct {
    Vec from, to;
    int node;
    int cells[2];                 /* in front and behind */
    int first_cover, cover_count; /* the fragments that lie along all of it, in their order */
} BspPortal;

typedef struct {
    GArray *portals; /* of BspPortal, by node and then along its line */
    GArray *covers;  /* of int */

    int cell_count;
    int *by_cell;    /* the portals of each cell in turn... */
    int *cell_start; /* ...from here up to the next cell's */
} BspPortals;

/* Of the part of the plane that is within `margin` of the tree's bounds. */
BspPortals *bsp_portals_new(const BspTree *tree, const Segment *segments, double margin,
                            const Progress *progress, GError **error);
void bsp_portals_free(BspPortals *portals);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BspPortals, bsp_portals_free)

static inline const BspPortal *bsp_portal(const BspPortals *portals, int index)
{
    return &g_array_index(portals->portals, BspPortal, index);
}

static inline int bsp_portal_cover(const BspPortals *portals, const BspPortal *portal, int index)
{
    return g_array_index(portals->covers, int, portal->first_cover + index);
}

static inline int bsp_portal_beyond(const BspPortal *portal, int cell)
{
    return portal->cells[portal->cells[0] == cell];
}
