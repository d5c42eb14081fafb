#include "dedale/formats/lines.h"

#include "dedale/base/words.h"
#include "dedale/level/colour.h"

enum { EXCERPT_CHARACTERS = 30 };

bool lines_open(Lines *lines, const char *name, Span text, GError **error)
{
    static const char mark[] = "\xef\xbb\xbf";
    size_t skipped = text.length >= 3 && memcmp(text.text, mark, 3) == 0 ? 3 : 0;
    *lines = (Lines){.name = name, .whole = text, .next = text.text + skipped};
    if (span_has(text, '\0'))
        return error_set(error, DEDALE_ERROR_INPUT,
                         "%s:1:1: this is not plain text; if it is UTF-16, save it as UTF-8", name);
    return true;
}

static bool begins_comment(const Lines *lines, const char *hash, const char *end)
{
    if (hash > lines->start && hash[-1] != ' ' && hash[-1] != '\t')
        return false;
    /* What a spreadsheet shows for a failed formula is a broken cell, and must not hide its row. */
    static const char *const failures[] = {"#DIV/0!", "#N/A",    "#NAME?",   "#NULL!", "#NUM!",
                                           "#REF!",   "#VALUE!", "#VALEUR!", "#NOM?",  "#NOMBRE!"};
    for (size_t i = 0; i < G_N_ELEMENTS(failures); i++) {
        if (strlen(failures[i]) <= (size_t)(end - hash) &&
            memcmp(hash, failures[i], strlen(failures[i])) == 0)
            return false;
    }
    size_t length = 1;
    while (lines->hex_colours && hash + length < end && g_ascii_isalnum(hash[length]))
        length++;
    return !colour_parse(hash, length, &(Colour){0});
}

/* A file's name, as in texture="wall #2.png", in which no comment can begin. */
static bool opens_name(const Lines *lines, const char *quote)
{
    const char *end = quote;
    while (end > lines->start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    return end > lines->start &&
           (quote[-1] == '=' || (end - lines->start >= 5 && span_is((Span){end - 5, 5}, "image")));
}

bool lines_next(Lines *lines)
{
    const char *at = lines->next, *end = lines->whole.text + lines->whole.length;
    if (at == end)
        return false;
    lines->number++;
    lines->start = at;
    const char *comment = NULL;
    for (bool quoted = false; at < end && *at != '\n' && *at != '\r'; at++) {
        if (*at == '"')
            quoted = !quoted && opens_name(lines, at);
        if (*at == '#' && !comment && !quoted && begins_comment(lines, at, end))
            comment = at;
    }
    comment = comment ? comment : at;
    lines->content = span_trim((Span){lines->start, (size_t)(comment - lines->start)});
    lines->comment = span_trim((Span){comment, (size_t)(at - comment)});
    at += at < end && *at == '\r';
    lines->next = at + (at < end && *at == '\n');
    return true;
}

void lines_reread(Lines *lines)
{
    lines->next = lines->start;
    lines->number--;
    lines_next(lines);
}

bool lines_next_content(Lines *lines)
{
    while (lines_next(lines)) {
        if (lines->content.length > 0)
            return true;
    }
    return false;
}

Place lines_place(const Lines *lines, const char *at)
{
    Place place = {lines->number, 1};
    for (const char *c = lines->start; c < at; c++)
        place.column += (*c & 0xc0) != 0x80;
    return place;
}

bool lines_fail(const Lines *lines, const char *at, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);
    return error_set(error, DEDALE_ERROR_INPUT, "%s:%d:%d: %s", lines->name, lines->number,
                     lines_place(lines, at).column, cause);
}

Excerpt span_excerpt(Span span)
{
    Excerpt excerpt;
    g_autofree char *valid =
        g_utf8_make_valid(span.text, (gssize)MIN(span.length, 2 * sizeof excerpt));
    for (char *c = valid; *c; c++)
        *c = g_ascii_iscntrl(*c) ? ' ' : *c;
    g_utf8_strncpy(excerpt.text, valid, EXCERPT_CHARACTERS);
    if (strlen(excerpt.text) < strlen(valid))
        g_strlcat(excerpt.text, "…", sizeof excerpt.text);
    return excerpt;
}

bool span_is(Span span, const char *word)
{
    return span.length == strlen(word) && g_ascii_strncasecmp(span.text, word, span.length) == 0;
}

Span span_trim(Span span)
{
    const char *start = span.text, *end = start + span.length;
    while (start < end && blank_length(start, end) > 0)
        start += blank_length(start, end);
    while (start < end) {
        if (blank_length(end - 1, end) == 1)
            end -= 1;
        else if (end - start >= 2 && blank_length(end - 2, end) == 2)
            end -= 2;
        else
            break;
    }
    return (Span){start, (size_t)(end - start)};
}

Span span_take_word(Span *rest)
{
    Span word = {rest->text, 0};
    while (word.length < rest->length &&
           blank_length(word.text + word.length, rest->text + rest->length) == 0)
        word.length++;
    *rest = span_trim((Span){word.text + word.length, rest->length - word.length});
    return word;
}

gunichar span_take_character(const char **at, const char *end)
{
    if (!(**at & 0x80))
        return (gunichar) * (*at)++;
    gunichar character = g_utf8_get_char_validated(*at, end - *at);
    bool valid = g_unichar_validate(character);
    *at = valid ? g_utf8_next_char(*at) : *at + 1;
    return valid ? character : 0xfffd;
}

int span_count_numbers(Span text)
{
    int runs = 0;
    for (size_t i = 0; i < text.length; i++)
        runs += g_ascii_isdigit(text.text[i]) && (i == 0 || !g_ascii_isalnum(text.text[i - 1]));
    return runs;
}
