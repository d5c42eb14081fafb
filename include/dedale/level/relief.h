/* A level's third dimension: its regions, and what few of its walls have besides their ends. */
#pragma once

#include "dedale/level/level.h"

enum { LEVEL_REGION_LIMIT = 100000 };

typedef struct {
    bool said;
    Coord value;
} Maybe;

static inline Maybe maybe_units(double units)
{
    return (Maybe){true, coord_from_units(units)};
}

static inline bool maybe_equal(Maybe a, Maybe b)
{
    return a.said == b.said && (!a.said || a.value == b.value);
}

static inline double maybe_or(Maybe maybe, double otherwise)
{
    return maybe.said ? coord_to_units(maybe.value) : otherwise;
}

typedef enum {
    WALL_SOLID,
    WALL_DOOR,    /* it sinks into the floor when someone comes near */
    WALL_CURTAIN, /* it is seen, and walked through */
    WALL_TRIM,    /* it only dresses the steps between the regions on its two sides */
    WALL_SECRET,  /* a door that opens only when it is pushed, and stays open */
} WallKind;

typedef enum { KEY_NONE, KEY_RED, KEY_BLUE, KEY_YELLOW, KEY_COLOURS } KeyColour;

static inline Colour key_colour(KeyColour key)
{
    static const Colour colours[KEY_COLOURS] = {COLOUR_UNSAID, COLOUR(0xe83c30U), COLOUR(0x28b4f8U),
                                                COLOUR(0xf8cc28U)};
    return colours[key];
}

/* The parts of one side: the wall itself, and the steps of the floor and of the ceiling along it.
 */
typedef enum { PART_BODY, PART_LOWER, PART_UPPER, WALL_PARTS } WallPart;

typedef struct {
    AssetId lower, upper;
    Coord shift;             /* of its textures, to the right */
    Coord lifts[WALL_PARTS]; /* and upwards */
} SideDetail;

typedef struct {
    WallKind kind;
    KeyColour key; /* that a door needs */
    Maybe bottom, top;
    SideDetail sides[2]; /* the front's, and the back's */
} WallDetail;

static inline bool wall_detail_is_upright(const WallDetail *detail)
{
    return !detail->bottom.said || !detail->top.said || detail->top.value > detail->bottom.value;
}

static inline bool wall_detail_opens(const WallDetail *detail)
{
    return detail->kind == WALL_DOOR || detail->kind == WALL_SECRET;
}

void relief_begin(Level *level);

static inline const WallDetail *wall_detail(const Level *level, const Wall *wall)
{
    return &g_array_index(level->details, WallDetail, wall->detail);
}

bool wall_details_equal(const WallDetail *a, const WallDetail *b);

/* Returns what a wall's `detail` must be to have it. */
int level_add_detail(Level *level, const WallDetail *detail);

/* As wall_turned_over, with its details too. */
Wall level_turn_wall_over(Level *level, Wall wall);

typedef enum {
    REGION_ROOM, /* it sets the lowest floor and the highest ceiling, as far as it says */
    REGION_SLAB, /* it is solid from its ceiling, underneath, up to its floor */
    REGION_HOLE, /* it takes away the slabs that come before it */
} RegionKind;

typedef enum { ROOF_UNSAID, ROOF_OPEN, ROOF_CLOSED } Roof;
typedef enum { GLOW_STEADY, GLOW_PULSE, GLOW_FLICKER } Glow;
typedef enum { MOVES_NOT, MOVES_DOOR, MOVES_LIFT } Moves;

static inline bool region_light_is_valid(Maybe light)
{
    return light.value >= 0 && light.value <= COORD_UNIT;
}

/* A region's floor or ceiling. It rises from one end of the region to the other. */
typedef struct {
    Maybe z;
    Coord rise;
    Look look;
} RegionFlat;

typedef struct {
    int id; /* rises in file order, from 1; negative if it was put before older ones */
    RegionKind kind;

    /* Of Segment, in closed rings, and never changed. The inside is where they wind oddly. */
    GArray *edges;

    RegionFlat floor, ceiling;
    Coord towards; /* the heading in which those rise */
    Look sides;
    Roof roof;
    Maybe light; /* 1 is full */
    Glow glow;
    Moves moves;
    Coord travel; /* of a lift, upwards */
} Region;

static inline int level_region_count(const Level *level)
{
    return (int)level->regions->len;
}

static inline const Region *level_region(const Level *level, int index)
{
    return &g_array_index(level->regions, Region, index);
}

/* -1 or NULL if none has that id. */
int level_region_index(const Level *level, int id);
const Region *level_find_region(const Level *level, int id);

/* These three take a reference to its edges. The first two give it an id, and return that. */
int level_add_region(Level *level, Region region);
int level_insert_region(Level *level, int index, Region region);
void level_set_region(Level *level, Region region);
void level_remove_region(Level *level, int id);

static inline bool level_has_relief(const Level *level)
{
    return level->regions->len > 0 || level->details->len > 1;
}

static inline const Segment *region_edge(const Region *region, guint index)
{
    return &g_array_index(region->edges, Segment, index);
}

Box region_bounds(const Region *region);
bool region_contains(const Region *region, Point point);

/* Lets `move` change each corner; it returns whether it did. */
void level_move_region_corners(Level *level,
                               bool (*move)(Point *corner, const Region *region, const void *data),
                               const void *data);

/* Appends the ring through some corners to a region's edges. */
void edges_add_ring(GArray *edges, const Point *corners, int count);

/* New edges, in rings, from some in any order and direction. Loose ends are joined in pairs. */
GArray *edges_chain(const GArray *loose);
