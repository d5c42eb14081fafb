/* A picture cut into cells: its frames side by side, and its views one under another. */
#pragma once

#include "dedale/image/texture.h"

enum { IMAGE_MOST_FRAMES = 64, IMAGE_MOST_VIEWS = 16 };

typedef struct {
    int frames, views;
    int width, height; /* of a cell in the picture */
    bool see_through;
    Texture cells[];
} Image;

/* The picture must have at least a pixel to each cell. */
Image *image_new(GdkPixbuf *picture, int frames, int views);
void image_free(Image *image);
size_t image_bytes(const Image *image);

/* A picture of it again, with alpha and no padding, whose cells have at most so many pixels. */
GdkPixbuf *image_picture(const Image *image, int most_in_a_cell);

/* Both numbers wrap round. */
static inline const Texture *image_cell(const Image *image, int64_t frame, int view)
{
    return &image->cells[view % image->views * image->frames + frame % image->frames];
}
