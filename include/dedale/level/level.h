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

/* Of an image of the level: see looks.h. */
typedef uint16_t AssetId;
enum { ASSET_NONE };

typedef struct {
    Segment segment; /* never of zero length */
    WallId id;
    Colour colour;
    AssetId front, back;
    int detail; /* see relief.h; 0 for none */
} Wall;

/* What something wears. Where it has both, the image shows in the views that have textures. */
typedef struct {
    Colour colour;
    AssetId image;
} Look;

/* LOOK_WALLS is for those that say nothing themselves. The sky's colour is that overhead. */
typedef enum {
    LOOK_WALLS,
    LOOK_FLOOR,
    LOOK_CEILING,
    LOOK_SKY,
    LOOK_HORIZON,
    LOOK_FOG,
    LOOK_COUNT
} LookPlace;

static inline bool look_is_said(Look look)
{
    return look.colour != COLOUR_UNSAID || look.image != ASSET_NONE;
}

/* A comment or blank line of the level's file, kept so that saving writes it back. */
typedef struct {
    int anchor; /* the id of the wall whose line it is on or above; negative for a setting's line */
    bool beside; /* on that line, not above it */
    char *text;
} Remark;

/* A rule of its format that the level's file breaks. It is not saved. */
typedef struct {
    char *text;
    int line, column;
    bool is_placed;
    Segment where; /* a point; or a leak, which a wall along it would stop */
} Fault;

typedef struct WallChunk WallChunk;

typedef struct {
    bool has_start;
    Point start;
    Coord heading;         /* at the start, in millionths of a degree */
    Coord start_lift;      /* above the lowest floor there */
    bool is_solid_outside; /* of the regions */
    const char *iwad;      /* interned: the WAD that those of its images rest on, or NULL */
    Coord height;          /* of the walls; 0 where unsaid */

    Look looks[LOOK_COUNT];
    Coord fog_distance; /* at which half of a colour is left; 0 where unsaid */
    GPtrArray *assets;  /* of Asset: see looks.h */

    GArray *things, *stops; /* see things.h */
    int last_thing_id;

    GArray *details, *regions; /* see relief.h */
    int next_region_id;
    unsigned owned; /* private: the arrays that no other level shares */

    int wall_count;
    WallId next_id;
    GArray *remarks; /* of Remark, by anchor; shared by all copies */

    GArray *faults; /* of Fault, in the file's order; shared by all copies */
    GArray *pins;   /* of Pin: see pins.h */

    GArray *shelves; /* private: where the walls are kept */
} Level;

Level *level_new(void);
Level *level_copy(const Level *level);
Level *level_ref(const Level *level);
void level_unref(Level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Level, level_unref)

/* Makes one of its arrays its own, to change. Returns whether that took a copy. */
enum { OWNS_DETAILS = 1, OWNS_REGIONS = 2, OWNS_THINGS = 4, OWNS_STOPS = 8 };
bool level_own(Level *level, GArray **array, unsigned which);

WallId level_add_wall(Level *level, Segment segment, Colour colour);

/* With all else taken from `model`, a wall of this level. */
WallId level_add_wall_like(Level *level, Segment segment, Wall model);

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

/* That of its key, or unsaid if it is not locked. */
Colour wall_lock_colour(const Level *level, const Wall *wall);

static inline Colour wall_colour(const Level *level, const Wall *wall)
{
    Colour colour = wall->colour == COLOUR_UNSAID && wall->detail != 0
                        ? wall_lock_colour(level, wall)
                        : wall->colour;
    colour = colour != COLOUR_UNSAID ? colour : level->looks[LOOK_WALLS].colour;
    return colour != COLOUR_UNSAID ? colour : COLOUR_DEFAULT_WALL;
}

/* With each side wearing what the other wore. */
static inline Wall wall_turned_over(Wall wall)
{
    AssetId front = wall.front;
    wall.front = wall.back;
    wall.back = front;
    return wall;
}

/* From its other end, and looking the same. */
static inline Wall wall_reversed(Wall wall)
{
    wall.segment = (Segment){wall.segment.b, wall.segment.a};
    return wall_turned_over(wall);
}

/* Whether two walls on one line could stand for each other. */
static inline bool wall_looks_like(const Wall *one, const Wall *other)
{
    bool agree = segment_agrees(&one->segment, &other->segment);
    return one->colour == other->colour && one->detail == other->detail &&
           one->front == (agree ? other->front : other->back) &&
           one->back == (agree ? other->back : other->front);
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
