/* Doom's container of named lumps: a file, over the IWAD that it may rest on. */
#pragma once

#include "dedale/formats/lines.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* In capitals, and ending in a NUL. */
typedef struct {
    char text[9];
} LumpName;

typedef struct {
    LumpName name;
    const guint8 *bytes;
    size_t size;
} Lump;

typedef struct Wad {
    char *path;
    char *iwad_path; /* NULL if it rests on none */
    bool wants_iwad;
    GPtrArray *files; /* of GString: those that it has read itself */
    GArray *lumps;    /* the IWAD's first */
    guint first_own;
    GTree *flats, *others; /* the last Lump of each name */
    GTree *textures;       /* a Lump for each one's definition */
    GArray *definitions;
    size_t work; /* in pixels drawn so far */
} Wad;

bool wad_is_one(Span bytes);

/* `bytes` must outlast it; with none, `path` is read. `iwad` may be NULL, and then one is looked
 * for unless it is `sealed`. */
Wad *wad_open(const char *path, Span bytes, const char *iwad, bool sealed, GError **error);
void wad_free(Wad *wad);

static inline const Lump *wad_lump(const Wad *wad, guint index)
{
    return &g_array_index(wad->lumps, Lump, index);
}

static inline const Lump *wad_find(GTree *lumps, const char *name)
{
    return g_tree_lookup(lumps, name);
}

/* Whether the lump at that index begins a map. */
bool wad_is_map(const Wad *wad, guint index);

/* Reading past a lump's end gives zeros, so no damage can lead outside it. */
static inline unsigned lump_u8(const Lump *lump, size_t at)
{
    return at < lump->size ? lump->bytes[at] : 0;
}

static inline unsigned lump_u16(const Lump *lump, size_t at)
{
    return lump_u8(lump, at) | lump_u8(lump, at + 1) << 8;
}

static inline int lump_i16(const Lump *lump, size_t at)
{
    return (int16_t)lump_u16(lump, at);
}

static inline size_t lump_u32(const Lump *lump, size_t at)
{
    return lump_u16(lump, at) | (size_t)lump_u16(lump, at + 2) << 16;
}

LumpName lump_name(const Lump *lump, size_t at);

/* `name` is "wall-", "grate-" or "flat-" and a name, or "sprite-" and a name with its frames'
 * letters. The frames of one that is animated are side by side. NULL if there is none. */
GdkPixbuf *wad_picture(Wad *wad, const char *name, int *frames);
