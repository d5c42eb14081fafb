/* Our own format: a wall or a keyword on each line. docs/formats.md describes it. */
#include "format.h"

#include "dedale/level/pins.h"

enum { VERSION = 1 };

/* What remarks are tied to, in the order of writing. */
enum { ANCHOR_VERSION = -4, ANCHOR_START, ANCHOR_HEIGHT, ANCHOR_PINS };

static bool read_version(Reader *reader, Span rest)
{
    Coord version;
    if (!reader_numbers(reader, rest, 1, "maze 1", &version))
        return false;
    return version == VERSION * COORD_UNIT ||
           reader_fail(
               reader, rest.text,
               "this level is in version %s of the format, and this Dédale reads version %d",
               coord_text(version).text, VERSION);
}

static bool read_start(Reader *reader, Span rest)
{
    if (reader->level->has_start)
        return reader_fail(reader, reader->lines.content.text, "the start is given twice");
    return reader_start(reader, rest, "start x y heading");
}

static bool read_height(Reader *reader, Span rest)
{
    if (reader->level->height > 0)
        return reader_fail(reader, reader->lines.content.text, "the height is given twice");
    if (!reader_numbers(reader, rest, 1, "height h", &reader->level->height))
        return false;
    return reader->level->height > 0 ||
           reader_fail(reader, rest.text, "the height must be above 0");
}

/* While a file is being read, a wall's id is its number. */
static bool read_pin(Reader *reader, Span rest)
{
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(PinStep));
    for (Span side = rest; side.length > 0 || path->len == 0;) {
        Span word = span_take_word(&rest);
        Coord number;
        if (coord_parse(word.text, word.length, &number) != COORD_EXACT || number <= 0 ||
            number % COORD_UNIT != 0)
            return reader_fail(reader, word.text, "expected a wall’s number, as in: pin 1 front 4");
        side = span_take_word(&rest);
        if (side.length > 0 && !span_is(side, "front") && !span_is(side, "back"))
            return reader_fail(reader, side.text, "expected front or back");
        PinStep step = {(WallId)(number / COORD_UNIT),
                        span_is(side, "front") ? SIDE_FRONT : SIDE_BACK};
        g_array_append_val(path, step);
        if (step.wall > reader->highest_pin) {
            reader->highest_pin = step.wall;
            reader->highest_pin_place = (Doubt){reader->lines, word};
        }
    }
    pins_set(reader->level, (const void *)path->data, (int)path->len);
    return true;
}

typedef struct {
    const char *word;
    int anchor;
    bool (*read)(Reader *reader, Span rest);
} Keyword;

static const Keyword KEYWORDS[] = {
    {"maze", ANCHOR_VERSION, read_version},
    {"start", ANCHOR_START, read_start},
    {"height", ANCHOR_HEIGHT, read_height},
    {"pin", ANCHOR_PINS, read_pin},
};

static const Keyword *find_keyword(Span word)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KEYWORDS); i++) {
        if (span_is(word, KEYWORDS[i].word))
            return &KEYWORDS[i];
    }
    return NULL;
}

/* Tells "start 0 0 90" from a title or a header row that begins with the same word. */
static bool is_setting(Span line)
{
    bool capital = g_ascii_isupper(line.text[0]);
    const Keyword *keyword = find_keyword(span_take_word(&line));
    if (!keyword || line.length == 0 || !strchr("0123456789+-.=(", line.text[0]))
        return false;
    return keyword->anchor != ANCHOR_VERSION || (!capital && line.length == 1);
}

static bool recognise(Lines lines)
{
    if (file_has_extension(lines.name, ".maze"))
        return true;
    while (lines_next_content(&lines)) {
        if (g_ascii_isalpha(lines.content.text[0]) ? is_setting(lines.content)
                                                   : span_has(lines.content, '='))
            return true;
    }
    return false;
}

static bool read_setting(Reader *reader)
{
    Span rest = reader->lines.content;
    Span word = span_take_word(&rest);
    const Keyword *keyword = find_keyword(word);
    if (!keyword)
        return reader_fail(reader, word.text,
                           "“%s” is not a keyword; expected maze, start, height, pin or a wall",
                           span_excerpt(word).text);
    reader_anchor_remarks(reader, keyword->anchor);
    return keyword->read(reader, rest);
}

