#include "header.h"

enum { LONGEST_NAME = 24, NO_RANK = -1 };

/* What may go with the x or y in a column's name. The lower rank is the wall's first end. */
static const struct {
    const char *word;
    int rank;
} ENDS[] = {{"", 0},      {"0", 0},    {"p0", 0},    {"1", 1},    {"p1", 1},    {"a", 1}, {"s", 1},
            {"start", 1}, {"from", 1}, {"begin", 1}, {"dbut", 1}, {"debut", 1}, {"2", 2}, {"p2", 2},
            {"b", 2},     {"e", 2},    {"end", 2},   {"to", 2},   {"fin", 2}};

/* Keeps the letters and digits before any unit: "Start_X (m)" gives "startx". */
static Span simplify(Span name, char letters[LONGEST_NAME])
{
    size_t length = 0;
    for (size_t i = 0; i < name.length && !strchr("([", name.text[i]); i++) {
        if (g_ascii_isalnum(name.text[i]) && length < LONGEST_NAME)
            letters[length++] = g_ascii_tolower(name.text[i]);
    }
    return (Span){letters, length};
}

static int rank_of(Span name, char axis)
{
    if (name.length == 0 || (name.text[0] != axis && name.text[name.length - 1] != axis))
        return NO_RANK;
    Span rest = {name.text + (name.text[0] == axis), name.length - 1};
    for (size_t i = 0; i < G_N_ELEMENTS(ENDS); i++) {
        if (span_is(rest, ENDS[i].word))
            return ENDS[i].rank;
    }
    return NO_RANK;
}

/* Returns how many columns are named for the axis. If two, they are put in order. */
static int find_axis(const Row *row, char axis, int *first, int *second)
{
    int found = 0, first_rank = 0;
    for (int column = 0; column < row->count; column++) {
        char letters[LONGEST_NAME];
        int rank = rank_of(simplify(row->fields[column].text, letters), axis);
        if (rank == NO_RANK)
            continue;
        if (found++ > 0 && rank >= first_rank) {
            *second = column;
        } else {
            *second = *first;
            *first = column;
            first_rank = rank;
        }
    }
    return found;
}

static int find_colour(const Row *row)
{
    for (int column = 0; column < row->count; column++) {
        char letters[LONGEST_NAME];
        Span name = simplify(row->fields[column].text, letters);
        if (span_is(name, "colour") || span_is(name, "color") || span_is(name, "couleur"))
            return column;
    }
    return -1;
}

void header_split(const Header *header, Span line, Row *row)
{
    if (header->separator)
        row_split_cells(row, line, header->separator);
    else
        row_split(row, line, 4);
}

static char find_separator(Span line)
{
    Row row;
    for (const char *separator = ";\t,|"; *separator; separator++) {
        row_split_cells(&row, line, *separator);
        if (row.count >= 4)
            return *separator;
    }
    return 0;
}

static bool read_column_numbers(const Row *row, Header *header)
{
    *header = (Header){.colour = -1, .count = ROW_MOST_FIELDS};
    bool valid = row->count == 4 || row->count == 5;
    for (int i = 0; valid && i < row->count; i++) {
        Coord number = row->fields[i].value;
        valid = number % COORD_UNIT == 0 && number > 0 && number <= ROW_MOST_FIELDS * COORD_UNIT;
        *(i < 4 ? &header->ends[i] : &header->colour) = (int)(number / COORD_UNIT) - 1;
    }
    return valid;
}

bool header_from_columns(const char *columns, Span first_row, Header *header)
{
    g_autofree char *names = g_strdelimit(
        g_strdup(columns), span_has((Span){columns, strlen(columns)}, ',') ? ";" : " ;", ',');
    Span given = {names, strlen(names)};
    Row row;
    row_split_cells(&row, given, ',');
    if (row.numbers == row.count ? !read_column_numbers(&row, header)
                                 : header_read(given, header) != HEADER_FOUND)
        return false;
    header->count = ROW_MOST_FIELDS;
    header->separator = find_separator(first_row);
    /* Commas may be decimal ones, between numbers that blanks set apart. */
    row_split_cells(&row, first_row, ',');
    if (header->separator == ',' && row.numbers < 4)
        header->separator = 0;
    return true;
}

HeaderReading header_read(Span line, Header *header)
{
    Row row;
    *header = (Header){.separator = find_separator(line)};
    header_split(header, line, &row);
    header->colour = find_colour(&row);
    header->count = row.count;
    int xs = find_axis(&row, 'x', &header->ends[0], &header->ends[2]);
    int ys = find_axis(&row, 'y', &header->ends[1], &header->ends[3]);
    if (xs == 2 && ys == 2)
        return HEADER_FOUND;
    return header->separator || (xs > 0 && ys > 0) ? HEADER_UNCLEAR : HEADER_ABSENT;
}
