/* Mazes drawn in characters: of solid blocks, or of posts and rails. */
#include "ascii.h"

#include "format.h"

#include "dedale/base/words.h"

enum { MOST_TITLE_LINES = 8 };

static const char BLOCKS[] = "#%X*+";

/* A maze's kind is its block, or one of these. */
enum { RAILS = '-', UNDERSCORES = '_' };

static bool is_among(const gunichar *characters, gunichar character)
{
    while (*characters && *characters != character)
        characters++;
    return *characters != 0;
}

/* Unicode's box drawing, light, heavy, double and rounded. */
guint8 ascii_translate(gunichar character)
{
    static const struct {
        const gunichar *characters;
        guint8 arms;
    } kinds[] = {{U"─━═", 5},  {U"│┃║", 10}, {U"┌┏╔╭", 9}, {U"┐┓╗╮", 12}, {U"└┗╚╰", 3},
                 {U"┘┛╝╯", 6}, {U"├┣╠", 11}, {U"┤┫╣", 14}, {U"┬┳╦", 13},  {U"┴┻╩", 7},
                 {U"┼╋╬", 15}, {U"╶╺", 1},   {U"╵╹", 2},   {U"╴╸", 4},    {U"╷╻", 8}};
    if (is_among(U"█▓■⬛", character))
        return '#';
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (is_among(kinds[i].characters, character))
            return RAIL | kinds[i].arms;
    }
    return g_unichar_isspace(character) || is_among(U"·░⬜", character) ? ' ' : '?';
}

bool ascii_is_start(guint8 character)
{
    return character && strchr("SsPA@", character);
}

bool ascii_is_goal(guint8 character)
{
    return character && strchr("GgEeFB$", character);
}

bool ascii_add_goal(Reader *reader, Point at)
{
    return reader_thing(reader, (Thing){.kind = THING_EXIT, .at = at});
}

/* How many of each kind of character a line has. */
typedef struct {
    int blocks[sizeof BLOCKS - 1], rails, underscores, others;
    int longest_word;
} Census;

static Census census_of(Span line)
{
    Census census = {0};
    int word = 0;
    for (const char *at = line.text, *end = at + line.length; at < end;) {
        gunichar wide = span_take_character(&at, end);
        guint8 c = wide < 128 ? (guint8)wide : ascii_translate(wide);
        const char *block = strchr(BLOCKS, c);
        word = g_ascii_isalnum(c) && !block && c != 'o' ? word + 1 : 0;
        census.longest_word = MAX(census.longest_word, word);
        if (block)
            census.blocks[block - BLOCKS]++;
        else if (c & RAIL || strchr("-|=o", c))
            census.rails++;
        else if (c == '_')
            census.underscores++;
        else if (!strchr(" \t.", c))
            census.others++;
    }
    return census;
}

/* 0 if it is no maze's first line. */
static char kind_of_border(Span line)
{
    Census census = census_of(line);
    if (census.longest_word >= 2)
        return 0;
    for (size_t i = 0; i < G_N_ELEMENTS(census.blocks); i++) {
        if (census.blocks[i] >= 2 && census.blocks[i] >= 4 * census.rails + 2 * census.others &&
            (BLOCKS[i] != '+' || census.rails == 0))
            return BLOCKS[i];
    }
    if (census.underscores >= 2 && census.underscores > census.rails + census.others)
        return UNDERSCORES;
    return census.rails >= 2 && census.rails > 4 * census.others ? RAILS : 0;
}

static bool is_maze_line(Span line, char kind)
{
    line = span_trim(line);
    Census census = census_of(line);
    bool is_thin = kind == RAILS || kind == UNDERSCORES;
    int walls = is_thin ? census.rails + census.underscores + census.blocks[strlen(BLOCKS) - 1]
                        : census.blocks[strchr(BLOCKS, kind) - BLOCKS];
    bool framed = walls >= 2 && line.text[0] == (is_thin ? '|' : kind) &&
                  line.text[line.length - 1] == line.text[0];
    return framed ||
           (walls > 0 && census.longest_word < 5 && (!is_thin || census.others <= 3 * walls));
}

/* Goes on to the next line, and returns whether that is of the maze. A row may be blank, but a
 * blank line under an unbroken one is below the maze. */
