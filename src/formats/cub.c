/* cub3D's scenes: settings, and then a map. */
#include "cub.h"

#include "format.h"

#include "dedale/base/words.h"

enum { LINES_TRIED = 400 };

static bool recognise(Lines lines)
{
    unsigned sides = 0;
    while (lines.number < LINES_TRIED && lines_next_content(&lines)) {
        Span rest = lines.content;
        CubKey key = cub_find_key(span_take_word(&rest));
        sides |= key <= CUB_SO && (span_has(rest, '.') || span_has(rest, '/')) ? 1U << key : 0;
    }
    return file_has_extension(lines.name, ".cub") || __builtin_popcount(sides) >= 2;
}

/* A row with a wrong character in it is still a row. */
static bool is_map_row(Span line)
{
    size_t cells = 0, others = 0;
    for (size_t i = 0; i < line.length; i++) {
        cells += line.text[i] == '0' || line.text[i] == '1';
        others += !strchr("012NSEWD \t", line.text[i]);
    }
    Span rest = line;
    if (cub_find_key(span_take_word(&rest)) != CUB_KEYS && (others > 0 || cells == 0))
        return false;
    return g_ascii_isdigit(line.text[0]) || (cells > others && !span_has(line, ','));
}

static guint8 foreign_character(G_GNUC_UNUSED gunichar character)
{
    return '?';
}

/* `gap` is the first of the lines since the last row, if there were any. */
static void add_row(Cub *cub, int gap)
{
    const Lines *lines = &cub->reader->lines;
    Span row = lines_raw(lines);
    const char *tab = memchr(row.text, '\t', row.length);
    if (gap > 0)
        reader_fault(cub->reader, (Place){gap, 1}, NULL,
                     "the map is broken by a line that is not part of it");
    if (tab)
        reader_fault(cub->reader, lines_place(lines, tab), NULL,
                     "a tab in the map, where only spaces may be");
    cells_add_text(&cub->cells, lines->number, row, foreign_character);
}

static bool read_lines(Cub *cub)
{
    Reader *reader = cub->reader;
    bool late = false;
    for (int gap = 0; !progress_is_cancelled(reader->progress) && lines_next(&reader->lines);) {
        Span line = span_trim(lines_raw(&reader->lines));
        bool in_map = cells_height(&cub->cells) > 0;
        if (line.length > 0 && is_map_row(line)) {
            add_row(cub, gap);
            gap = 0;
            continue;
        }
        gap = in_map && gap == 0 ? reader->lines.number : gap;
        if (line.length > 0 && in_map && !late)
            reader_fault(reader, lines_place(&reader->lines, line.text), NULL,
                         "the map must come last");
        late |= line.length > 0 && in_map;
        if (line.length > 0 && !cub_read_setting(cub, line))
            return false;
    }
    return true;
}

static bool read_level(Reader *reader)
{
    Cub cub = {.reader = reader, .cells = cells_new()};
    const char *name = reader->lines.name;
    if (!g_str_has_suffix(name, ".cub") && !g_str_equal(name, "-"))
        reader_fault(reader, (Place){1, 1}, NULL, "the file’s name must end in .cub");
    bool done = read_lines(&cub);
    if (done) {
        int map_line = cells_row(&cub.cells, 0).line;
        cub_check_settings(&cub, map_line > 0 ? map_line : MAX(reader->lines.number, 1));
        done = cub_read_map(&cub);
    }
    cells_clear(&cub.cells);
    return done;
}

const Format format_cub = {"cub", N_("a cub3D scene"), recognise, read_level};
