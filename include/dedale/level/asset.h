/* An image that a level uses: one of ours, or a file. Snapshots share it, and nothing changes it
 * once it has been loaded. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/geom/coord.h"
#include "dedale/geom/vec.h"
#include "dedale/image/image.h"

/* How a picture is cut, played and sized. 0 is "unsaid" in each. */
typedef struct {
    int frames, views;
    Coord rate;          /* frames a second */
    Coord width, height; /* in the level */
} AssetShape;

typedef enum { ASSET_SURFACE, ASSET_SKY, ASSET_SPRITE, ASSET_PICTURE, ASSET_FITTING } AssetUse;

typedef struct {
    const char *name;
    AssetUse use;
    bool see_through;
    int frames, views;
    double height; /* as a share of the walls' */
} BuiltInAsset;

/* NULL past the last. */
const BuiltInAsset *asset_built_in(int index);

typedef struct {
    char *name; /* as a level's file has it */
    char *path; /* absolute; NULL if it is built in */
    const BuiltInAsset *built_in;
    AssetShape shape;
    char *problem; /* why it shows as a placeholder, or NULL */
    Image *image;  /* private: see asset_image */
} Asset;

/* `name` is a built-in one, or else a path from `folder`. With no folder, no file is looked at. */
Asset *asset_new(const char *name, const char *folder);
Asset *asset_ref(const Asset *asset);
void asset_unref(Asset *asset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Asset, asset_unref)

/* Reads its file, if it has one. A failure is left in `problem`. */
void asset_load(Asset *asset);

/* A built-in one is decoded when it is first asked for. */
const Image *asset_image(const Asset *asset);
bool asset_is_see_through(const Asset *asset);

static inline bool asset_is_shaped(const Asset *asset)
{
    AssetShape shape = asset->shape;
    return shape.frames || shape.views || shape.rate || shape.width || shape.height;
}

/* What tells it from others: its path, or its built-in name. */
static inline const char *asset_key(const Asset *asset)
{
    return asset->path ? asset->path : asset->name;
}

/* Its name in a level that is saved in `folder`; to free. */
char *asset_name_from(const Asset *asset, const char *folder);

/* Its size in the level, where it would by default be `height` tall. */
Vec asset_size(const Asset *asset, double height);

double asset_frames_per_second(const Asset *asset);

static inline const Texture *asset_cell(const Asset *asset, double seconds, int view)
{
    return image_cell(asset_image(asset), (int64_t)(seconds * asset_frames_per_second(asset)),
                      view);
}
