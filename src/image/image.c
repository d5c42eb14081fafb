#include "dedale/image/image.h"

enum { MOST_TEXELS = 1 << 22 };

Image *image_new(GdkPixbuf *picture, int frames, int views)
{
    Image *image = g_malloc(sizeof(Image) + sizeof(Texture) * (size_t)(frames * views));
    *image = (Image){frames, views, gdk_pixbuf_get_width(picture) / frames,
                     gdk_pixbuf_get_height(picture) / views, false};
    for (int i = 0; i < frames * views; i++) {
        g_autoptr(GdkPixbuf) cell =
            gdk_pixbuf_new_subpixbuf(picture, i % frames * image->width, i / frames * image->height,
                                     image->width, image->height);
        image->cells[i] = texture_make(cell, MOST_TEXELS / (frames * views));
        image->see_through |= image->cells[i].see_through;
    }
    return image;
}

size_t image_bytes(const Image *image)
{
    return sizeof(uint32_t) * (size_t)image->cells[0].texel_count *
           (size_t)(image->frames * image->views);
}

void image_free(Image *image)
{
    for (int i = 0; image && i < image->frames * image->views; i++)
        texture_clear(&image->cells[i]);
    g_free(image);
}

static void put_texel(guint8 *pixel, uint32_t texel)
{
    uint32_t alpha = texel >> 24;
    for (int i = 0; i < 3; i++)
        pixel[i] = (guint8)MIN((texel >> (16 - 8 * i) & 255) * 255 / MAX(alpha, 1), 255);
    pixel[3] = (guint8)alpha;
}

GdkPixbuf *image_picture(const Image *image, int most_in_a_cell)
{
    const Texture *first = &image->cells[0];
    int level = 0;
    while (level < first->smallest &&
           first->mipmaps[level][0].width * first->mipmaps[level][0].height > most_in_a_cell)
        level++;
    int width = first->mipmaps[level][0].width, height = first->mipmaps[level][0].height;
    GdkPixbuf *picture =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, image->frames * width, image->views * height);
    guint8 *pixel = gdk_pixbuf_get_pixels(picture);
    for (int y = 0; y < image->views * height; y++) {
        for (int x = 0; x < image->frames * width; x++, pixel += 4) {
            const Texture *cell = image_cell(image, x / width, y / height);
            put_texel(pixel, texture_texel(cell, &cell->mipmaps[level][0], x % width, y % height));
        }
    }
    return picture;
}
