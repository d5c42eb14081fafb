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
