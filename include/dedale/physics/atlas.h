/* The places that a route may go by, cell by cell of the tree: points on the portals between cells,
 * the things, and the lifts; and ways round what is in the way. Whether one leads to another is
 * found only by walking it. */
#pragma once

#include "dedale/bsp/portals.h"
#include "dedale/world/world.h"

typedef struct {
    Vec at;
    int cells[2]; /* a portal's two, or the same twice */
    int thing;    /* its index, if it is one's place; or BSP_NONE */
} Landmark;

typedef struct {
    World *world;
    BspPortals *portals;
    GArray *own;   /* of Landmark: those that are on no portal, by cell */
    GArray *lifts; /* of int: the movers that are */
} Atlas;

Atlas *atlas_new(const World *world, const Progress *progress, GError **error);
void atlas_free(Atlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Atlas, atlas_free)

/* Again, after world_place_things. */
void atlas_mark_things(Atlas *atlas);

static inline int atlas_cell_at(const Atlas *atlas, Vec at)
{
    return bsp_cell_number(bsp_tree_locate(atlas->world->tree, point_from_vec(at)));
}

/* Appends to a GArray of int the numbers of a cell's landmarks. */
void atlas_list_cell(const Atlas *atlas, int cell, GArray *numbers);
/* Appends the numbers of those at the corners of the obstacles that a body there touches. */
void atlas_list_corners(const Atlas *atlas, Vec at, GArray *numbers);

/* For a landmark on a portal, sets those that are a little way into each of its cells. */
bool atlas_find_asides(const Atlas *atlas, int number, int asides[2]);

Landmark atlas_landmark(const Atlas *atlas, int number);
