#include "reader.h"

#include "dedale/base/words.h"

#define WALL_SHAPE N_("a wall, as x1 y1 x2 y2")

static void keep_remark(Reader *reader)
{
    const Lines *lines = &reader->lines;
    Remark remark = {reader->level->next_id, lines->content.length > 0,
                     g_strndup(lines->comment.text, lines->comment.length)};
    g_array_append_val(reader->level->remarks, remark);
}

/* A spreadsheet writes an empty row as its separators alone, and a list in code ends in a bracket.
 */
static bool is_empty_row(Span line)
{
    for (size_t i = 0; i < line.length; i++) {
        if (!strchr(",;\" \t[]{}", line.text[i]))
            return false;
    }
    return true;
}

bool reader_next(Reader *reader)
{
    Lines *lines = &reader->lines;
    reader->first_new_remark = reader->level->remarks->len;
    bool after_blank = false;
    while (!progress_is_cancelled(reader->progress) && lines_next(lines)) {
        bool blank = lines->content.length + lines->comment.length == 0;
        if (lines->comment.length > 0 || (blank && !after_blank))
            keep_remark(reader);
        after_blank = blank;
        progress_report(reader->progress,
                        (double)(lines->start - lines->whole.text) / (double)lines->whole.length);
        if (!is_empty_row(lines->content))
            return true;
    }
    return false;
}

void reader_anchor_remarks(Reader *reader, int anchor)
{
    for (guint i = reader->first_new_remark; i < reader->level->remarks->len; i++)
        g_array_index(reader->level->remarks, Remark, i).anchor = anchor;
}

/* Whether a number's mark could as well set off thousands: 1,500 but not 0,500 or 1,50. */
static bool could_be_grouped(Span number, const char *mark)
{
    const char *digits = number.text + !g_ascii_isdigit(number.text[0]);
    return mark - digits >= 1 && mark - digits <= 3 && *digits != '0' &&
           number.text + number.length - mark == 4;
}

static void record_doubt(const Reader *reader, Doubt *doubt, Span text)
{
    if (!doubt->text.text)
        *doubt = (Doubt){reader->lines, text};
}

static void weigh_marks(Reader *reader, Span number)
{
    const char *point = memchr(number.text, '.', number.length);
    const char *comma = point ? NULL : memchr(number.text, ',', number.length);
    reader->saw_point |= point != NULL;
    if (point && could_be_grouped(number, point))
        record_doubt(reader, &reader->grouped_point, number);
    if (comma && could_be_grouped(number, comma))
        record_doubt(reader, &reader->grouped_comma, number);
    else if (comma)
        reader->saw_decimal_comma = true;
}

static bool settle(const Reader *reader, const Doubt *doubt, bool unsettled, const char *cause)
{
    return !doubt->text.text || !unsettled ||
           lines_fail(&doubt->line, doubt->text.text, reader->error, "in “%s” %s",
                      span_excerpt(doubt->text).text, cause);
}

static bool settle_marks(const Reader *reader)
{
    bool commas = reader->saw_decimal_comma;
    return settle(reader, &reader->grouped_comma, reader->saw_point || !commas,
                  _("the comma could mark thousands or decimals; remove it, or write a decimal "
                    "point")) &&
           settle(reader, &reader->grouped_point, commas,
                  _("the point could mark thousands, since other numbers have decimal commas")) &&
           settle(reader, &reader->bare_pairs, commas,
                  _("there are only two numbers, since other lines have decimal commas"));
}

static bool reader_number(Reader *reader, const Row *row, int place, const char *shape,
                          Coord *value)
{
    if (!row_check_number(row, place, &reader->lines, shape, reader->error))
        return false;
    const Field *field = &row->fields[place];
    if (field->reading == COORD_ROUNDED)
        reader_notice(reader, NOTICE_ROUNDED);
    weigh_marks(reader, field->text);
    *value = field->value;
    return true;
}

static bool fail_at_surplus(Reader *reader, const Field *field, const char *shape)
{
    return reader_fail(reader, field->text.text, "“%s” is one field too many; expected %s",
                       span_excerpt(field->text).text, _(shape));
}

