/* X PixMap, which cub3D's textures are in. gdk-pixbuf no longer comes with a reader for it. */
#pragma once

#include "dedale/base/error.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* `text` ends in a NUL. The comment that should be at its top need not be. */
GdkPixbuf *xpm_decode(const char *text, GError **error);
