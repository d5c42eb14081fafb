/* Splitters chosen by hand. They make the top of a tree: pinning a node holds the way to it too, so
 * that it is the same node under any heuristic. */
#pragma once

#include "dedale/level/level.h"

enum { PIN_NONE = -1 };

/* An entry of Level.pins, whose first is the root. One whose wall is gone has no effect. */
typedef struct {
    WallId wall;
    int front, back; /* entries, by that wall's own front and back */
} Pin;

/* A wall, and the side of it on which the path goes on. The last step's side is unused. */
typedef struct {
    WallId wall;
    Side side;
} PinStep;

/* Pins each wall of a path from the root. Where one replaces another, the pins under that are lost.
 * A last wall of 0 unpins that place. */
void pins_set(Level *level, const PinStep *path, int length);

void pins_clear(Level *level);

/* Lets `change` give each pin another wall. It returns whether that wall faces the other way. */
void pins_change_walls(Level *level, bool (*change)(WallId *wall, const void *data),
                       const void *data);

/* Calls `visit` with the path to each pin that has none under it. */
void pins_for_each_path(const Level *level,
                        void (*visit)(const PinStep *path, int length, void *data), void *data);

static inline const Pin *pins_at(const Level *level, int index)
{
    return &g_array_index(level->pins, Pin, index);
}
