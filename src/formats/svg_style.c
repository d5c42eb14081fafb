#include "svg_style.h"

#include "svg_path.h"

#include <pango/pango.h>

/* So that applying a rule to each of many shapes stays linear. */
enum { LONGEST_RULE = 1024, LONGEST_SELECTOR = 128 };

static Colour functional_colour(const char *text)
{
    Colour colour = 0;
    for (int i = 0; i < 3; i++) {
        double value = 0;
        svg_take_number(&text, &value);
        value *= *text == '%' ? 2.55 : 1;
        text += *text == '%';
        colour = colour << 8 | (Colour)lround(CLAMP(value, 0, 255));
    }
    return COLOUR(colour);
}

/* A gradient, a pattern or the current colour counts as black. */
static Colour paint_of(Span value, Colour inherited)
{
    char text[64];
    PangoColor named = {0};
    g_snprintf(text, sizeof text, "%.*s", (int)MIN(value.length, sizeof text - 1), value.text);
    if (span_is(value, "inherit"))
        return inherited;
    if (span_is(value, "none") || span_is(value, "transparent"))
        return SVG_NONE;
    if (g_str_has_prefix(text, "rgb") && strchr(text, '('))
        return functional_colour(strchr(text, '(') + 1);
    pango_color_parse(&named, text);
    return COLOUR((Colour)(named.red >> 8 << 16 | named.green >> 8 << 8 | named.blue >> 8));
}

static bool is_zero(Span value)
{
    return value.length > 0 && value.text[0] == '0' &&
           !(span_has(value, '.') && value.text[value.length - 1] != '0');
}

void svg_style_set(Style *style, Span property, Span value)
{
    value = span_trim(value);
    if (span_is(property, "stroke"))
        style->stroke = paint_of(value, style->stroke);
    else if (span_is(property, "fill"))
        style->fill = paint_of(value, style->fill);
    else if (span_is(property, "visibility"))
        style->invisible = span_is(value, "hidden") || span_is(value, "collapse");
    else if (span_is(property, "display"))
        style->undisplayed |= span_is(value, "none");
    else if (span_is(property, "opacity"))
        style->undisplayed |= is_zero(value) && value.length <= 3;
}

/* Takes what comes before a character, and that character, off the front of `rest`. */
static Span take_until(Span *rest, char end)
{
    const char *found = memchr(rest->text, end, rest->length);
    size_t length = found ? (size_t)(found - rest->text) : rest->length;
    Span taken = span_trim((Span){rest->text, length});
    *rest = (Span){rest->text + length + (found != NULL), rest->length - length - (found != NULL)};
    return taken;
}

void svg_style_declare(Style *style, Span declarations)
{
    while (declarations.length > 0) {
        Span value = take_until(&declarations, ';'), property = take_until(&value, ':');
        svg_style_set(style, property, take_until(&value, '!'));
    }
}

GHashTable *svg_sheet_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

/* With blanks in place of its comments and its line ends. */
static char *plain_sheet(const char *text)
{
    char *plain = g_strdelimit(g_strdup(text), "\r\n", ' ');
    for (char *open = plain, *close;
         (open = strstr(open, "/*")) && (close = strstr(open + 2, "*/")); open = close)
        memset(open, ' ', (size_t)(close + 2 - open));
    return plain;
}

void svg_sheet_read(GHashTable *sheet, const char *text)
{
    g_autofree char *plain = plain_sheet(text);
    for (Span rest = {plain, strlen(plain)}; rest.length > 0;) {
        Span selectors = take_until(&rest, '{'), rule = take_until(&rest, '}');
        while (selectors.length > 0) {
            Span selector = take_until(&selectors, ',');
            char *key = g_strndup(selector.text, selector.length);
            const char *earlier = g_hash_table_lookup(sheet, key);
            g_hash_table_insert(sheet, key,
                                g_strdup_printf("%.*s;%.*s", LONGEST_RULE, earlier ? earlier : "",
                                                (int)MIN(rule.length, LONGEST_RULE), rule.text));
        }
    }
}

void svg_sheet_apply(GHashTable *sheet, Style *style, char mark, Span name)
{
    if (g_hash_table_size(sheet) == 0 || name.length == 0 || name.length >= LONGEST_SELECTOR - 1)
        return;
    char selector[LONGEST_SELECTOR] = {mark};
    memcpy(selector + (mark != 0), name.text, name.length);
    const char *rule = g_hash_table_lookup(sheet, selector);
    if (rule)
        svg_style_declare(style, (Span){rule, strlen(rule)});
}
