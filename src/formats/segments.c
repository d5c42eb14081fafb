/* Lists of segments, four numbers to a line, as people type them and as spreadsheets export them.
 */
#include "format.h"
#include "header.h"

#include "dedale/base/words.h"

enum { ROWS_TRIED = 5 };

#define NAME_THE_COLUMNS _("a row of names on top, or --columns such as id,x1,y1,x2,y2")

typedef struct {
    Reader *reader;
    bool has_header;
    Header header;
    Coord announced; /* a count on top, on `count_line` if that is not 0 */
    int count_line;

    int rows;
    int numbers; /* in each row */
    Lines first_row;
    Coord first_first, last_first; /* the first number of the first row, and of the last */
    bool counts_up;                /* so far the first column is whole numbers that rise */
} List;

/* With its beginning untrimmed, since a tab there is an empty cell. */
static Span whole_row(const Lines *lines)
{
    return (Span){lines->start,
                  (size_t)(lines->content.text + lines->content.length - lines->start)};
}

static bool read_named_row(List *list)
{
    const Header *header = &list->header;
    Row row;
    header_split(header, whole_row(&list->reader->lines), &row);
    if (row.count > header->count && field_is_number(&row.fields[header->count]))
        return reader_fail(list->reader, row.fields[header->count].text.text,
                           "this row has %d columns, and the header names %d", row.count,
                           header->count);
    bool coloured = header->colour >= 0 && header->colour < row.count;
    if (row.count > 4 + coloured && !list->reader->options.columns)
        reader_notice(list->reader, NOTICE_EXTRA_COLUMN);
    Colour colour =
        coloured ? reader_colour(list->reader, &row.fields[header->colour]) : COLOUR_UNSAID;
    return reader_wall(list->reader, &row, header->ends, (Wall){.colour = colour});
}

/* Without names only the shape of the rows says what they are, so it must be plain. */
static bool check_shape(List *list, const Row *row)
{
    const char *line = list->reader->lines.content.text;
    if (row->numbers > 5)
        return reader_doubt(
            list->reader, lines_place(&list->reader->lines, line),
            _("more than five numbers, and a wall has four"),
            _("--format grid, a row of names on top, or --columns such as id,x1,y1,x2,y2"));
    if (list->rows > 0 && row->numbers != list->numbers)
        return reader_fail(list->reader, line, "%d numbers, where the rows above have %d",
                           row->numbers, list->numbers);
    if (list->rows == 0)
        list->first_row = list->reader->lines;
    Coord first = row->fields[0].value;
    if (list->rows == 0)
        list->first_first = first;
    list->counts_up = first % COORD_UNIT == 0 &&
                      (list->rows == 0 || (list->counts_up && first > list->last_first));
    list->last_first = row->fields[0].value;
    list->numbers = row->numbers;
    return true;
}

static bool read_plain_row(List *list, const Row *row)
{
    Colour colour = COLOUR_UNSAID;
    int used = 4;
    for (int i = 4; i < row->count && used == 4; i++)
        used += colour_parse(row->fields[i].text.text, row->fields[i].text.length, &colour);
    if (row->count > used)
        reader_notice(list->reader, NOTICE_EXTRA_COLUMN);
    return reader_wall(list->reader, row, NULL, (Wall){.colour = colour}) && check_shape(list, row);
}

/* A wall with a slip in it must not pass for a title. */
static bool is_preamble(const Row *row, Span line)
{
    if (!g_ascii_isalpha(line.text[0]) && span_count_numbers(line) >= 4)
        return false;
    return row->numbers < 3 && (row->count == 1 || row->numbers < row->count);
}

static bool read_preamble(List *list, const Row *row)
{
    const Lines *lines = &list->reader->lines;
    if (row->count == 1 && row->numbers == 1 && list->count_line == 0) {
        list->announced = row->fields[0].value;
        list->count_line = lines->number;
        return true;
    }
    HeaderReading reading = list->reader->options.columns
                                ? HEADER_ABSENT
                                : header_read(whole_row(lines), &list->header);
    list->has_header = reading == HEADER_FOUND;
    list->reader->lines.hex_colours = list->has_header && list->header.colour >= 0;
    if (reading == HEADER_UNCLEAR)
        return reader_doubt(list->reader, lines_place(lines, lines->content.text),
                            _("cannot tell which of these columns are a wall’s ends"),
                            _("the names x1, y1, x2 and y2, or --columns"));
    if (reading == HEADER_ABSENT)
        reader_notice(list->reader, NOTICE_TITLE);
    return true;
}

/* The cells are set apart as they are in the first row. */
static bool take_given_columns(List *list)
{
    const char *columns = list->reader->options.columns;
    if (!header_from_columns(columns, whole_row(&list->reader->lines), &list->header))
        return error_set(
            list->reader->error, DEDALE_ERROR_USAGE,
            "the columns must be named, as in id,x1,y1,x2,y2, or numbered, as in 2,3,4,5");
    list->has_header = true;
    list->reader->lines.hex_colours = list->header.colour >= 0;
    lines_reread(&list->reader->lines);
    list->rows++;
    return read_named_row(list);
}

/* NumPy writes its header as a comment. */
static bool find_header_in_comment(List *list, const Row *row)
{
    const GArray *remarks = list->reader->level->remarks;
    const Remark *last =
        remarks->len > 0 ? &g_array_index(remarks, Remark, remarks->len - 1) : NULL;
    if (!last || last->beside || last->text[0] != '#')
        return false;
    Span names = span_trim((Span){last->text + 1, strlen(last->text + 1)});
    list->has_header = header_read(names, &list->header) == HEADER_FOUND &&
                       list->header.count == row->numbers && row->numbers == row->count;
    list->header.separator = 0;
    return list->has_header;
}

