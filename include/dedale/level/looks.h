/* A level's images. As with its walls, change only a level that is still being edited. */
#pragma once

#include "dedale/level/asset.h"
#include "dedale/level/level.h"

enum { LEVEL_ASSET_LIMIT = 4096, LEVEL_IMAGE_BYTES = 1 << 30 };

/* Every level has these, since they are what it wears by default. Keys and locks come in threes. */
enum {
    ASSET_BRICK = 1,
    ASSET_FLAGSTONE,
    ASSET_PLANT,
    ASSET_GEM,
    ASSET_BARREL,
    ASSET_GATE,
    ASSET_ROBOT,
    ASSET_EYE,
    ASSET_DUSK,
    ASSET_FRAME,
    ASSET_KEYS,
    ASSET_LOCKS = ASSET_KEYS + 3
};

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

/* By id, whether anything wears each. To free. */
bool *level_find_used_assets(const Level *level);

/* Whether anything in it has an image or a colour, other than the colours of single walls. */
bool level_has_looks(const Level *level);
