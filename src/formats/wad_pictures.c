/* Doom's pictures: flats, and patches, of which textures and sprites are made. */
#include "wad.h"

enum { FLAT_SIDE = 64, LONGEST_SIDE = 1024, MOST_FRAMES = 4, END_OF_COLUMN = 255 };

/* All that one WAD may ask for, in pixels: ten times what any real map does. */
#define MOST_WORK ((size_t)1 << 27)

/* A rectangle of a picture that is being drawn. */
typedef struct {
    Wad *wad;
    GdkPixbuf *picture;
    int left, width;
} Canvas;

static void put_pixel(const Canvas *canvas, const Lump *palette, int x, int y, unsigned colour)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= gdk_pixbuf_get_height(canvas->picture))
        return;
    guint8 *pixel = gdk_pixbuf_get_pixels(canvas->picture) +
                    y * gdk_pixbuf_get_rowstride(canvas->picture) + 4 * (canvas->left + x);
    for (size_t channel = 0; channel < 3; channel++)
        pixel[channel] = (guint8)lump_u8(palette, 3 * colour + channel);
    pixel[3] = 255;
}

/* Each column is a list of posts: where one begins, its length, and its pixels between two pads. */
static void draw_patch(const Canvas *canvas, const Lump *patch, int left, int top)
{
    const Lump *palette = wad_find(canvas->wad->others, "PLAYPAL");
    for (int x = MAX(-left, 0); patch && x < MIN(lump_i16(patch, 0), canvas->width - left); x++) {
        size_t at = lump_u32(patch, 8 + 4 * (size_t)x);
        canvas->wad->work++;
        for (int y = -1; at < patch->size && lump_u8(patch, at) != END_OF_COLUMN &&
                         y < LONGEST_SIDE && canvas->wad->work < MOST_WORK;) {
            int start = (int)lump_u8(patch, at), length = (int)lump_u8(patch, at + 1);
            y = start <= y ? y + MAX(start, 1)
                           : start; /* which is how a tall patch gets past row 254 */
            for (int i = 0; i < length; i++)
                put_pixel(canvas, palette, left + x, top + y + i,
                          lump_u8(patch, at + 3 + (size_t)i));
            at += (size_t)length + 4;
            canvas->wad->work += (size_t)length + 1;
        }
    }
}

static void draw_texture(const Canvas *canvas, const Lump *definition)
{
    const Lump *names = wad_find(canvas->wad->others, "PNAMES");
    size_t end = MIN(22 + 10 * (size_t)lump_u16(definition, 20), definition->size);
    for (size_t at = 22; names && at < end && canvas->wad->work++ < MOST_WORK; at += 10) {
        LumpName name = lump_name(names, 4 + 8 * (size_t)lump_u16(definition, at + 4));
        draw_patch(canvas, wad_find(canvas->wad->others, name.text), lump_i16(definition, at),
                   lump_i16(definition, at + 2));
    }
}

static void draw_flat(const Canvas *canvas, const Lump *flat)
{
    const Lump *palette = wad_find(canvas->wad->others, "PLAYPAL");
    for (int i = 0; i < FLAT_SIDE * FLAT_SIDE; i++)
        put_pixel(canvas, palette, i % FLAT_SIDE, i / FLAT_SIDE, lump_u8(flat, (size_t)i));
}

/* An animation is a run of names that end in rising digits. */
static int find_frames(GTree *lumps, const char *name, const Lump *frames[MOST_FRAMES])
{
    static const char *const runs[] = {
        "NUKAGE13", "FWATER14", "SWATER14",  "LAVA14",    "BLOOD13",   "RROCK058",  "SLIME014",
        "SLIME058", "BLODGR14", "SLADRIP13", "BLODRIP14", "GSTFONT13", "ROCKRED13", "BFALL14",
        "SFALL14",  "WFALL14",  "DBRAIN14",  "FIREBLU12", "FIREMAG13"};
    size_t stem = strlen(name) - 1;
    int count = (frames[0] = wad_find(lumps, name)) != NULL;
    for (size_t i = 0; count == 1 && i < G_N_ELEMENTS(runs); i++) {
        if (strlen(runs[i]) != stem + 2 || strncmp(runs[i], name, stem) != 0 ||
            name[stem] < runs[i][stem] || name[stem] > runs[i][stem + 1])
            continue;
        LumpName next = frames[0]->name;
        for (char k = runs[i][stem]; k < runs[i][stem + 1]; k++) {
            next.text[stem] =
                next.text[stem] == runs[i][stem + 1] ? runs[i][stem] : (char)(next.text[stem] + 1);
            count += (frames[count] = wad_find(lumps, next.text)) != NULL;
        }
    }
    return count;
}

static GdkPixbuf *blank(Wad *wad, int width, int height, int frames, bool is_clear)
{
    if (frames == 0 || width < 1 || height < 1 || width > LONGEST_SIDE || height > LONGEST_SIDE ||
        (wad->work += (size_t)(width * height * frames)) > MOST_WORK)
        return NULL;
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width * frames, height);
    gdk_pixbuf_fill(picture, is_clear ? 0 : 0xff);
    return picture;
}

static GdkPixbuf *surface_picture(Wad *wad, const char *name, bool is_flat, bool is_clear,
                                  int *count)
{
    const Lump *frames[MOST_FRAMES];
    *count = *name ? find_frames(is_flat ? wad->flats : wad->textures, name, frames) : 0;
    int width = is_flat || *count == 0 ? FLAT_SIDE : lump_i16(frames[0], 12);
    GdkPixbuf *picture = blank(
        wad, width, is_flat || *count == 0 ? FLAT_SIDE : lump_i16(frames[0], 14), *count, is_clear);
    for (int i = 0; picture && i < *count; i++)
        (is_flat ? draw_flat : draw_texture)(&(Canvas){wad, picture, i * width, width}, frames[i]);
    return picture;
}

/* Each frame's origin goes in the middle of the bottom edge. */
static GdkPixbuf *sprite_picture(Wad *wad, const char *name, int *count)
{
    const Lump *frames[MOST_FRAMES];
    int half = 0, height = 0;
    *count = 0;
    for (size_t i = 4; i < strlen(name) && *count < MOST_FRAMES; i++) {
        const Lump *frame =
            wad_find(wad->others, (char[]){name[0], name[1], name[2], name[3], name[i], '0', '\0'});
        if (!frame)
            continue;
        frames[(*count)++] = frame;
        half = MAX(half, MAX(lump_i16(frame, 4), lump_i16(frame, 0) - lump_i16(frame, 4)));
        height = MAX(height, MAX(lump_i16(frame, 6), lump_i16(frame, 2)));
    }
    GdkPixbuf *picture = blank(wad, 2 * half, height, *count, true);
    for (int i = 0; picture && i < *count; i++)
        draw_patch(&(Canvas){wad, picture, i * 2 * half, 2 * half}, frames[i],
                   half - lump_i16(frames[i], 4),
                   height - MAX(lump_i16(frames[i], 6), lump_i16(frames[i], 2)));
    return picture;
}

GdkPixbuf *wad_picture(Wad *wad, const char *name, int *frames)
{
    const char *dash = strchr(name, '-');
    if (!dash || !wad_find(wad->others, "PLAYPAL"))
        return NULL;
    if (g_str_has_prefix(name, "sprite-"))
        return sprite_picture(wad, dash + 1, frames);
    return surface_picture(wad, dash + 1, g_str_has_prefix(name, "flat-"),
                           g_str_has_prefix(name, "grate-"), frames);
}
