#include "dedale/image/xpm.h"

#include "dedale/base/words.h"
#include "dedale/image/picture.h"

#include <pango/pango.h>

enum { MOST_CHARACTERS = 4 };

typedef struct {
    const char *text;
    size_t length;
} Quoted;

typedef struct {
    const char *next;
    int width, height, colours, characters; /* the last is for each pixel */
    GHashTable *palette;                    /* from a pixel's characters to 0xRRGGBBAA */
    GError **error;
} Xpm;

#define xpm_fail(xpm, ...)                                                                         \
    (error_put((xpm)->error, DEDALE_ERROR_INPUT, __VA_ARGS__),                                     \
     g_prefix_error((xpm)->error, "%s", _("it is a damaged XPM: ")), false)

/* The file is C, of which only the strings matter. */
static bool next_string(Xpm *xpm, Quoted *string)
{
    const char *at = xpm->next;
    while (at && *at && *at != '"')
        at = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : at + 1;
    const char *end = at && *at ? strchr(at + 1, '"') : NULL;
    if (!end)
        return xpm_fail(xpm, "it ends too soon");
    *string = (Quoted){at + 1, (size_t)(end - at - 1)};
    xpm->next = end + 1;
    return true;
}

static bool read_header(Xpm *xpm)
{
    Quoted header;
    if (!next_string(xpm, &header))
        return false;
    int *const values[] = {&xpm->width, &xpm->height, &xpm->colours, &xpm->characters};
    char *at = (char *)header.text;
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        guint64 value = g_ascii_strtoull(at, &at, 10);
        if (value == 0 || value > G_MAXINT)
            return xpm_fail(xpm, "it does not begin with its size and its number of colours");
        *values[i] = (int)value;
    }
    if (!picture_check_size(xpm->width, xpm->height, xpm->error))
        return false;
    size_t needed =
        (size_t)xpm->width * (size_t)xpm->height * (size_t)MIN(xpm->characters, MOST_CHARACTERS);
    if (strnlen(xpm->next, needed) < needed)
        return xpm_fail(xpm, "it ends too soon");
    return xpm->characters <= MOST_CHARACTERS ||
           xpm_fail(xpm, "a pixel has more than 4 characters");
}

static void *key_of(const Xpm *xpm, const char *characters)
{
    guint key = 0;
    for (int i = 0; i < xpm->characters; i++)
        key = key << 8 | (guchar)characters[i];
    return GUINT_TO_POINTER(key);
}

/* The words after `c`, or else after `g`, `g4` or `m`, which are for screens without colour. */
static char *colour_name(const char *definition)
{
    static const char *const visuals[] = {"s", "m", "g4", "g", "c"};
    g_auto(GStrv) words = g_strsplit_set(definition, " \t", 64);
    GString *name = g_string_new(NULL);
    size_t best = 0, current = 0;
    for (char **word = words; *word; word++) {
        size_t visual = 0;
        while (visual < G_N_ELEMENTS(visuals) && !g_str_equal(*word, visuals[visual]))
            visual++;
        current = visual < G_N_ELEMENTS(visuals) ? visual : current;
        if (current > best)
            g_string_truncate(name, 0);
        else if (current == best && best > 0 && visual == G_N_ELEMENTS(visuals))
            g_string_append(name, *word);
        best = MAX(best, current);
    }
    return g_string_free(name, FALSE);
}

static bool read_colour(Xpm *xpm, int index)
{
    Quoted line;
    if (!next_string(xpm, &line))
        return false;
    size_t skipped = MIN((size_t)xpm->characters, line.length);
    g_autofree char *definition = g_strndup(line.text + skipped, line.length - skipped);
    g_autofree char *name = colour_name(definition);
    PangoColor colour = {0};
    bool none = g_ascii_strcasecmp(name, "none") == 0;
    if (!none && !pango_color_parse(&colour, name))
        return xpm_fail(xpm, "colour %d is not one", index + 1);
    guint rgba = (guint)(colour.red >> 8) << 24 | (guint)(colour.green >> 8) << 16 |
                 (guint)(colour.blue >> 8) << 8 | (none ? 0 : 255);
    g_hash_table_insert(xpm->palette, key_of(xpm, line.text), GUINT_TO_POINTER(rgba));
    return true;
}

static bool read_row(Xpm *xpm, int y, guchar *pixels)
{
    Quoted row;
    if (!next_string(xpm, &row))
        return false;
    if (row.length < (size_t)xpm->width * (size_t)xpm->characters)
        return xpm_fail(xpm, "row %d is too short", y + 1);
    for (int x = 0; x < xpm->width; x++) {
        void *rgba;
        if (!g_hash_table_lookup_extended(xpm->palette, key_of(xpm, row.text + x * xpm->characters),
                                          NULL, &rgba))
            return xpm_fail(xpm, "row %d has a pixel of no colour", y + 1);
        memcpy(pixels + 4 * x, &(guint32){GUINT32_TO_BE(GPOINTER_TO_UINT(rgba))}, 4);
    }
    return true;
}

GdkPixbuf *xpm_decode(const char *text, GError **error)
{
    g_autoptr(GHashTable) palette = g_hash_table_new(NULL, NULL);
    Xpm xpm = {.next = text, .palette = palette, .error = error};
    bool sound = read_header(&xpm);
    for (int i = 0; sound && i < xpm.colours; i++)
        sound = read_colour(&xpm, i);
    g_autoptr(GdkPixbuf) picture =
        sound ? gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, xpm.width, xpm.height) : NULL;
    for (int y = 0; sound && y < xpm.height; y++)
        sound = read_row(&xpm, y,
                         gdk_pixbuf_get_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture));
    return sound ? g_steal_pointer(&picture) : NULL;
}
