/* One picture, laid out for the renderer: in columns, with sides that are powers of two, and at
 * every size that distance and slant call for. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    TEXTURE_MOST_BITS = 12,
    TEXTURE_SLANTS = 4,
    TEXTURE_MARGIN = 16,
};

/* Texels are 0xAARRGGBB, premultiplied. Each column is followed by TEXTURE_MARGIN texels that wrap
 * round, so that a vector can be loaded from any place in it. Without a slant the columns wrap too.
 */
typedef struct {
    int start; /* in the texture's texels */
    int width, height;
} Mipmap;

typedef struct {
    uint32_t *texels;
    int texel_count;
    int smallest; /* the level at which it is one texel */
    bool see_through;

    /* Each level halves both sides. Each slant halves the width alone, for a wall seen at a grazing
     * angle, which would otherwise have to shimmer or blur. */
    Mipmap mipmaps[TEXTURE_MOST_BITS + 1][TEXTURE_SLANTS];

    /* Each level again with rows for columns, for a floor that is crossed along its rows. */
    Mipmap transposed[TEXTURE_MOST_BITS + 1];
} Texture;

/* Of any size: it is resampled if need be. */
Texture texture_make(const GdkPixbuf *picture, int most_texels);
void texture_clear(Texture *texture);

static inline int mipmap_stride(const Mipmap *mipmap)
{
    return mipmap->height + TEXTURE_MARGIN;
}

static inline uint32_t texture_texel(const Texture *texture, const Mipmap *mipmap, int x, int y)
{
    return texture->texels[mipmap->start + x * mipmap_stride(mipmap) + y];
}

/* Of the rows from `top` to `bottom`, which are shares of the height. */
uint32_t texture_mean(const Texture *texture, double top, double bottom);

/* The first level at which a step of so many full-size texels is at most one. */
static inline int texture_level_for(double texels)
{
    return texels <= 1 ? 0 : 32 - __builtin_clz((unsigned)MIN(texels, 1 << 30));
}
