/* What stands in a level or hangs on its walls. */
#pragma once

#include "dedale/level/relief.h"

enum { LEVEL_THING_LIMIT = 100000, THING_MOST_STOPS = 1000, THING_LONGEST_TEXT = 1000 };

typedef enum {
    THING_SPRITE, /* scenery */
    THING_TREASURE,
    THING_OBSTACLE,
    THING_KEY,
    THING_EXIT,
    THING_ROBOT,
    THING_PLAYER, /* where one starts, besides the level's own start */
    THING_PICTURE,
    THING_KINDS
} ThingKind;

typedef enum { HABIT_WANDER, HABIT_PATROL, HABIT_HUNT } Habit;

typedef struct {
    int id; /* rises in file order, from 1 */
    ThingKind kind;
    AssetId image; /* ASSET_NONE for its kind's own */
    Point at;
    Coord heading; /* a picture's is away from its wall */
    Coord height;  /* 0 where unsaid */
    Coord lift;    /* above the lowest floor there */

    KeyColour key;
    Habit habit;
    int first_stop, stop_count; /* a robot's round, among the level's stops */
    const char *text; /* interned: a picture's caption, or the level that an exit leads to */
} Thing;

/* Its keyword in a level's file. */
const char *thing_kind_name(ThingKind kind);

/* Whether there has to be a way to it. */
static inline bool thing_is_sought(const Thing *thing)
{
    return thing->kind == THING_TREASURE || thing->kind == THING_KEY || thing->kind == THING_EXIT ||
           thing->kind == THING_PLAYER;
}

AssetId thing_image(const Thing *thing);

/* Whether it names a file in the same folder, and nothing further. */
bool thing_may_lead_to(const char *name);

static inline int level_thing_count(const Level *level)
{
    return (int)level->things->len;
}

static inline const Thing *level_thing(const Level *level, int index)
{
    return &g_array_index(level->things, Thing, index);
}

int level_count_things(const Level *level, ThingKind kind);

/* NULL if none has that id. */
const Thing *level_find_thing(const Level *level, int id);

/* Gives it an id, and returns that. */
int level_add_thing(Level *level, Thing thing);
void level_set_thing(Level *level, Thing thing);
void level_remove_thing(Level *level, int id);

/* Stop 0 of a robot's round is where it stands, and so is the one after its last. */
Point level_stop(const Level *level, const Thing *robot, int stop);

/* Gives a robot those stops after its own place. They must not be in the level's own array. */
void level_set_stops(Level *level, Thing *robot, const Point *stops, int count);

/* A new GArray of those. */
GArray *level_copy_stops(const Level *level, const Thing *robot);
