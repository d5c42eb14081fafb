/* Getting pixels from image files. */
#pragma once

#include "dedale/base/error.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum { PICTURE_SIDE_LIMIT = 8192 };

bool picture_check_size(int width, int height, GError **error);

/* The error gives the cause alone, without the path. */
GdkPixbuf *picture_read(const char *path, GError **error);

/* One of those in data/images. */
GdkPixbuf *picture_built_in(const char *name);

/* What stands for a picture that could not be read: it cannot be taken for a real one. */
GdkPixbuf *picture_placeholder(void);
