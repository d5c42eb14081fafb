/* A level's images and things. As with its walls, change only a level that is still being edited.
 */
#pragma once

#include "dedale/level/asset.h"
#include "dedale/level/level.h"

enum { LEVEL_ASSET_LIMIT = 4096, LEVEL_THING_LIMIT = 100000 };

/* Every level has these, since they are what its walls and its floor wear by default. */
enum { ASSET_BRICK = 1, ASSET_FLAGSTONE };

void looks_begin(Level *level);

/* NULL for ASSET_NONE. */
static inline const Asset *level_asset(const Level *level, AssetId id)
{
    return id != ASSET_NONE ? level->assets->pdata[id - 1] : NULL;
}

/* The id of the one with the same key, which is added if there is none. ASSET_NONE at the limit. */
AssetId level_adopt_asset(Level *level, const Asset *asset);

/* Puts another in the place of the one with the same key, as when its file has been read again. */
AssetId level_replace_asset(Level *level, const Asset *asset);

/* Whether anything in it has an image or a colour, other than the colours of single walls. */
bool level_has_looks(const Level *level);

/* Something that stands in the level, and shows as a picture that faces the eye. */
typedef struct {
    int id; /* rises in file order */
    AssetId image;
    Point at;
    Coord heading;
    Coord height; /* 0 where unsaid */
    Coord lift;   /* of its foot above the floor */
} Thing;

static inline const Thing *level_thing(const Level *level, int index)
{
    return &g_array_index(level->things, Thing, index);
}
