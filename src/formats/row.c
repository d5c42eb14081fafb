#include "dedale/formats/row.h"

#include "dedale/base/words.h"

typedef struct {
    char separator, other_separator; /* two in a row leave an empty field between them */
    bool blanks;                     /* blanks and brackets end a field too */
} Style;

static bool is_separator(char c, Style style)
{
    return c == style.separator || c == style.other_separator;
}

/* Of the dash or arrow in "(0, 0) -> (4, 0)". */
static size_t arrow_length(const char *dash, const char *end)
{
    const char *at = dash + 1;
    while (at < end && (*at == '>' || *at == ' '))
        at++;
    return at < end && *at == '(' ? (size_t)(at - dash) : 0;
}

static size_t padding_length(const char *at, const char *end, Style style)
{
    if (is_separator(*at, style))
        return 0;
    bool bracket = *at == '(' || *at == ')' || *at == '[' || *at == ']' || *at == '{' || *at == '}';
    return style.blanks && bracket ? 1 : blank_length(at, end);
}

static const char *skip_padding(const char *at, const char *end, Style style)
{
    bool after_point = false;
    for (size_t length = 1; at < end && length > 0; at += length) {
        after_point |= *at == ')';
        length = after_point && *at == '-' ? arrow_length(at, end) : padding_length(at, end, style);
    }
    return at;
}

static bool ends_field(const char *at, const char *end, Style style)
{
    if (*at >= '-' && *at <= '9') /* by far the commonest */
        return false;
    return is_separator(*at, style) || (style.blanks && padding_length(at, end, style) > 0);
}

/* Returns where the field ends. */
static const char *read_field(Field *field, const char *at, const char *end, Style style)
{
    const char *stop = *at == '"' ? memchr(at + 1, '"', (size_t)(end - at - 1)) : NULL;
    bool quoted = stop != NULL;
    if (!quoted)
        stop = at;
    while (stop < end && !ends_field(stop, end, style))
        stop++;
    field->text = span_trim((Span){at, (size_t)(stop - at)});
    if (quoted && field->text.text[field->text.length - 1] == '"')
        field->text = span_trim((Span){at + 1, field->text.length - 2});
    field->reading = coord_parse(field->text.text, field->text.length, &field->value);
    return stop;
}

static void split(Row *row, Span line, Style style)
{
    const char *end = line.text + line.length;
    row->count = row->numbers = 0;
    row->bare_pairs = false;
    for (const char *at = skip_padding(line.text, end, style);
         at < end && row->count < ROW_MOST_FIELDS;) {
        Field *field = &row->fields[row->count++];
        at = skip_padding(read_field(field, at, end, style), end, style);
        row->numbers += field_is_number(field);
        if (at < end && is_separator(*at, style))
            at = skip_padding(at + 1, end, style);
    }
    while (row->count > 0 && row->fields[row->count - 1].text.length == 0)
        row->count--;
}

void row_split_cells(Row *row, Span line, char separator)
{
    split(row, line, (Style){separator, separator, false});
}

static void drop_empty_start(Row *row)
{
    int empty = 0;
    while (empty < row->count && row->fields[empty].text.length == 0)
        empty++;
    row->count -= empty;
    if (empty > 0)
        memmove(row->fields, &row->fields[empty], sizeof(Field) * (size_t)row->count);
}

static Span gap_after(const Row *row, int place)
{
    const char *start = row->fields[place].text.text + row->fields[place].text.length;
    return (Span){start, (size_t)(row->fields[place + 1].text.text - start)};
}

/* Both ends of a wall are written alike, so "2,5 3 4" is three numbers and not four. */
static void split_at_commas(Row *row, Span line)
{
    split(row, line, (Style){';', ',', true});
    if (row->numbers < 4 || !field_is_number(&row->fields[0]))
        return;
    if (span_has(gap_after(row, 0), ',') != span_has(gap_after(row, 2), ','))
        split(row, line, (Style){';', ';', true});
    else
        row->bare_pairs =
            span_is(gap_after(row, 0), ",") && span_trim(gap_after(row, 1)).length == 0;
}

void row_split(Row *row, Span line, int wanted)
{
    row->count = 0;
    /* A blank inside a spreadsheet's cell, as in "1 200", must not make two numbers of it. */
    if (span_has(line, ';'))
        row_split_cells(row, line, ';');
    if (row->count < wanted) {
        split(row, line, (Style){';', ';', true});
        if (row->numbers < wanted && span_has(line, ','))
            split_at_commas(row, line);
    }
    drop_empty_start(row);
}

bool row_check_number(const Row *row, int place, const Lines *lines, const char *shape,
                      GError **error)
{
    if (place >= row->count)
        return lines_fail(lines, lines->content.text + lines->content.length, error,
                          "the line ends too soon; expected %s", _(shape));
    const Field *field = &row->fields[place];
    if (field->text.length == 0)
        return lines_fail(lines, field->text.text, error, "a cell is empty; expected %s", _(shape));
    if (field->reading == COORD_NOT_A_NUMBER)
        return lines_fail(lines, field->text.text, error, "“%s” is not a number; expected %s",
                          span_excerpt(field->text).text, _(shape));
    if (field->reading == COORD_TOO_LARGE)
        return lines_fail(lines, field->text.text, error, "%s is past the limit of ±10,000,000",
                          span_excerpt(field->text).text);
    return true;
}
