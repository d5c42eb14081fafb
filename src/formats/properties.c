#include "properties.h"

#include "dedale/base/words.h"

static Span span_from(Span span, const char *start)
{
    return (Span){start, (size_t)(span.text + span.length - start)};
}

Span properties_split(Span *line)
{
    const char *key = memchr(line->text, '=', line->length);
    if (!key)
        return span_from(*line, line->text + line->length);
    while (key > line->text &&
           (g_ascii_isalpha(key[-1]) ||
            (key[-1] == '-' && key - 1 > line->text && g_ascii_isalpha(key[-2]))))
        key--;
    Span properties = span_from(*line, key);
    *line = span_trim((Span){line->text, line->length - properties.length});
    return properties;
}

/* Walls may be written as a spreadsheet's rows are, or in brackets. */
static const char PADDING[] = ",;()[]\" \t";

static Span skip_padding(Span text)
{
    for (text = span_trim(text); text.length > 0 && strchr(PADDING, text.text[0]);)
        text = span_trim(span_from(text, text.text + 1));
    return text;
}

/* Up to a blank or the next key, so that it may hold a decimal comma, or be `wall(2).png`. */
static Span take_bare_value(Span *rest)
{
    Span value = span_take_word(&(Span){rest->text, rest->length}), before_key = value;
    properties_split(&before_key);
    if (before_key.length > 0 && strchr(PADDING, before_key.text[before_key.length - 1]))
        value = before_key;
    while (value.length > 1 && strchr(PADDING, value.text[value.length - 1]))
        value.length--;
    *rest = span_from(*rest, value.text + value.length);
    return value;
}

/* A word, or all that is between quotes, with the quotes. */
static Span take_value(Span *rest)
{
    const char *close = rest->length > 0 && rest->text[0] == '"'
                            ? memchr(rest->text + 1, '"', rest->length - 1)
                            : NULL;
    if (!close)
        return take_bare_value(rest);
    Span value = {rest->text, (size_t)(close + 1 - rest->text)};
    *rest = span_from(*rest, close + 1);
    return value;
}

/* Between quotes a backslash begins three octal digits, or else stands for itself. */
static char *unquote(Span value)
{
    GString *name = g_string_new(NULL);
    for (const char *at = value.text + 1, *end = value.text + value.length - 1; at < end; at++) {
        bool coded = *at == '\\' && strspn(at + 1, "01234567") >= 3;
        g_string_append_c(name,
                          coded ? (char)((at[1] & 3) << 6 | (at[2] & 7) << 3 | (at[3] & 7)) : *at);
        at += coded ? 3 : 0;
    }
    return g_string_free(name, FALSE);
}

void properties_write_name(GString *out, const char *name)
{
    bool plain = true;
    for (const char *at = name; *at; at++)
        plain &=
            (g_ascii_isgraph(*at) || *at & 0x80) && !strchr("#=\xc2", *at) && !strchr(PADDING, *at);
    if (plain) {
        g_string_append(out, name);
        return;
    }
    g_string_append_c(out, '"');
    for (const char *at = name; *at; at++)
        g_string_append_printf(out, strchr("\"\\", *at) || g_ascii_iscntrl(*at) ? "\\%03o" : "%c",
                               *at);
    g_string_append_c(out, '"');
}

static void write_value(GString *out, const Property *property, const GPtrArray *names)
{
    const void *value = property->value;
    if (property->kind == PROPERTY_COLOUR && *(const Colour *)value != COLOUR_UNSAID)
        g_string_append_printf(out, "#%06x", *(const Colour *)value & 0xffffff);
    else if (property->kind == PROPERTY_IMAGE && *(const AssetId *)value != ASSET_NONE)
        properties_write_name(out, names->pdata[*(const AssetId *)value - 1]);
    else if ((property->kind == PROPERTY_NUMBER || property->kind == PROPERTY_SIZE) &&
             *(const Coord *)value != 0)
        g_string_append(out, coord_text(*(const Coord *)value).text);
    else if (property->kind == PROPERTY_TEXT && *(const char *const *)value)
        properties_write_name(out, *(const char *const *)value);
    else if (property->kind == PROPERTY_COUNT && *(const int *)value != 0)
        g_string_append(out, text_fixed(*(const int *)value, 0).text);
    else if (property->kind == PROPERTY_MAYBE && ((const Maybe *)value)->said)
        g_string_append(out, coord_text(((const Maybe *)value)->value).text);
    else if (property->kind == PROPERTY_CHOICE && *(const int *)value != 0)
        g_string_append(out, property->choices[*(const int *)value]);
}

void properties_write(GString *out, const Property *properties, const GPtrArray *names)
{
    for (const Property *property = properties; property->key; property++) {
        gssize before = (gssize)out->len;
        write_value(out, property, names);
        if ((gssize)out->len > before)
            g_string_insert_c(
                g_string_insert(g_string_insert_c(out, before, '='), before, property->key), before,
                ' ');
    }
}

