#include "dedale/net/parcel.h"

#include "dedale/formats/formats.h"
#include "dedale/net/messages.h"
#include "dedale/net/wire.h"

#include <gio/gio.h>

/* In pixels: of all the images together, and of one cell. Larger ones are sent smaller. */
enum { MOST_PIXELS = 16 << 20, MOST_IN_A_CELL = 1 << 20, LONGEST_SIDE = 1 << 18 };

static char *name_of(int id)
{
    return g_strdup_printf("image-%d", id);
}

/* With nothing in it that tells of the host's files. */
static Level *anonymous_copy(const Level *level, const bool *used)
{
    Level *copy = level_copy(level);
    g_array_unref(copy->remarks);
    copy->remarks = g_array_new(FALSE, FALSE, sizeof(Remark));
    copy->iwad = NULL;
    g_ptr_array_unref(copy->assets);
    copy->assets = g_ptr_array_new_with_free_func((GDestroyNotify)asset_unref);
    for (int id = 1; id <= (int)level->assets->len; id++) {
        const Asset *asset = level_asset(level, (AssetId)id);
        g_autofree char *name = name_of(id);
        Asset *other = asset_new(asset->built_in ? asset->name : name, NULL);
        other->shape = used[id] ? asset->shape : other->shape;
        g_ptr_array_add(copy->assets, other);
    }
    for (int i = 0; i < level_thing_count(level); i++) {
        Thing thing = *level_thing(level, i);
        thing.text = thing.kind == THING_EXIT ? NULL : thing.text;
        level_set_thing(copy, thing);
    }
    return copy;
}

typedef struct {
    int id, frames, views;
    int shape[2]; /* of a cell as it was, which gives its proportions */
    int cell[2];
    const guint8 *pixels;
} Picture;

static void wire_picture(Wire *wire, Picture *picture)
{
    wire_int(wire, &picture->id, 1, LEVEL_ASSET_LIMIT);
    wire_int(wire, &picture->frames, 1, IMAGE_MOST_FRAMES);
    wire_int(wire, &picture->views, 1, IMAGE_MOST_VIEWS);
    for (int i = 0; i < 2; i++) {
        wire_int(wire, &picture->shape[i], 1, LONGEST_SIDE);
        wire_int(wire, &picture->cell[i], 1, 1 << TEXTURE_MOST_BITS);
    }
    wire_bytes(wire, &picture->pixels,
               (size_t)4 * (size_t)(picture->frames * picture->views) *
                   (size_t)(picture->cell[0] * picture->cell[1]));
}

static void pack_image(Wire *wire, int id, const Image *image, int most_pixels)
{
    g_autoptr(GdkPixbuf) pixbuf =
        image_picture(image, MIN(most_pixels / (image->frames * image->views), MOST_IN_A_CELL));
    wire_picture(wire, &(Picture){id,
                                  image->frames,
                                  image->views,
                                  {image->width, image->height},
                                  {gdk_pixbuf_get_width(pixbuf) / image->frames,
                                   gdk_pixbuf_get_height(pixbuf) / image->views},
                                  gdk_pixbuf_get_pixels(pixbuf)});
}

GBytes *parcel_pack(const Level *level)
{
    g_autofree bool *used = level_find_used_assets(level);
    g_autoptr(Level) copy = anonymous_copy(level, used);
    g_autoptr(GString) text = formats_maze_text(copy, "/level.maze");
    Wire wire = {.out = g_byte_array_new()};
    wire_int(&wire, &(int){(int)text->len}, 0, G_MAXINT);
    wire_bytes(&wire, &(const guint8 *){(const guint8 *)text->str}, text->len);
    int count = 0;
    for (int id = 1; id <= (int)level->assets->len; id++)
        count += used[id] &= !level_asset(level, (AssetId)id)->built_in;
    for (int id = 1; id <= (int)level->assets->len; id++) {
        if (used[id])
            pack_image(&wire, id, asset_image(level_asset(level, (AssetId)id)),
                       MOST_PIXELS / count);
    }
    return g_byte_array_free_to_bytes(wire.out);
}

/* Returns the memory that it takes. */
static size_t unpack_image(const Picture *picture, Level *level)
{
    g_autofree char *name = name_of(picture->id);
    int width = picture->frames * picture->cell[0];
    for (guint i = 0; i < level->assets->len; i++) {
        Asset *asset = level->assets->pdata[i];
        if (asset->image || !g_str_equal(asset->name, name))
            continue;
        g_autoptr(GdkPixbuf) pixbuf =
            gdk_pixbuf_new_from_data(picture->pixels, GDK_COLORSPACE_RGB, TRUE, 8, width,
                                     picture->views * picture->cell[1], 4 * width, NULL, NULL);
        asset->image = image_new(pixbuf, picture->frames, picture->views);
        asset->image->width = picture->shape[0];
        asset->image->height = picture->shape[1];
        return image_bytes(asset->image);
    }
    return 0;
}

Level *parcel_unpack(GBytes *parcel, Progress *progress, GError **error)
{
    Wire wire = {.in = g_bytes_get_data(parcel, NULL), .left = g_bytes_get_size(parcel)};
    int length = 0;
    const guint8 *bytes = NULL;
    wire_int(&wire, &length, 0, G_MAXINT);
    wire_bytes(&wire, &bytes, (size_t)length);
    g_autoptr(GString) text = g_string_new_len((const char *)bytes, bytes ? length : 0);
    g_autoptr(Reading) reading =
        formats_parse_as("level", (Span){text->str, text->len},
                         (ReadOptions){.format = "maze", .sealed = true}, progress, NULL);
    size_t memory = 0;
    for (int count = 0;
         reading && !wire.failed && wire.left > 0 && !progress_is_cancelled(progress); count++) {
        Picture picture = {0};
        wire_picture(&wire, &picture);
        memory += wire.failed ? 0 : unpack_image(&picture, reading->level);
        wire.failed |= count == LEVEL_ASSET_LIMIT || memory > LEVEL_IMAGE_BYTES;
    }
    if (reading && !wire.failed)
        return level_ref(reading->level);
    error_put(error, DEDALE_ERROR_INPUT, "the host’s level is damaged");
    return NULL;
}

static GBytes *convert(GBytes *bytes, void *converter, GError **error)
{
    g_autoptr(GInputStream) source = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(source, converter);
    g_object_unref(converter);
    g_autoptr(GByteArray) out = g_byte_array_new();
    guint8 piece[NET_PIECE_SIZE];
    gssize size;
    while ((size = g_input_stream_read(stream, piece, sizeof piece, NULL, NULL)) > 0 &&
           out->len <= NET_MOST_PARCEL)
        g_byte_array_append(out, piece, (guint)size);
    if (size == 0 && MAX(out->len, g_bytes_get_size(bytes)) <= NET_MOST_PARCEL)
        return g_byte_array_free_to_bytes(g_steal_pointer(&out));
    error_put(error, DEDALE_ERROR_LIMIT, "the level is damaged, or past the limit of 256 MB");
    return NULL;
}

GBytes *parcel_squeeze(GBytes *parcel, GError **error)
{
    return convert(parcel, g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 2), error);
}

GBytes *parcel_swell(GBytes *squeezed, GError **error)
{
    return convert(squeezed, g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB), error);
}