static bool next_row(Lines *lines, char kind)
{
    bool unbroken = !span_has(span_trim(lines_raw(lines)), ' ');
    if (!lines_next(lines))
        return false;
    Lines after = *lines;
    if (lines_raw(lines).length == 0)
        return !unbroken && lines_next(&after) && is_maze_line(lines_raw(&after), kind);
    return is_maze_line(lines_raw(lines), kind);
}

/* Leaves `lines` on the maze's first line. */
static char find_border(Lines *lines, int *titles)
{
    for (*titles = 0; *titles < MOST_TITLE_LINES && lines_next(lines);) {
        Span line = lines_raw(lines);
        char kind = kind_of_border(line);
        Lines next = *lines;
        if (kind && lines_next(&next) && is_maze_line(lines_raw(&next), kind))
            return kind;
        if (span_count_numbers(lines->content) >= 4)
            break;
        *titles += line.length > 0;
    }
    return 0;
}

/* A banner of # or of dashes, above a list of walls, is not a maze. */
static bool recognise(Lines lines)
{
    int titles, rows = 1;
    char kind = find_border(&lines, &titles);
    if (!kind)
        return false;
    int last = lines.number;
    for (; next_row(&lines, kind); last = lines.number)
        rows++;
    for (bool more = lines.number > last; more; more = lines_next(&lines)) {
        Span rest = lines.content;
        if (span_count_numbers(rest) >= 4 || span_is(span_take_word(&rest), "maze"))
            return false;
    }
    return rows >= 3;
}

static Wall dress(G_GNUC_UNUSED guint8 value, G_GNUC_UNUSED Bearing looking,
                  G_GNUC_UNUSED const void *data)
{
    return (Wall){0};
}

/* A row that ends early has lost its blanks, and not its floor: beyond it is the outside. */
static bool read_blocks(Reader *reader, Cells *cells, char block)
{
    cells_close_up(cells);
    Mark start = {-1, -1};
    for (int y = 0; y < cells_height(cells); y++) {
        for (int x = 0; x < cells_row(cells, y).length; x++) {
            guint8 character = cells_at(cells, x, y);
            cells_set(cells, x, y, character == (guint8)block ? 1 : CELL_OPEN);
            if (ascii_is_start(character) && start.x < 0)
                start = (Mark){x, y};
            if (ascii_is_goal(character) &&
                !ascii_add_goal(reader, cells_point(cells, x + 0.5, y + 0.5)))
                return false;
        }
    }
    if (start.x >= 0)
        cells_start_at(cells, reader->level, start.x, start.y);
    else
        cells_start_anywhere(cells, reader->level);
    return cells_build(cells, reader, (Masonry){dress, NULL, cells_leak(cells)});
}

static bool read_level(Reader *reader)
{
    Lines *lines = &reader->lines;
    int titles;
    char kind = find_border(lines, &titles);
    if (!kind)
        return reader_refuse(reader, (Place){1, 1},
                             "expected the top of a maze, such as ##### or +---+");
    if (titles > 0)
        reader_note(reader, (Place){1, 1}, "skipped %s above the maze",
                    text_plural(titles, "line", "lines").text);

    g_auto(Cells) cells = cells_new();
    do
        cells_add_text(&cells, lines->number, lines_raw(lines), ascii_translate);
    while (!progress_is_cancelled(reader->progress) && next_row(lines, kind));
    bool more = lines->number > cells_row(&cells, cells_height(&cells) - 1).line;
    while (more && lines_raw(lines).length == 0)
        more = lines_next(lines);
    if (more)
        reader_note(reader, (Place){lines->number, 1}, "skipped all from here on, below the maze");
    if (kind == UNDERSCORES)
        ascii_underscores_to_rails(&cells);
    bool done = kind == RAILS || kind == UNDERSCORES ? ascii_read_rails(reader, &cells)
                                                     : read_blocks(reader, &cells, kind);
    return done && (reader->level->wall_count > 0 || progress_is_cancelled(reader->progress) ||
                    reader_refuse(reader, cells_place(&cells, 0, 0), "this maze has no passage"));
}

const Format format_ascii = {"ascii", N_("a maze drawn in characters"), recognise, read_level};
