/* What is pointed at and what is selected. Both name walls by id, and so outlive any one tree. */
#pragma once

#include "dedale/level/reshape.h"
#include "dedale/world/world.h"

/* One fragment of a wall. A zeroed Spot is nothing. */
typedef struct {
    WallId wall;
    int part; /* counted from the wall's first end */
} Spot;

static inline bool spot_equal(Spot a, Spot b)
{
    return a.wall == b.wall && a.part == b.part;
}

/* BSP_NONE stands for nothing. */
Spot spot_of_fragment(const World *world, int fragment);
int spot_fragment(const World *world, Spot spot);
int spot_node(const World *world, Spot spot);

/* The node's first fragment; nothing for BSP_NONE or an invented line. */
Spot spot_of_node(const World *world, int node);

/* The part of a wall that is nearest to a point. */
Spot spot_on_wall(const World *world, WallId wall, Vec near);

typedef struct {
    GArray *walls;     /* of WallId, rising */
    Spot focus;        /* the fragment that was last clicked, if it is still selected */
    int region, thing; /* the id of one that is selected in place of any wall, or 0 */
} Selection;

Selection selection_new(void);
Selection selection_copy(const Selection *selection);
void selection_clear(Selection *selection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Selection, selection_clear)
bool selection_has(const Selection *selection, WallId wall);

/* Selects that spot's wall alone, or nothing. */
void selection_set(Selection *selection, Spot spot);
void selection_toggle(Selection *selection, Spot spot);

/* Adds the walls that touch a box. */
void selection_add_box(Selection *selection, const Level *level, Box box);

/* Adds the level's walls from id `first` on, which must be above all that are selected. */
void selection_add_from(Selection *selection, const Level *level, WallId first);

Box selection_bounds(const Selection *selection, const Level *level);

/* A copy of the level with the selected walls transformed, and the regions whose corners are all
 * theirs; or NULL if one cannot be. */
Level *selection_transformed(const Selection *selection, const Level *level,
                             const Transform *transform);

/* Forgets the walls that the level does not have. */
void selection_prune(Selection *selection, const Level *level);

static inline int selection_count(const Selection *selection)
{
    return (int)selection->walls->len;
}

static inline bool selection_is_empty(const Selection *selection)
{
    return selection->walls->len == 0 && selection->region == 0 && selection->thing == 0;
}

static inline const WallId *selection_walls(const Selection *selection)
{
    return (const void *)selection->walls->data;
}

static inline WallId selection_wall(const Selection *selection, int index)
{
    return g_array_index(selection->walls, WallId, index);
}