/* `colour=red`, or the colour alone as segment lists have it. */
static bool read_property(Reader *reader, Span text, Colour *colour)
{
    const char *equals = memchr(text.text, '=', text.length);
    Span key = {text.text, equals ? (size_t)(equals - text.text) : 0};
    Span value = equals ? (Span){equals + 1, text.length - key.length - 1} : text;
    bool is_colour = colour_parse(value.text, value.length, colour);
    if (span_is(key, "colour") || span_is(key, "color"))
        return is_colour ||
               reader_fail(reader, value.text, "“%s” is not a colour; expected #rrggbb or a name",
                           span_excerpt(value).text);
    return (is_colour && !equals) ||
           reader_fail(reader, text.text,
                       "“%s” is not a property; write one as colour=red, without blanks",
                       span_excerpt(text).text);
}

static bool read_wall(Reader *reader)
{
    Row row;
    row_split(&row, reader->lines.content, 4);
    Colour colour = COLOUR_UNSAID;
    for (int i = 4; i < row.count; i++) {
        if (!read_property(reader, row.fields[i].text, &colour))
            return false;
    }
    return reader_wall(reader, &row, NULL, colour);
}

static bool read(Reader *reader)
{
    while (reader_next(reader)) {
        bool worded = g_ascii_isalpha(reader->lines.content.text[0]);
        if (!(worded ? read_setting(reader) : read_wall(reader)))
            return false;
    }
    const Doubt *place = &reader->highest_pin_place;
    return reader->highest_pin <= reader->level->wall_count ||
           progress_is_cancelled(reader->progress) ||
           lines_fail(&place->line, place->text.text, reader->error, "there is no wall %d to pin",
                      reader->highest_pin);
}

const Format format_maze = {"maze", recognise, read};

typedef struct {
    GString *out;
    const GArray *remarks;
    const Level *level;
    guint written; /* how many of the remarks */
} Writer;

static const Remark *next_remark(const Writer *writer)
{
    return writer->written < writer->remarks->len
               ? &g_array_index(writer->remarks, Remark, writer->written)
               : NULL;
}

/* Writes what goes above a line, with the remarks of any deleted lines before it. */
static void begin_line(Writer *writer, int anchor)
{
    for (const Remark *remark; (remark = next_remark(writer)) && remark->anchor <= anchor;
         writer->written++) {
        if (remark->anchor == anchor && remark->beside)
            break;
        g_string_append_printf(writer->out, "%s\n", remark->text);
    }
}

static void end_line(Writer *writer, int anchor)
{
    const Remark *remark = next_remark(writer);
    if (remark && remark->anchor == anchor && remark->beside) {
        g_string_append_printf(writer->out, "  %s", remark->text);
        writer->written++;
    }
    g_string_append_c(writer->out, '\n');
}

static void write_pin(const PinStep *path, int length, void *data)
{
    Writer *writer = data;
    begin_line(writer, ANCHOR_PINS);
    g_string_append(writer->out, "pin");
    for (int i = 0; i < length; i++) {
        g_string_append_printf(writer->out, " %d", level_index_of(writer->level, path[i].wall) + 1);
        if (i < length - 1)
            g_string_append(writer->out, path[i].side == SIDE_FRONT ? " front" : " back");
    }
    end_line(writer, ANCHOR_PINS);
}

static void write_settings(Writer *writer, const Level *level)
{
    begin_line(writer, ANCHOR_VERSION);
    g_string_append_printf(writer->out, "maze %d", VERSION);
    end_line(writer, ANCHOR_VERSION);
    if (level->has_start) {
        begin_line(writer, ANCHOR_START);
        g_string_append_printf(writer->out, "start %s %s %s", coord_text(level->start.x).text,
                               coord_text(level->start.y).text, coord_text(level->heading).text);
        end_line(writer, ANCHOR_START);
    }
    if (level->height > 0) {
        begin_line(writer, ANCHOR_HEIGHT);
        g_string_append_printf(writer->out, "height %s", coord_text(level->height).text);
        end_line(writer, ANCHOR_HEIGHT);
    }
}

void maze_write(const Level *level, GString *out)
{
    Writer writer = {out, level->remarks, level, 0};
    write_settings(&writer, level);
    pins_for_each_path(level, write_pin, &writer);
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        begin_line(&writer, at.wall->id);
        segments_write_ends(at.wall, ' ', out);
        if (at.wall->colour != COLOUR_UNSAID)
            g_string_append_printf(out, " colour=#%06x", at.wall->colour & 0xffffff);
        end_line(&writer, at.wall->id);
    }
    begin_line(&writer, G_MAXINT);
}
