/* Mazes drawn in characters: of solid blocks, or of posts and rails. */
#include "ascii.h"

#include "format.h"

enum { MOST_TITLE_LINES = 8 };

static const char BLOCKS[] = "#%X*";

/* Unicode's box drawing, light, heavy, double and rounded. */
guint8 ascii_translate(gunichar character)
{
    static const struct {
        const char *characters;
        guint8 arms;
    } kinds[] = {{"─━═", 5},  {"│┃║", 10}, {"┌┏╔╭", 9}, {"┐┓╗╮", 12}, {"└┗╚╰", 3},
                 {"┘┛╝╯", 6}, {"├┣╠", 11}, {"┤┫╣", 14}, {"┬┳╦", 13},  {"┴┻╩", 7},
                 {"┼╋╬", 15}, {"╶╺", 1},   {"╵╹", 2},   {"╴╸", 4},    {"╷╻", 8}};
    if (g_utf8_strchr("█▓■⬛", -1, character))
        return '#';
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (g_utf8_strchr(kinds[i].characters, -1, character))
            return RAIL | kinds[i].arms;
    }
    return g_unichar_isspace(character) || g_utf8_strchr("·░⬜", -1, character) ? ' ' : '?';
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
    Thing goal = {.at = at};
    return reader_image(reader, "brazier", reader->lines.start, &goal.image) &&
           reader_thing(reader, goal);
}

/* How many of each kind of character a line has. */
typedef struct {
    int blocks[sizeof BLOCKS - 1], rails, others;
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
        else if (c & RAIL || strchr("+-|=o", c))
            census.rails++;
        else if (!strchr(" \t.", c))
            census.others++;
    }
    return census;
}

/* The character that the line is made of, '+' for rails, or 0 if it is no maze's first line. */
static char kind_of_border(Span line)
{
    Census census = census_of(line);
    for (size_t i = 0; i < G_N_ELEMENTS(census.blocks); i++) {
        if (census.blocks[i] >= 2 && census.blocks[i] >= census.rails + 2 * census.others &&
            census.longest_word < 2)
            return BLOCKS[i];
    }
    return census.rails >= 3 && census.rails > 4 * census.others && census.longest_word < 2 ? '+'
                                                                                            : 0;
}

static bool is_maze_line(Span line, char kind)
{
    Census census = census_of(line);
    return kind == '+'
               ? census.rails > 0 && census.longest_word < 5 && census.others <= 3 * census.rails
               : census.blocks[strchr(BLOCKS, kind) - BLOCKS] > 0 && census.longest_word < 5;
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
    while (lines_next(&lines) && is_maze_line(lines_raw(&lines), kind))
        rows++;
    do {
        Span rest = lines.content;
        if (span_count_numbers(rest) >= 4 || span_is(span_take_word(&rest), "maze"))
            return false;
    } while (lines_next(&lines));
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
            cells_set(cells, x, y, character == block ? 1 : CELL_OPEN);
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
                    text_plural(titles, "line").text);

    /* Rails may leave a line blank, but what follows a blank one may also be another maze. */
    g_auto(Cells) cells = cells_new();
    bool more = true;
    while (more && !progress_is_cancelled(reader->progress) &&
           is_maze_line(lines_raw(lines), kind)) {
        cells_add_text(&cells, lines->number, lines_raw(lines), ascii_translate);
        more = lines_next(lines);
    }
    while (more && lines_raw(lines).length == 0)
        more = lines_next(lines);
    if (more)
        reader_note(reader, (Place){lines->number, 1}, "skipped all from here on, below the maze");
    return kind == '+' ? ascii_read_rails(reader, &cells) : read_blocks(reader, &cells, kind);
}

const Format format_ascii = {"ascii", "a maze drawn in characters", recognise, read_level};
