/* What the files that read a Doom map share. Its units are kept. */
#pragma once

#include "reader.h"
#include "wad.h"

/* Of our walls: twice the height of Doom's eye, which gives its player's height and step too. */
enum { DOOM_HEIGHT = 82, DOOM_NONE = 0xffff };

typedef struct {
    int floor, ceiling; /* a door's is that when it is open */
    LumpName floor_flat, ceiling_flat;
    int light, special, tag;
    Moves moves;
    int lowest_floor, lowest_ceiling; /* of its neighbours */
    GArray *edges;
} Sector;

typedef struct {
    int shift_x, shift_y;
    LumpName textures[WALL_PARTS];
    Sector *sector; /* NULL if there is no such side */
} Sidedef;

typedef struct {
    Segment ends; /* from its second vertex to its first, so that its front is ours */
    unsigned flags;
    int special, tag;
    Sidedef sides[2];
} Linedef;

typedef struct {
    Reader *reader;
    Wad *wad;
    LumpName name;
    const Lump *things, *linedefs, *sidedefs, *vertices, *sector_lump;
    GArray *sectors, *lines;
} Doom;

/* `kind` is as for wad_picture. The colour is the picture's mean. Nothing for "-". */
bool doom_look(Doom *doom, const char *kind, const char *name, Look *look);

bool doom_add_regions(Doom *doom);
bool doom_add_walls(Doom *doom);
bool doom_add_things(Doom *doom);
