/* Levels of the Paris-Sud course: `P : x y heading`, then lines of `x1 y1 x2 y2`. */
#include "format.h"

#include "dedale/base/words.h"

/* Whether the line begins `P :`, with what follows in `rest`. */
static bool split_player(Span line, Span *rest)
{
    const char *colon = memchr(line.text, ':', line.length);
    if (!colon)
        return false;
    size_t before = (size_t)(colon - line.text);
    *rest = (Span){colon + 1, line.length - before - 1};
    return span_is(span_trim((Span){line.text, before}), "P");
}

static bool recognise(Lines lines)
{
    Span rest;
    return lines_next_content(&lines) && split_player(lines.content, &rest);
}

static bool read_level(Reader *reader)
{
    Span rest;
    if (!reader_next(reader) || !split_player(reader->lines.content, &rest))
        return true;
    return reader_start(reader, rest, "P : x y heading") && reader_coloured_walls(reader);
}

const Format format_paris_sud = {"paris-sud", N_("a level of the Paris-Sud course"), recognise,
                                 read_level};