bool reader_numbers(Reader *reader, Span rest, int count, const char *shape, Coord *values)
{
    Row row;
    row_split(&row, rest, count);
    for (int i = 0; i < count; i++) {
        if (!reader_number(reader, &row, i, shape, &values[i]))
            return false;
    }
    return row.count == count || fail_at_surplus(reader, &row.fields[count], shape);
}

bool reader_start(Reader *reader, Span rest, const char *shape)
{
    Coord values[3];
    if (!reader_numbers(reader, rest, 3, shape, values))
        return false;
    reader->level->has_start = true;
    reader->level->start = (Point){values[0], values[1]};
    reader->level->heading = values[2];
    return true;
}

bool reader_wall(Reader *reader, const Row *row, const int *places, Wall model)
{
    Coord values[4];
    for (int i = 0; i < 4; i++) {
        if (!reader_number(reader, row, places ? places[i] : i, WALL_SHAPE, &values[i]))
            return false;
    }
    if (row->bare_pairs)
        record_doubt(reader, &reader->bare_pairs, reader->lines.content);
    Segment segment = {{values[0], values[1]}, {values[2], values[3]}};
    if (point_equal(segment.a, segment.b)) {
        reader_notice(reader, NOTICE_ZERO_LENGTH);
        return true;
    }
    return reader_add_wall(reader, segment, model, reader->lines.number);
}

bool reader_add_wall(Reader *reader, Segment segment, Wall model, int line)
{
    if (reader->level->wall_count == LEVEL_WALL_LIMIT)
        return reader_refuse_wall(reader, line);
    if (!point_in_range(segment.a) || !point_in_range(segment.b))
        return reader_refuse(reader, (Place){line, 1},
                             "a wall here is past the limit of ±10,000,000");
    level_add_wall_like(reader->level, segment, model);
    g_array_append_val(reader->wall_lines, line);
    return true;
}

bool reader_could_be_segments(const Reader *reader, int line)
{
    Lines lines = reader->lines;
    while (lines.number < line && lines_next(&lines))
        continue;
    Row row;
    row_split(&row, lines.content, 4);
    return row.numbers >= 4;
}

Colour reader_colour(Reader *reader, const Field *field)
{
    Colour colour = COLOUR_UNSAID;
    if (field->text.length > 0 && !colour_parse(field->text.text, field->text.length, &colour))
        reader_notice(reader, NOTICE_UNKNOWN_COLOUR);
    return colour;
}

bool reader_coloured_walls(Reader *reader)
{
    Row row;
    while (reader_next(reader)) {
        row_split(&row, reader->lines.content, 4);
        bool coloured = row.count > 4 && !field_is_number(&row.fields[4]);
        Colour colour = coloured ? reader_colour(reader, &row.fields[4]) : COLOUR_UNSAID;
        if (!reader_wall(reader, &row, NULL, (Wall){.colour = colour}))
            return false;
        if (row.count > 4 + coloured)
            return fail_at_surplus(reader, &row.fields[4 + coloured], WALL_SHAPE);
    }
    return true;
}

void reader_check_count(Reader *reader, Coord announced, int line)
{
    int found = reader->level->wall_count + reader->notices[NOTICE_ZERO_LENGTH].times;
    if (announced != found * COORD_UNIT)
        reader_note(reader, (Place){line, 1}, "the count on this line is %s, but the file has %s",
                    coord_text(announced).text, text_plural(found, "wall", "walls").text);
}

static int compare_anchors(const void *one, const void *other)
{
    return ((const Remark *)one)->anchor - ((const Remark *)other)->anchor;
}

bool reader_finish(Reader *reader)
{
    reader_load_images(reader);
    if (progress_is_cancelled(reader->progress))
        return error_set(reader->error, DEDALE_ERROR_CANCELLED, "reading was cancelled");
    if (!settle_marks(reader))
        return false;
    g_array_sort(reader->level->remarks, compare_anchors);
    reader_write_notes(reader);
    return true;
}
