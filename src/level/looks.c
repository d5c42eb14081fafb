#include "dedale/level/looks.h"

static GPtrArray *asset_list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)asset_unref);
}

void looks_begin(Level *level)
{
    level->things = g_array_new(FALSE, FALSE, sizeof(Thing));
    level->assets = asset_list_new();
    g_ptr_array_add(level->assets, asset_new("brick", NULL));
    g_ptr_array_add(level->assets, asset_new("flagstone", NULL));
}

static guint find_asset(const Level *level, const Asset *asset)
{
    guint place = 0;
    while (place < level->assets->len &&
           !g_str_equal(asset_key(level->assets->pdata[place]), asset_key(asset)))
        place++;
    return place;
}

/* In a new list, since other snapshots share the old one. */
static AssetId put_asset(Level *level, guint place, const Asset *asset)
{
    if (place == LEVEL_ASSET_LIMIT)
        return ASSET_NONE;
    g_autoptr(GPtrArray) old = level->assets;
    level->assets = asset_list_new();
    for (guint i = 0; i < MAX(old->len, place + 1); i++)
        g_ptr_array_add(level->assets, asset_ref(i == place ? asset : old->pdata[i]));
    return (AssetId)(place + 1);
}

AssetId level_adopt_asset(Level *level, const Asset *asset)
{
    guint place = find_asset(level, asset);
    return place < level->assets->len ? (AssetId)(place + 1) : put_asset(level, place, asset);
}

AssetId level_replace_asset(Level *level, const Asset *asset)
{
    return put_asset(level, find_asset(level, asset), asset);
}

bool level_has_looks(const Level *level)
{
    bool found = level->fog_distance > 0 || level->things->len > 0;
    for (LookPlace place = 0; place < LOOK_COUNT; place++)
        found |= look_is_said(level->looks[place]);
    for (WallCursor at = level_walls(level); !found && wall_cursor_next(&at);)
        found = at.wall->front != ASSET_NONE || at.wall->back != ASSET_NONE;
    return found;
}
