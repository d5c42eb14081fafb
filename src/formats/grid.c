/* Numeric grids, as raycasting tutorials print them: `[ 8 7 0 ]`, `{1,0,2},`, `1 0 2` or `102`. */
#include "cells.h"
#include "format.h"
#include "header.h"

#include "dedale/base/words.h"

enum { MOST_VALUE = 254, COLOURS = 16, MOST_TITLE_LINES = 12 };

/* That of the CGA, with black lifted enough to be shaded. */
static const Colour PALETTE[COLOURS] = {0x202020, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa,
                                        0xaa5500, 0xaaaaaa, 0x555555, 0x5555ff, 0x55ff55, 0x55ffff,
                                        0xff5555, 0xff55ff, 0xffff55, 0xffffff};

/* The rows, and the first thing that stops them being a grid. */
typedef struct {
    Cells cells;
    bool braced, has_header;
    int depth;     /* of brackets */
    int last_line; /* of the array, once its outermost bracket has closed and if more follows */
    int highest;
    int titles, first_title;
    const char *trouble;
    Place place;
} Scan;

/* What is left of a line of source code without its declaration and its comment. */
static Span data_of(Span line)
{
    const char *slash = memchr(line.text, '/', line.length);
    if (slash && slash + 1 < line.text + line.length && (slash[1] == '/' || slash[1] == '*'))
        line.length = (size_t)(slash - line.text);
    if (line.length > 0 && line.text[0] == '*')
        line.length = 0;
    const char *start = line.text, *end = line.text + line.length;
    const char *equals = memchr(start, '=', line.length);
    const char *at = equals ? equals + 1 : start;
    while (at < end && g_ascii_isalpha(*start) && !strchr(equals ? "{[" : "{(", *at))
        at++;
    return span_trim(at < end || equals ? (Span){at, (size_t)(end - at)} : line);
}

static bool is_padding(char c)
{
    return strchr(" \t,;[]{}()\"'", c) != NULL;
}

static void note_trouble(Scan *scan, const Lines *lines, const char *at, const char *trouble)
{
    scan->trouble = trouble;
    scan->place = lines_place(lines, at);
}

/* Python's tutorials write an empty cell as _, and NumPy a full one as 1.0. */
static void scan_cell(Scan *scan, const Lines *lines, Span text)
{
    Coord value = 0;
    if (!span_is(text, "_") &&
        (coord_parse(text.text, text.length, &value) != COORD_EXACT || value % COORD_UNIT != 0 ||
         value < 0 || value > MOST_VALUE * COORD_UNIT))
        note_trouble(scan, lines, text.text, _("expected a whole number from 0 to 254"));
    scan->highest = MAX(scan->highest, (int)(value / COORD_UNIT));
    cells_append(&scan->cells, (guint8)(value / COORD_UNIT));
}

static void end_row(Scan *scan, const Lines *lines, const char *start)
{
    int length = cells_row(&scan->cells, cells_height(&scan->cells) - 1).length;
    if (start && !scan->trouble && length != cells_row(&scan->cells, 0).length)
        note_trouble(scan, lines, start, _("this row of the grid is not as long as the first"));
}

/* A row ends with its line or its bracket. */
static void scan_rows(Scan *scan, const Lines *lines, Span data)
{
    bool packed = span_count_numbers(data) == 1 && !span_has(data, '_');
    const char *row = NULL;
    for (const char *at = data.text, *end = at + data.length;
         at < end && !scan->trouble && !scan->last_line;) {
        const char *start = at++;
        scan->braced |= *start == '{';
        scan->depth += *start == '{' || *start == '[';
        if (*start == '}' || *start == ']') {
            scan->last_line =
                --scan->depth == 0 && !(row && span_has(data, *start - 2)) ? lines->number : 0;
            end_row(scan, lines, g_steal_pointer(&row));
        }
        if (is_padding(*start))
            continue;
        while (at < end && !packed && !is_padding(*at))
            at++;
        if (!row)
            cells_begin_row(&scan->cells, lines->number);
        row = row ? row : start;
        scan_cell(scan, lines, (Span){start, (size_t)(at - start)});
    }
    end_row(scan, lines, row);
}

static bool has_letter(Span text)
{
    bool found = false;
    for (size_t i = 0; i < text.length; i++)
        found |= g_ascii_isalpha(text.text[i]) &&
                 !(i > 0 && text.text[i] == 'e' && g_ascii_isdigit(text.text[i - 1]));
    return found;
}

/* A first row that is shorter than the next gives the size. */
static void scan_line(Scan *scan, const Lines *lines)
{
    Span data = data_of(lines->content);
    int rows = cells_height(&scan->cells), numbers = span_count_numbers(data);
    bool after_size = rows == 1 && scan->cells.width <= 2 && (numbers > 2 || data.length > 5);
    if (after_size || (rows == 0 && has_letter(data))) {
        scan->first_title = scan->titles++ > 0 ? scan->first_title : lines->number - after_size;
        scan->has_header |= header_read(lines->content, &(Header){0}) == HEADER_FOUND;
        scan->highest = 0;
        cells_clear(&scan->cells);
        scan->cells = cells_new();
    }
    if (rows > 0 || !has_letter(data))
        scan_rows(scan, lines, data);
    /* Brackets that closed on no grid were some other part of the program. */
    if (cells_height(&scan->cells) == 0)
        scan->last_line = 0;
}

