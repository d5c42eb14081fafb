#include "dedale/level/looks.h"

#include "dedale/level/things.h"

static GPtrArray *asset_list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)asset_unref);
}

void looks_begin(Level *level)
{
    static const char *const usual[] = {"brick",      "flagstone", "plant",     "gem",
                                        "barrel",     "gate",      "robot",     "eye",
                                        "dusk",       "frame",     "red-key",   "blue-key",
                                        "yellow-key", "red-door",  "blue-door", "yellow-door"};
    level->assets = asset_list_new();
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++)
        g_ptr_array_add(level->assets, asset_new(usual[i], NULL));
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

bool *level_find_used_assets(const Level *level)
{
    bool *used = g_new0(bool, level->assets->len + 1);
    for (LookPlace place = 0; place < LOOK_COUNT; place++)
        used[level->looks[place].image] = true;
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        const SideDetail *sides = wall_detail(level, at.wall)->sides;
        used[at.wall->front] = used[sides[0].lower] = used[sides[0].upper] = true;
        used[at.wall->back] = used[sides[1].lower] = used[sides[1].upper] = true;
    }
    for (int i = 0; i < level_region_count(level); i++) {
        const Region *region = level_region(level, i);
        used[region->floor.look.image] = used[region->ceiling.look.image] =
            used[region->sides.image] = true;
    }
    for (int i = 0; i < level_thing_count(level); i++)
        used[thing_image(level_thing(level, i))] = true;
    return used;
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
