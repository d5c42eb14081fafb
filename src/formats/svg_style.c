#include "svg_style.h"

#include "svg_path.h"

#include <pango/pango.h>

enum { MOST_SELECTORS = 100000, LONGEST_SELECTOR = 128 };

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
    double alpha;
    return svg_take_number(&text, &alpha) && alpha == 0 ? SVG_NONE : COLOUR(colour);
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
    guint16 alpha = G_MAXUINT16;
    if (pango_color_parse_with_alpha(&named, &alpha, text) && alpha == 0)
        return SVG_NONE;
    return COLOUR((Colour)(named.red >> 8 << 16 | named.green >> 8 << 8 | named.blue >> 8));
}

static Said said(bool yes)
{
    return yes ? SAID_YES : SAID_NO;
}

/* The text goes on to a NUL. */
static bool is_zero(Span value)
{
    double number;
    return value.length > 0 && svg_take_number(&value.text, &number) && number == 0;
}

void svg_style_set(Style *style, Span property, Span value)
{
    value = span_trim(value);
    if (span_is(property, "stroke"))
        style->stroke = paint_of(value, style->stroke);
    else if (span_is(property, "fill"))
        style->fill = paint_of(value, style->fill);
    else if (span_is(property, "visibility"))
        style->invisible = said(span_is(value, "hidden") || span_is(value, "collapse"));
    else if (span_is(property, "stroke-opacity"))
        style->clear_stroke = said(is_zero(value));
    else if (span_is(property, "stroke-width"))
        style->no_width = said(is_zero(value));
    else if (span_is(property, "fill-opacity"))
        style->clear_fill = said(is_zero(value));
    else if (span_is(property, "display"))
        style->undisplayed |= span_is(value, "none");
    else if (span_is(property, "opacity"))
        style->undisplayed |= is_zero(value);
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

GTree *svg_sheet_new(void)
{
    return g_tree_new_full(svg_compare_names, NULL, g_free, g_free);
}

static void overlay(Style *style, const Style *rule)
{
    *style = (Style){rule->stroke ? rule->stroke : style->stroke,
                     rule->fill ? rule->fill : style->fill,
                     rule->invisible ? rule->invisible : style->invisible,
                     rule->clear_stroke ? rule->clear_stroke : style->clear_stroke,
                     rule->no_width ? rule->no_width : style->no_width,
                     rule->clear_fill ? rule->clear_fill : style->clear_fill,
                     rule->undisplayed || style->undisplayed};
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

static void add_rule(GTree *sheet, Span selector, const Style *rule)
{
    Span last = selector;
    while (selector.length > 0)
        last = span_take_word(&selector);
    g_autofree char *key = g_strndup(last.text, last.length);
    Style *style = g_tree_lookup(sheet, key);
    if (!style)
        g_tree_insert(sheet, g_steal_pointer(&key), style = g_new0(Style, 1));
    overlay(style, rule);
}

void svg_sheet_read(GTree *sheet, const char *text)
{
    g_autofree char *plain = plain_sheet(text);
    for (Span rest = {plain, strlen(plain)}; rest.length > 0;) {
        Span selectors = take_until(&rest, '{');
        Style rule = {0};
        svg_style_declare(&rule, take_until(&rest, '}'));
        while (selectors.length > 0 && g_tree_nnodes(sheet) < MOST_SELECTORS)
            add_rule(sheet, take_until(&selectors, ','), &rule);
    }
}

void svg_sheet_apply(GTree *sheet, Style *style, const char *element, char mark, Span name)
{
    if (g_tree_nnodes(sheet) == 0 || (mark && name.length == 0))
        return;
    char selector[LONGEST_SELECTOR];
    g_snprintf(selector, sizeof selector, "%.20s%c%.*s", element, mark,
               (int)MIN(name.length, sizeof selector), name.text);
    const Style *rule = g_tree_lookup(sheet, selector);
    if (rule)
        overlay(style, rule);
}