static bool read_line(List *list)
{
    if (list->has_header)
        return list->rows++, read_named_row(list);
    Row row;
    row_split(&row, list->reader->lines.content, 4);
    if (list->rows == 0 && is_preamble(&row, list->reader->lines.content))
        return read_preamble(list, &row);
    if (list->reader->options.columns)
        return take_given_columns(list);
    if (list->rows == 0 && find_header_in_comment(list, &row))
        return list->rows++, read_named_row(list);
    bool done = read_plain_row(list, &row);
    list->rows++;
    return done;
}

/* Rows such as `7 0.25 1.5 0`, numbered on from 0 or 1, are another program's points. Walls whose
 * first ends happen to go so are in whole numbers, or have second ends that keep step. */
static bool are_numbered_points(Lines lines)
{
    Row rows[ROWS_TRIED];
    for (int i = 0; i < ROWS_TRIED; i++) {
        if (!lines_next_content(&lines))
            return false;
        row_split(&rows[i], lines.content, 4);
    }
    bool has_sizes = rows[0].numbers == 4 && rows[0].fields[0].value >= 3 * COORD_UNIT &&
                     rows[0].fields[1].value == 2 * COORD_UNIT &&
                     ABS(rows[0].fields[3].value) <= COORD_UNIT;
    bool fractional = false, in_step = true;
    for (const Row *row = &rows[1 + has_sizes]; row < rows + ROWS_TRIED; row++) {
        if (row->numbers != 4 || row[-1].numbers != 4 ||
            row->fields[0].value != row[-1].fields[0].value + COORD_UNIT)
            return false;
        fractional |= row->fields[1].value % COORD_UNIT != 0;
        in_step &= row->fields[2].value == row[-1].fields[2].value + COORD_UNIT;
    }
    return (has_sizes || fractional) && !in_step &&
           ABS(rows[has_sizes].fields[0].value) <= COORD_UNIT;
}

static bool check_not_foreign(Reader *reader)
{
    Lines first = reader->lines;
    if (reader->options.format || reader->options.columns || !lines_next_content(&first))
        return true;
    Place place = lines_place(&first, first.content.text);
    if (are_numbered_points(reader->lines))
        return reader_doubt(
            reader, place,
            _("these rows are numbered like points, as in Triangle’s files, and are "
              "probably not walls"),
            "--format segments");
    if (first.content.length < 2 || first.content.text[0] != '[' ||
        !g_ascii_isalpha(first.content.text[1]))
        return true;
    for (bool after_row = false; lines_next_content(&first);
         after_row |= first.content.text[0] != '[') {
        if (after_row && first.content.length > 1 && first.content.text[0] == '[' &&
            g_ascii_isalpha(first.content.text[1]))
            return reader_refuse(reader, place,
                                 "this file is in sections such as “%s”: it is another program’s, "
                                 "and not a list of walls",
                                 span_excerpt(first.content).text);
    }
    return true;
}

static bool read_level(Reader *reader)
{
    if (!check_not_foreign(reader))
        return false;
    List list = {.reader = reader};
    while (reader_next(reader)) {
        if (!read_line(&list))
            return false;
    }
    bool like_ids =
        list.counts_up && (list.rows > 2 || list.last_first - list.first_first == COORD_UNIT);
    if (list.numbers == 5 && like_ids)
        return reader_doubt(reader, lines_place(&list.first_row, list.first_row.content.text),
                            _("the first of five columns counts up like an id"), NAME_THE_COLUMNS);
    if (list.rows == 0 && reader->notices[NOTICE_TITLE].times > 0)
        return error_set(reader->error, DEDALE_ERROR_INPUT,
                         "%s:%d:1: no line of this file is a wall; expected x1 y1 x2 y2",
                         reader->lines.name, reader->notices[NOTICE_TITLE].first_line);
    if (list.count_line > 0)
        reader_check_count(reader, list.announced, list.count_line);
    return true;
}

const Format format_segments = {"segments", N_("a list of segments"), NULL, read_level};

void segments_write_ends(const Wall *wall, char separator, GString *out)
{
    Segment ends = wall->segment;
    const Coord values[] = {ends.a.x, ends.a.y, ends.b.x, ends.b.y};
    for (int i = 0; i < 4; i++) {
        if (i > 0)
            g_string_append_c(out, separator);
        g_string_append(out, coord_text(values[i]).text);
    }
}

void segments_write_text(const Level *level, G_GNUC_UNUSED const char *path, GString *out)
{
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        segments_write_ends(at.wall, ' ', out);
        g_string_append_c(out, '\n');
    }
}

void segments_write_table(const Level *level, char separator, bool header, GString *out)
{
    bool coloured = level_has_colours(level);
    g_autofree char *names = g_strdup(coloured ? "x1,y1,x2,y2,colour\n" : "x1,y1,x2,y2\n");
    if (header)
        g_string_append(out, g_strdelimit(names, ",", separator));
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        segments_write_ends(at.wall, separator, out);
        if (coloured)
            g_string_append_c(out, separator);
        if (at.wall->colour != COLOUR_UNSAID)
            g_string_append_printf(out, "#%06x", at.wall->colour & 0xffffff);
        g_string_append_c(out, '\n');
    }
}

void segments_write_csv(const Level *level, G_GNUC_UNUSED const char *path, GString *out)
{
    segments_write_table(level, ',', true, out);
}
