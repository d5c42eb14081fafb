/* The tree as it grows: linked nodes, which a search can swap about. */
#pragma once

#include "dedale/base/arena.h"
#include "piece.h"

/* 128 bits drawn from a set of pieces. Two pieces give the same by chance once in 10^19. */
typedef struct {
    uint64_t high, low;
} Fingerprint;

typedef struct Draft Draft;
struct Draft {
    const Segment *line;
    Draft *front, *back;
    Fingerprint region; /* zero unless a search made it */
    int cuts;           /* that its line made */
    int splits;         /* in its subtree; only searches keep this up to date */
    int count;          /* of stretches on its line */
    bool pinned;
    Stretch stretches[];
};

Draft *draft_new(Arena *arena, const Segment *line, const Stretch *stretches, int count);

/* The nodes of a subtree, each before its children. */
GPtrArray *draft_list(Draft *top);

Draft *draft_copy(const Draft *top, Arena *arena);

/* Works out `splits` for one node from its children, or for a whole subtree. */
void draft_add_children(Draft *node);
void draft_add_up(Draft *top);

/* The part of `wall` that lies on the node's line, or NULL. */
const Stretch *draft_find(const Draft *node, const Segment *wall);
