#include "dedale/image/picture.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"
#include "dedale/image/xpm.h"

bool picture_check_size(int width, int height, GError **error)
{
    return (width <= PICTURE_SIDE_LIMIT && height <= PICTURE_SIDE_LIMIT) ||
           error_set(error, DEDALE_ERROR_LIMIT, "it is past the limit of %d×%d pixels",
                     PICTURE_SIDE_LIMIT, PICTURE_SIDE_LIMIT);
}

static void on_size(GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
    if (!*refusal && !picture_check_size(width, height, refusal))
        gdk_pixbuf_loader_set_size(loader, 0, 0); /* which stops it before it takes the memory */
}

static GdkPixbuf *decode(const GString *bytes, GError **error)
{
    GError *refusal = NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &refusal);
    bool written = gdk_pixbuf_loader_write(loader, (const guchar *)bytes->str, bytes->len, NULL);
    bool whole = gdk_pixbuf_loader_close(loader, NULL) && written;
    if (refusal)
        g_propagate_error(error, refusal);
    else if (!whole || !gdk_pixbuf_loader_get_pixbuf(loader))
        error_put(error, DEDALE_ERROR_INPUT, "it is damaged, or not an image");
    else
        return gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
    return NULL;
}

static bool is_xpm(const char *path, const GString *bytes)
{
    return g_str_has_prefix(bytes->str, "/* XPM") ||
           (file_has_extension(path, ".xpm") && strlen(bytes->str) == bytes->len);
}

GdkPixbuf *picture_read(const char *path, GError **error)
{
    /* A level must not be able to make its reader wait on a pipe or a device. */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        error_put(error, DEDALE_ERROR_IO,
                  g_file_test(path, G_FILE_TEST_EXISTS) ? _("it is not a plain file")
                                                        : _("there is no such file"));
        return NULL;
    }
    g_autoptr(GString) bytes = file_read(path, error);
    if (!bytes)
        return NULL;
    /* An SVG would bring in an XML parser, and whatever else that can be told to read. */
    if (!is_xpm(path, bytes) &&
        (strlen(bytes->str) == bytes->len || g_str_has_prefix(bytes->str, "\x1f\x8b")))
        g_string_truncate(bytes, 0);
    return bytes->len > 0 && is_xpm(path, bytes) ? xpm_decode(bytes->str, error)
                                                 : decode(bytes, error);
}

GdkPixbuf *picture_built_in(const char *name)
{
    g_autofree char *path = g_strdup_printf("/org/dedale/Dedale/images/%s.png", name);
    GdkPixbuf *picture = gdk_pixbuf_new_from_resource(path, NULL);
    return picture ? picture : picture_placeholder();
}

GdkPixbuf *picture_placeholder(void)
{
    enum { SIDE = 64, SQUARE = 16 };
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, SIDE, SIDE);
    for (int y = 0; y < SIDE; y += SQUARE) {
        for (int x = 0; x < SIDE; x += SQUARE) {
            g_autoptr(GdkPixbuf) square = gdk_pixbuf_new_subpixbuf(picture, x, y, SQUARE, SQUARE);
            gdk_pixbuf_fill(square, (x + y) / SQUARE % 2 ? 0xc543b8ff : 0x30333bff);
        }
    }
    return picture;
}
