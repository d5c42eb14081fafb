/* Our own format: a wall or a keyword on each line. docs/formats.md describes it. */
#include "maze.h"

#include "dedale/base/words.h"
#include "dedale/level/pins.h"
#include "properties.h"

static bool read_version(Reader *reader, Span rest)
{
    Coord version;
    if (!reader_numbers(reader, rest, 1, "maze 1", &version))
        return false;
    return version == MAZE_VERSION * COORD_UNIT ||
           reader_fail(
               reader, rest.text,
               "this level is in version %s of the format, and this Dédale reads version %d",
               coord_text(version).text, MAZE_VERSION);
}

static bool read_start(Reader *reader, Span rest)
{
    if (reader->level->has_start)
        return reader_fail(reader, reader->lines.content.text, "the start is given twice");
    Span properties = properties_split(&rest);
    return reader_start(reader, rest, "start x y heading") &&
           properties_read(
               reader, properties,
               (Property[]){{"lift", PROPERTY_NUMBER, .value = &reader->level->start_lift}, {0}});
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
    {"walls", ANCHOR_LOOKS + LOOK_WALLS, maze_read_walls_look},
    {"floor", ANCHOR_LOOKS + LOOK_FLOOR, maze_read_floor},
    {"ceiling", ANCHOR_LOOKS + LOOK_CEILING, maze_read_ceiling},
    {"sky", ANCHOR_LOOKS + LOOK_SKY, maze_read_sky},
    {"fog", ANCHOR_LOOKS + LOOK_FOG, maze_read_fog},
    {"image", ANCHOR_IMAGES, maze_read_image},

    {"region", ANCHOR_REGIONS, maze_read_region},
    {"slab", ANCHOR_REGIONS, maze_read_slab},
    {"hole", ANCHOR_REGIONS, maze_read_hole},
    {"outside", ANCHOR_OUTSIDE, maze_read_outside},
    {"iwad", ANCHOR_IWAD, maze_read_iwad},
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

static bool find_thing_kind(Span word, ThingKind *kind)
{
    for (*kind = 0; *kind < THING_KINDS; ++*kind) {
        if (span_is(word, thing_kind_name(*kind)))
            return true;
    }
    return false;
}

/* Tells "start 0 0 90" from a title or a header row that begins with the same word. */
static bool is_setting(Span line)
{
    bool capital = g_ascii_isupper(line.text[0]);
    Span word = span_take_word(&line);
    const Keyword *keyword = find_keyword(word);
    if (find_thing_kind(word, &(ThingKind){0}))
        return !capital && span_count_numbers(line) >= 2 && strchr("0123456789+-.(", line.text[0]);
    if (!keyword || line.length == 0)
        return false;
    if (keyword->anchor >= ANCHOR_IMAGES && keyword->anchor != ANCHOR_PINS)
        return !capital && span_has(line, '=') && g_ascii_isalpha(properties_split(&line).text[0]);
    if (!strchr("0123456789+-.=(", line.text[0]))
        return false;
    return keyword->anchor != ANCHOR_VERSION || (!capital && line.length == 1);
}

bool maze_is_declared(Lines lines)
{
    return file_has_extension(lines.name, ".maze") && lines_next_content(&lines) &&
           span_is(lines.content, "maze 1");
}

static bool recognise(Lines lines)
{
    if (file_has_extension(lines.name, ".maze"))
        return true;
    while (lines_next_content(&lines)) {
        if (g_ascii_isalpha(lines.content.text[0])
                ? is_setting(lines.content)
                : span_has(lines.content, '=') && !strchr("*/", lines.content.text[0]))
            return true;
    }
    return false;
}

static bool refuse_keyword(Reader *reader, Span word)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(KEYWORDS); i++)
        g_string_append_printf(words, "%s%s", i > 0 ? ", " : "", KEYWORDS[i].word);
    for (ThingKind kind = 0; kind < THING_KINDS; kind++)
        g_string_append_printf(words, ", %s", thing_kind_name(kind));
    return reader_fail(reader, word.text, "“%s” is not a keyword; expected %s or a wall",
                       span_excerpt(word).text, words->str);
}

static bool read_setting(Reader *reader)
{
    Span rest = reader->lines.content;
    Span word = span_take_word(&rest);
    const Keyword *keyword = find_keyword(word);
    ThingKind kind;
    if (!keyword)
        return find_thing_kind(word, &kind) ? maze_read_thing(reader, kind, rest)
                                            : refuse_keyword(reader, word);
    reader_anchor_remarks(reader, keyword->anchor);
    return keyword->read(reader, rest);
}

static bool read_wall(Reader *reader)
{
    Span line = reader->lines.content, properties = properties_split(&line);
    Row row;
    row_split(&row, line, 4);
    Wall wall = {0};
    AssetId both = ASSET_NONE;
    WallDetail detail = {0};
    Property known[MAZE_MOST_PROPERTIES];
    known[0] = (Property){"texture", PROPERTY_IMAGE, .value = &both};
    if (row.count > 4 || properties.length > 0)
        maze_wall_properties(&wall, &detail, &known[1]);
    for (int i = 4; i < row.count; i++) {
        if (!properties_read(reader, row.fields[i].text, known))
            return false;
    }
    if (!properties_read(reader, properties, known))
        return false;
    if (!wall_detail_is_upright(&detail))
        return reader_fail(reader, properties.text, "a wall’s top must be above its bottom");
    detail.kind = detail.key != KEY_NONE && detail.kind == WALL_SOLID ? WALL_DOOR : detail.kind;
    wall.detail = properties.length > 0 ? level_add_detail(reader->level, &detail) : 0;
    wall.front = wall.front != ASSET_NONE ? wall.front : both;
    wall.back = wall.back != ASSET_NONE ? wall.back : both;
    return reader_wall(reader, &row, NULL, wall);
}

static bool read_level(Reader *reader)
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

const Format format_maze = {"maze", N_("a Dédale level"), recognise, read_level};
