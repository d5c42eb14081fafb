/* Scenes of the University of Mons course: `> a b n`, then n lines of `x1 y1 x2 y2 Colour`. */
#include "format.h"

#include "dedale/base/words.h"

static bool recognise(Lines lines)
{
    return lines_next_content(&lines) && lines.content.text[0] == '>';
}

static bool read_level(Reader *reader)
{
    if (!reader_next(reader))
        return true;
    /* The half-extents a and b are of no use: real scenes exceed them. */
    Coord header[3];
    int header_line = reader->lines.number;
    Span rest = {reader->lines.content.text + 1, reader->lines.content.length - 1};
    if (!reader_numbers(reader, rest, 3, "> half-width half-height count", header) ||
        !reader_coloured_walls(reader))
        return false;
    reader_check_count(reader, header[2], header_line);
    return true;
}

const Format format_umons = {"umons", N_("a scene of the Mons course"), recognise, read_level};
