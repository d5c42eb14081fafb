/* The images and things of a level that is being read. */
#include "reader.h"

#define MOST_IMAGE_BYTES ((size_t)1 << 30)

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
    g_autoptr(Asset) asset =
        asset_new(name, reader->options.folder ? reader->options.folder : folder);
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
    thing.id = (int)reader->level->things->len;
    g_array_append_val(reader->level->things, thing);
    return true;
}

void reader_load_image(Reader *reader, Asset *asset)
{
    if (reader->options.sealed || asset->built_in || asset->image || asset->problem)
        return;
    if (reader->image_bytes > MOST_IMAGE_BYTES)
        asset->problem = g_strdup("the level’s images are past the limit of 1 GB in memory");
    asset_load(asset);
    reader->image_bytes += asset->image ? image_bytes(asset->image) : 0;
}

void reader_load_images(Reader *reader)
{
    for (AssetId id = 1; id < reader->image_places->len && !progress_is_cancelled(reader->progress);
         id++) {
        Asset *asset = reader_asset(reader, id);
        bool tried = asset->problem != NULL;
        reader_load_image(reader, asset);
        if (asset->problem && !tried)
            reader_fault(reader, g_array_index(reader->image_places, Place, id), NULL,
                         "“%s” shows as a placeholder: %s",
                         span_excerpt((Span){asset->name, strlen(asset->name)}).text,
                         asset->problem);
    }
}