/* A list of segments is told from a grid by its first few rows, nearly always. */
static Scan scan_lines(Lines lines, bool (*may_go_on)(const Scan *scan))
{
    Scan scan = {.cells = cells_new()};
    while (!scan.trouble && !scan.last_line && (!may_go_on || may_go_on(&scan)) &&
           lines_next_content(&lines))
        scan_line(&scan, &lines);
    if (scan.last_line && !lines_next_content(&lines))
        scan.last_line = 0;
    return scan;
}

static bool row_is_solid(const Cells *cells, int y, bool all_alike)
{
    bool solid = true;
    for (int x = 0; x < cells->width; x++)
        solid &= cells_at(cells, x, y) != 0 &&
                 (!all_alike || cells_at(cells, x, y) == cells_at(cells, 0, y));
    return solid;
}

static bool may_be_grid(const Scan *scan)
{
    const Cells *cells = &scan->cells;
    return scan->titles < MOST_TITLE_LINES && !scan->has_header &&
           (cells_height(cells) < 2 || scan->highest <= 1 || cells->width > 5 ||
            row_is_solid(cells, 0, false));
}

/* Four columns of 0 and 1 are more often the sides of a unit square. */
static bool is_more_than_a_square(const Cells *cells)
{
    bool has_sides = true;
    for (int y = 0; y < cells_height(cells); y++)
        has_sides &= cells_at(cells, 0, y) != 0 && cells_at(cells, cells->width - 1, y) != 0;
    return cells->width != 4 || has_sides;
}

/* Few values, with room to walk; and walled all round, or else too plain to be coordinates. */
static bool looks_like_grid(const Cells *cells, int highest)
{
    int counts[MOST_VALUE + 1] = {0}, kinds = 0, last = cells_height(cells) - 1;
    for (guint i = 0; i < cells->values->len; i++)
        kinds += counts[cells->values->data[i]]++ == 0;
    if (last < 2 || cells->width < 3 || kinds < 2 || kinds > 2 * COLOURS ||
        counts[0] * 4 < (cells->width - 2) * (last - 1) ||
        (cells->width <= 5 && highest >= COLOURS))
        return false;
    return !cells_leak(cells) ||
           (row_is_solid(cells, 0, true) &&
            (cells->width > 6 || row_is_solid(cells, last, true))) ||
           (highest == 1 && is_more_than_a_square(cells)) || (cells->width > 6 && kinds <= 3);
}

/* A grid with a slip in it is still one, so that the slip is what gets reported. */
static bool recognise(Lines lines)
{
    Scan scan = scan_lines(lines, may_be_grid);
    g_auto(Cells) cells = scan.cells;
    if (scan.trouble)
        return cells_height(&cells) > 2 && cells_row(&cells, 0).length > 5 &&
               row_is_solid(&cells, 0, true);
    return may_be_grid(&scan) &&
           ((scan.braced && cells.width > 6) || looks_like_grid(&cells, scan.highest));
}

static Wall dress(guint8 value, G_GNUC_UNUSED Bearing looking, G_GNUC_UNUSED const void *data)
{
    return (Wall){.colour = COLOUR(PALETTE[value % COLOURS])};
}

static bool read_level(Reader *reader)
{
    Scan scan = scan_lines(reader->lines, NULL);
    g_auto(Cells) cells = scan.cells;
    if (scan.trouble || cells_height(&cells) == 0)
        return reader_refuse(reader, scan.trouble ? scan.place : (Place){1, 1}, "%s",
                             scan.trouble ? scan.trouble
                                          : _("no line of this file is a row of numbers"));
    if (!reader->options.format && !scan.braced && (cells.width == 4 || cells.width == 5) &&
        reader_could_be_segments(reader, cells_row(&cells, 0).line))
        return reader_doubt(reader, cells_place(&cells, 0, 0),
                            _("these columns could be a grid of cells or the ends of walls"),
                            _("--format grid or --format segments"));
    if (scan.titles > 0)
        reader_note(reader, (Place){scan.first_title, 1}, "skipped %s above the grid",
                    text_plural(scan.titles, "line", "lines").text);
    if (scan.last_line > 0)
        reader_note(reader, (Place){scan.last_line + 1, 1},
                    "skipped all from here on, below the grid");
    cells_start_anywhere(&cells, reader->level);
    return cells_build(&cells, reader, (Masonry){dress, NULL, cells_leak(&cells)});
}

const Format format_grid = {"grid", N_("a grid of numbers"), recognise, read_level};
