/* What the files that read and write .maze share. */
#pragma once

#include "format.h"
#include "properties.h"

enum { MAZE_VERSION = 1 };

/* What remarks are tied to, in the order of writing. Where a kind has many lines, the id of each is
 * added to its anchor. */
enum {
    ANCHOR_VERSION = -(1 << 30),
    ANCHOR_START,
    ANCHOR_HEIGHT,
    ANCHOR_OUTSIDE,
    ANCHOR_IWAD,
    ANCHOR_IMAGES,
    ANCHOR_LOOKS = ANCHOR_IMAGES + LEVEL_ASSET_LIMIT + 1,
    ANCHOR_THINGS = ANCHOR_LOOKS + LOOK_COUNT,
    ANCHOR_REGIONS = -(1 << 29),
    ANCHOR_PINS = -1,
};

/* Reading and writing go by the same lists. Each has room for this many, its end included; a wall's
 * leaves one to spare. */
enum { MAZE_MOST_PROPERTIES = 21 };
void maze_wall_properties(Wall *wall, WallDetail *detail, Property *out);
void maze_region_properties(Region *region, Property *out);
void maze_thing_properties(Thing *thing, Property *out);

extern const char *const MAZE_KEY_COLOURS[];

/* Of a list of corners or stops. Takes numbers off `rest`, up to its end or to a "/", which is
 * left. */
bool maze_take_numbers(Reader *reader, Span *rest, const char *shape, GArray *numbers);

bool maze_read_region(Reader *reader, Span rest);
bool maze_read_slab(Reader *reader, Span rest);
bool maze_read_hole(Reader *reader, Span rest);
bool maze_read_outside(Reader *reader, Span rest);
bool maze_read_iwad(Reader *reader, Span rest);
bool maze_read_walls_look(Reader *reader, Span rest);
bool maze_read_floor(Reader *reader, Span rest);
bool maze_read_ceiling(Reader *reader, Span rest);
bool maze_read_sky(Reader *reader, Span rest);
bool maze_read_fog(Reader *reader, Span rest);
bool maze_read_image(Reader *reader, Span rest);
bool maze_read_thing(Reader *reader, ThingKind kind, Span rest);
