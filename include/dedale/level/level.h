/* The document: a snapshot of walls and settings.
 *
 * To edit, copy a level, change the copy, and from then on leave it alone. The copy shares the
 * walls that it did not change, so snapshots are cheap to keep and safe to read from any thread. */
#pragma once

#include "dedale/geom/segment.h"
#include "dedale/level/colour.h"

enum { LEVEL_WALL_LIMIT = 2000000 };

/* Stays with a wall through edits, unlike its number. Ids rise in file order, from 1. */
typedef int WallId;

typedef struct {
    Segment segment; /* never of zero length */
    WallId id;
    Colour colour;
} Wall;

/* A comment or blank line of the level's file, kept so that saving writes it back. */
typedef struct {
    int anchor; /* the id of the wall whose line it is on or above; negative for a setting's line */
    bool beside; /* on that line, not above it */
    char *text;
} Remark;

typedef struct WallChunk WallChunk;

typedef struct {
    bool has_start;
    Point start;
    Coord heading; /* at the start, in millionths of a degree */
    Coord height;  /* of the walls; 0 where unsaid */

    int wall_count;
    WallId next_id;
    GArray *remarks; /* of Remark, by anchor; shared by all copies */

    GArray *pins; /* of Pin: see pins.h */

    GArray *shelves; /* private: where the walls are kept */
} Level;

Level *level_new(void);
Level *level_copy(const Level *level);
Level *level_ref(const Level *level);
void level_unref(Level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Level, level_unref)

WallId level_add_wall(Level *level, Segment segment, Colour colour);

/* Replaces the wall that has the same id. */
void level_set_wall(Level *level, Wall wall);

/* `ids` must be in rising order. */
void level_remove_walls(Level *level, const WallId *ids, int count);

/* A wall's index is its number less one. */
const Wall *level_wall(const Level *level, int index);

/* -1 or NULL if no wall has that id. */
int level_index_of(const Level *level, WallId id);
const Wall *level_find(const Level *level, WallId id);

Box level_bounds(const Level *level);
/* Whether one is a copy of the other with no wall touched. */
bool level_shares_walls(const Level *one, const Level *other);

bool level_has_colours(const Level *level);

/* A new array of the walls' segments, in order. */
Segment *level_segments(const Level *level);

static inline Colour wall_colour(const Wall *wall)
{
    return wall->colour != COLOUR_UNSAID ? wall->colour : COLOUR_DEFAULT_WALL;
}

/* Goes through the walls in order, leaving out those whose bounds miss a box:
 *
 *     for (WallCursor at = level_walls_near(level, box); wall_cursor_next(&at);)
 *         use(at.wall, at.index);
 */
typedef struct {
    const Wall *wall;
    int index;

    const Level *level;
    Box box;
    Point low, high; /* the box again, which is quicker to test each wall against */
    const Wall *last_of_run;
    guint next_shelf;
} WallCursor;

WallCursor level_walls(const Level *level);
WallCursor level_walls_near(const Level *level, Box box);
bool wall_cursor_next_run(WallCursor *cursor);

static inline bool wall_cursor_next(WallCursor *cursor)
{
    for (;;) {
        if (cursor->wall != cursor->last_of_run) {
            cursor->wall++;
            cursor->index++;
        } else if (!wall_cursor_next_run(cursor)) {
            return false;
        }
        Point a = cursor->wall->segment.a, b = cursor->wall->segment.b;
        if (MAX(a.x, b.x) >= cursor->low.x && MIN(a.x, b.x) <= cursor->high.x &&
            MAX(a.y, b.y) >= cursor->low.y && MIN(a.y, b.y) <= cursor->high.y)
            return true;
    }
}
