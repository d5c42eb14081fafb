#include "dedale/image/texture.h"

enum { SMALL_SIDE = 256 };

/* A small side that has to be resampled is also doubled, so that its pixels stay crisp. */
static int side_for(int pixels)
{
    int side = 1;
    while (side < pixels && side < 1 << TEXTURE_MOST_BITS)
        side *= 2;
    return side != pixels && side < SMALL_SIDE ? 2 * side : side;
}

static GdkPixbuf *resample(const GdkPixbuf *picture, int most_texels)
{
    int width = side_for(gdk_pixbuf_get_width(picture));
    int height = side_for(gdk_pixbuf_get_height(picture));
    while (width * height > most_texels)
        *(width > 2 * height ? &width : &height) /= 2;
    return gdk_pixbuf_scale_simple(picture, width, height, GDK_INTERP_TILES);
}

/* Returns how many texels they take. */
static int plan_mipmaps(Texture *texture, int width, int height)
{
    int count = 0;
    texture->smallest = (int)g_bit_storage((gulong)MAX(width, height)) - 1;
    for (int level = 0; level <= texture->smallest; level++) {
        for (int slant = 0; slant < TEXTURE_SLANTS; slant++) {
            Mipmap *mipmap = &texture->mipmaps[level][slant];
            *mipmap = (Mipmap){count, MAX(width >> (level + slant), 1), MAX(height >> level, 1)};
            count += (mipmap->width + (slant == 0 ? TEXTURE_MARGIN : 0)) * mipmap_stride(mipmap);
        }
        Mipmap *transposed = &texture->transposed[level];
        *transposed = (Mipmap){count, MAX(height >> level, 1), MAX(width >> level, 1)};
        count += (transposed->width + TEXTURE_MARGIN) * mipmap_stride(transposed);
    }
    return count;
}

static uint32_t *column_of(Texture *texture, const Mipmap *mipmap, int x)
{
    return &texture->texels[mipmap->start + (x & (mipmap->width - 1)) * mipmap_stride(mipmap)];
}

static uint32_t premultiply(const guint8 *pixel, uint32_t alpha)
{
    return alpha << 24 | (pixel[0] * alpha + 127) / 255 << 16 |
           (pixel[1] * alpha + 127) / 255 << 8 | (pixel[2] * alpha + 127) / 255;
}

static void fill_largest(Texture *texture, const GdkPixbuf *picture)
{
    const Mipmap *mipmap = &texture->mipmaps[0][0];
    int channels = gdk_pixbuf_get_n_channels(picture), stride = gdk_pixbuf_get_rowstride(picture);
    const guint8 *pixels = gdk_pixbuf_read_pixels(picture);
    for (int x = 0; x < mipmap->width; x++) {
        uint32_t *column = column_of(texture, mipmap, x);
        for (int y = 0; y < mipmap->height; y++) {
            const guint8 *pixel = pixels + y * stride + x * channels;
            /* Resampling can leave an opaque picture a hair short of it. */
            uint32_t alpha = channels == 4 && pixel[3] < 250 ? pixel[3] : 255;
            texture->see_through |= alpha < 255;
            column[y] = premultiply(pixel, alpha);
        }
    }
}

static uint32_t mean_of_four(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t even = 0x00ff00ff, half = 0x00020002;
    uint32_t low = (a & even) + (b & even) + (c & even) + (d & even) + half;
    uint32_t high = (a >> 8 & even) + (b >> 8 & even) + (c >> 8 & even) + (d >> 8 & even) + half;
    return (low >> 2 & even) | (high >> 2 & even) << 8;
}

static void fill_smaller(Texture *texture, const Mipmap *mipmap, const Mipmap *larger)
{
    int down = larger->height / mipmap->height;
    for (int x = 0; x < mipmap->width; x++) {
        const uint32_t *left = column_of(texture, larger, 2 * x);
        const uint32_t *right = column_of(texture, larger, 2 * x + 1);
        uint32_t *column = column_of(texture, mipmap, x);
        for (int y = 0; y < mipmap->height; y++) {
            int first = y * down, last = first + down - 1;
            column[y] = mean_of_four(left[first], left[last], right[first], right[last]);
        }
    }
}

static void fill_transposed(Texture *texture, const Mipmap *mipmap, const Mipmap *original)
{
    for (int x = 0; x < mipmap->width; x++) {
        uint32_t *column = column_of(texture, mipmap, x);
        for (int y = 0; y < mipmap->height; y++)
            column[y] = texture_texel(texture, original, y, x);
    }
}

static void fill_margins(Texture *texture, const Mipmap *mipmap, int more_columns)
{
    int stride = mipmap_stride(mipmap);
    for (int x = 0; x < mipmap->width; x++) {
        uint32_t *column = column_of(texture, mipmap, x);
        for (int y = mipmap->height; y < stride; y++)
            column[y] = column[y - mipmap->height];
    }
    for (int x = mipmap->width; x < mipmap->width + more_columns; x++)
        memcpy(&texture->texels[mipmap->start + x * stride], column_of(texture, mipmap, x),
               sizeof(uint32_t) * (size_t)stride);
}

Texture texture_make(const GdkPixbuf *picture, int most_texels)
{
    g_autoptr(GdkPixbuf) resampled = resample(picture, most_texels);
    Texture texture = {0};
    texture.texel_count =
        plan_mipmaps(&texture, gdk_pixbuf_get_width(resampled), gdk_pixbuf_get_height(resampled));
    texture.texels = g_new(uint32_t, (guint)texture.texel_count);
    fill_largest(&texture, resampled);
    for (int level = 0; level <= texture.smallest; level++) {
        const Mipmap *row = texture.mipmaps[level];
        for (int slant = 0; slant < TEXTURE_SLANTS; slant++) {
            if (level + slant > 0)
                fill_smaller(&texture, &row[slant],
                             slant > 0 ? &row[slant - 1] : texture.mipmaps[level - 1]);
            fill_margins(&texture, &row[slant], slant == 0 ? TEXTURE_MARGIN : 0);
        }
        fill_transposed(&texture, &texture.transposed[level], &row[0]);
        fill_margins(&texture, &texture.transposed[level], TEXTURE_MARGIN);
    }
    return texture;
}

void texture_clear(Texture *texture)
{
    g_free(texture->texels);
}

uint32_t texture_mean(const Texture *texture, double top, double bottom)
{
    const Mipmap *mipmap = &texture->mipmaps[MAX(texture->smallest - 6, 0)][TEXTURE_SLANTS - 1];
    int first = MIN((int)(top * mipmap->height), mipmap->height - 1);
    int end = MAX((int)(bottom * mipmap->height), first + 1);
    uint32_t mean = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t sum = 0;
        for (int x = 0; x < mipmap->width; x++) {
            for (int y = first; y < end; y++)
                sum += texture_texel(texture, mipmap, x, y) >> shift & 255;
        }
        mean |= sum / (uint32_t)(mipmap->width * (end - first)) << shift;
    }
    return mean;
}
