/* Going through a text line by line, with located errors. All the text formats begin here. */
#pragma once

#include "dedale/base/error.h"

/* Part of a text. It does not end in a NUL. */
typedef struct {
    const char *text;
    size_t length;
} Span;

typedef struct {
    const char *name; /* of the file */
    Span whole;
    const char *next;
    bool hex_colours; /* the table has a column of colours, so #3060c0 does not begin a comment */

    int number;        /* of the current line, from 1 */
    const char *start; /* of the current line */
    Span content;      /* the line without its comment and the blanks at its ends */
    Span comment;      /* from the # on; empty if there is none */
} Lines;

/* Skips a byte-order mark. Fails on what is not text in UTF-8 or a one-byte encoding. */
bool lines_open(Lines *lines, const char *name, Span text, GError **error);

bool lines_next(Lines *lines);

/* The current line again, as when `hex_colours` has changed. */
void lines_reread(Lines *lines);

/* The current line with its indent, for formats that have no comments. */
static inline Span lines_raw(const Lines *lines)
{
    Span last = lines->comment.length > 0 ? lines->comment : lines->content;
    return (Span){lines->start,
                  last.length > 0 ? (size_t)(last.text + last.length - lines->start) : 0};
}

/* Goes to the next line that has content. */
bool lines_next_content(Lines *lines);

typedef struct {
    int line, column;
} Place;

/* Of a point on the current line. */
Place lines_place(const Lines *lines, const char *at);

/* Sets `error` to `name:line:column: message`, the column being that of `at`. Returns false. */
bool lines_fail(const Lines *lines, const char *at, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Made fit to quote in a message: valid, printable and short. */
typedef struct {
    char text[128];
} Excerpt;

Excerpt span_excerpt(Span span);

/* Ignoring case. */
bool span_is(Span span, const char *word);

Span span_trim(Span span);

/* Takes the first word off `rest`. */
Span span_take_word(Span *rest);

/* Steps past it. A byte that is not UTF-8 is the replacement character. */
gunichar span_take_character(const char **at, const char *end);

/* Runs of digits that do not go on from a letter. */
int span_count_numbers(Span text);

static inline bool span_has(Span span, char c)
{
    return memchr(span.text, c, span.length) != NULL;
}

/* How many bytes of blank begin the text: a space, a tab, or the no-break space of web pages. */
static inline size_t blank_length(const char *at, const char *end)
{
    if (*at == ' ' || *at == '\t')
        return 1;
    return *at == '\xc2' && at + 1 < end && at[1] == '\xa0' ? 2 : 0;
}