static char *name_of(Reader *reader, Span value)
{
    bool quoted = value.length > 0 && value.text[0] == '"';
    if (quoted && (value.length < 2 || value.text[value.length - 1] != '"')) {
        reader_fail(reader, value.text, "this quote is never closed");
        return NULL;
    }
    g_autofree char *name = quoted ? unquote(value) : g_strndup(value.text, value.length);
    bool named = name[0] != '\0' || reader_fail(reader, value.text, "expected a name");
    return named ? g_steal_pointer(&name) : NULL;
}

char *properties_take_name(Reader *reader, Span *rest)
{
    return name_of(reader, take_value(rest));
}

static bool read_image(Reader *reader, Span value, AssetId *image)
{
    g_autofree char *name = name_of(reader, value);
    return name && reader_image(reader, name, value.text, image);
}

bool properties_take_image(Reader *reader, Span *rest, AssetId *image)
{
    return read_image(reader, take_value(rest), image);
}

static bool read_text(Reader *reader, const Property *property, Span value)
{
    g_autofree char *text = name_of(reader, value);
    if (text && (strlen(text) > THING_LONGEST_TEXT || !g_utf8_validate(text, -1, NULL)))
        return reader_fail(reader, value.text, "expected at most %d bytes of UTF-8",
                           THING_LONGEST_TEXT);
    *(const char **)property->value = g_intern_string(text);
    return text != NULL;
}

static bool read_choice(Reader *reader, const Property *property, Span value)
{
    for (int i = 0; property->choices[i]; i++) {
        if (span_is(value, property->choices[i])) {
            *(int *)property->value = i;
            return true;
        }
    }
    g_autofree char *choices = g_strjoinv(", ", (char **)property->choices);
    return reader_fail(reader, value.text, "expected one of %s", choices);
}

static bool read_number(Reader *reader, const Property *property, Span value)
{
    Coord number;
    if (!reader_numbers(reader, value, 1, N_("a number"), &number))
        return false;
    if (property->kind == PROPERTY_MAYBE) {
        *(Maybe *)property->value = (Maybe){true, number};
        return true;
    }
    if (property->kind != PROPERTY_COUNT) {
        *(Coord *)property->value = number;
        return number > 0 || property->kind == PROPERTY_NUMBER ||
               reader_fail(reader, value.text, "the %s must be above 0", property->key);
    }
    *(int *)property->value = (int)(number / COORD_UNIT);
    return (number % COORD_UNIT == 0 && number > 0 && number <= property->most * COORD_UNIT) ||
           reader_fail(reader, value.text, "expected a whole number from 1 to %d", property->most);
}

static bool read_value(Reader *reader, const Property *property, Span value)
{
    if (property->kind == PROPERTY_IMAGE)
        return read_image(reader, value, property->value);
    if (property->kind == PROPERTY_TEXT)
        return read_text(reader, property, value);
    if (property->kind == PROPERTY_CHOICE)
        return read_choice(reader, property, value);
    if (property->kind != PROPERTY_COLOUR)
        return read_number(reader, property, value);
    return colour_parse(value.text, value.length, property->value) ||
           reader_fail(reader, value.text, "“%s” is not a colour; expected #rrggbb or a name",
                       span_excerpt(value).text);
}

static const Property *find(const Property *known, Span key)
{
    if (span_is(key, "color"))
        key = (Span){"colour", 6};
    while (known->key && !span_is(key, known->key))
        known++;
    return known->key ? known : NULL;
}

static bool refuse(Reader *reader, Span word, const Property *known)
{
    g_autoptr(GString) keys = g_string_new(NULL);
    /* Those after a wall's first few are for imports, and would only bury the rest. */
    for (const Property *each = known; each->key && !g_str_has_prefix(each->key, "front-"); each++)
        g_string_append_printf(keys, "%s%s=", each == known ? "" : ", ", each->key);
    return reader_fail(reader, word.text,
                       "“%s” is not a property; expected one of %s with no blank round the =",
                       span_excerpt(word).text, keys->str);
}

bool properties_read(Reader *reader, Span text, const Property *known)
{
    for (int count = 0; (text = skip_padding(text)).length > 0; count++) {
        if (count == ROW_MOST_FIELDS)
            return reader_fail(reader, text.text, "too many properties on one line");
        /* No key is so long, and a value is looked at only once. */
        Span word = take_bare_value(&(Span){text.text, MIN(text.length, 40)});
        const char *equals = memchr(word.text, '=', word.length);
        const Property *property = NULL;
        if (equals)
            property = find(known, (Span){word.text, (size_t)(equals - word.text)});
        else if (colour_parse(word.text, word.length, &(Colour){0}))
            property = find(known, (Span){"colour", 6});
        if (!property)
            return refuse(reader, word, known);
        text = span_from(text, equals ? equals + 1 : word.text);
        if (!read_value(reader, property, take_value(&text)))
            return false;
    }
    return true;
}
