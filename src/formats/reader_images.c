/* The images and things of a level that is being read. */
#include "dedale/base/file.h"
#include "reader.h"
#include "wad.h"

#include "dedale/base/words.h"

Asset *reader_asset(Reader *reader, AssetId id)
{
    return reader->level->assets->pdata[id - 1];
}

bool reader_image(Reader *reader, const char *name, const char *at, AssetId *id)
{
    *id = (AssetId)GPOINTER_TO_INT(g_hash_table_lookup(reader->images_by_name, name));
    if (*id != ASSET_NONE)
        return true;
    g_autofree char *folder = g_path_get_dirname(reader->lines.name);
    const char *from = reader->options.folder ? reader->options.folder : folder;
    g_autoptr(Asset) asset = asset_new(name, reader->options.sealed ? NULL : from);
    *id = level_adopt_asset(reader->level, asset);
    if (*id == ASSET_NONE)
        return reader_fail(reader, at, "past the limit of %s images",
                           text_count(LEVEL_ASSET_LIMIT).text);
    g_hash_table_insert(reader->images_by_name, g_strdup(name), GINT_TO_POINTER(*id));
    if (reader->image_places->len <= *id) {
        g_array_set_size(reader->image_places, *id + 1U);
        g_array_index(reader->image_places, Place, *id) = lines_place(&reader->lines, at);
    }
    return true;
}

bool reader_thing(Reader *reader, Thing thing)
{
    if (reader->level->things->len == LEVEL_THING_LIMIT)
        return reader_fail(reader, reader->lines.start, "past the limit of %s things",
                           text_count(LEVEL_THING_LIMIT).text);
    level_add_thing(reader->level, thing);
    g_array_append_val(reader->thing_lines, reader->lines.number);
    return true;
}

static bool needs_loading(const Reader *reader, Asset *asset)
{
    if (!asset->built_in && !asset->image && !asset->problem &&
        reader->image_bytes > LEVEL_IMAGE_BYTES)
        asset->problem = g_strdup(_("the level’s images are past the limit of 1 GB in memory"));
    return !asset->built_in && !asset->image && !asset->problem;
}

void reader_load_from_wad(Reader *reader, Asset *asset, Wad *wad)
{
    if (!needs_loading(reader, asset))
        return;
    int frames;
    g_autoptr(GdkPixbuf) picture = wad_picture(wad, strrchr(asset->path, '/') + 1, &frames);
    asset->image = picture ? image_new(picture, frames, 1) : NULL;
    reader->image_bytes += picture ? image_bytes(asset->image) : 0;
    if (picture)
        return;
    asset->problem = g_strdup(_("the WAD has no such picture"));
    reader_fault(reader, (Place){1, 1}, NULL, "“%s” shows as a placeholder: %s",
                 strrchr(asset->path, '/') + 1, asset->problem);
}

/* A picture in a WAD is named as if that were a folder. */
static Wad *wad_holding(Reader *reader, const Asset *asset)
{
    g_autofree char *path = g_path_get_dirname(asset->path);
    if (!reader->wad && file_has_extension(path, ".wad"))
        reader->wad = wad_open(path, (Span){NULL, 0}, reader->level->iwad, false, NULL);
    return reader->wad && file_is_same(path, reader->wad->path) ? reader->wad : NULL;
}

void reader_load_image(Reader *reader, Asset *asset)
{
    if (reader->options.sealed || !needs_loading(reader, asset))
        return;
    if (wad_holding(reader, asset)) {
        reader_load_from_wad(reader, asset, reader->wad);
        return;
    }
    asset_load(asset);
    reader->image_bytes += asset->image ? image_bytes(asset->image) : 0;
}

void reader_load_images(Reader *reader)
{
    for (AssetId id = 1; id < reader->image_places->len && !progress_is_cancelled(reader->progress);
         id++) {
        Asset *asset = reader_asset(reader, id);
        bool tried = asset->problem != NULL;
        int faults = reader->fault_count;
        reader_load_image(reader, asset);
        if (asset->problem && !tried && reader->fault_count == faults)
            reader_fault(reader, g_array_index(reader->image_places, Place, id), NULL,
                         "“%s” shows as a placeholder: %s",
                         span_excerpt((Span){asset->name, strlen(asset->name)}).text,
                         asset->problem);
    }
}
