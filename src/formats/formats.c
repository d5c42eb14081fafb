#include "format.h"
#include "wad.h"

#include "dedale/base/words.h"

/* The first to recognise a text reads it. */
static const Format *const FORMATS[] = {&format_wad,       &format_svg,  &format_umons,
                                        &format_paris_sud, &format_cub,  &format_ascii,
                                        &format_maze,      &format_grid, &format_segments};

static const struct {
    const char *extension;
    void (*write)(const Level *level, const char *path, GString *out);
    bool holds_colours, holds_settings;
} WRITERS[] = {
    {".maze", maze_write, true, true},
    {".txt", segments_write_text, false, false},
    {".csv", segments_write_csv, true, false},
};

void reading_free(Reading *reading)
{
    level_unref(reading->level);
    g_ptr_array_unref(reading->notes);
    g_array_unref(reading->wall_lines);
    g_array_unref(reading->thing_lines);
    g_ptr_array_unref(reading->maps);
    g_free(reading);
}

const char *formats_name(int index)
{
    return index < (int)G_N_ELEMENTS(FORMATS) ? FORMATS[index]->name : NULL;
}

const char *formats_summary(int index)
{
    return _(FORMATS[index]->summary);
}

static bool is_wanted(const Format *format, const Reader *reader)
{
    if (reader->options.format || reader->options.columns)
        return g_str_equal(format->name,
                           reader->options.format ? reader->options.format : "segments");
    return !format->recognise || format->recognise(reader->lines);
}

Reading *formats_parse(const char *name, const char *text, size_t length, Progress *progress,
                       GError **error)
{
    return formats_parse_as(name, (Span){text, length}, (ReadOptions){0}, progress, error);
}

Reading *formats_parse_as(const char *name, Span text, ReadOptions options, Progress *progress,
                          GError **error)
{
    g_autoptr(GHashTable) images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) places = g_array_new(FALSE, TRUE, sizeof(Place));
    Reader reader = {.options = options,
                     .progress = progress,
                     .error = error,
                     .images_by_name = images,
                     .image_places = places};
    reader.lines = (Lines){.name = name, .whole = text};
    if (!is_wanted(&format_wad, &reader) && !lines_open(&reader.lines, name, text, error))
        return NULL;
    if (!options.format && !options.columns && reader.lines.next && maze_is_declared(reader.lines))
        reader.options.format = format_maze.name;
    const Format *const *format = FORMATS;
    while (*format != &format_segments && !is_wanted(*format, &reader))
        format++;

    g_autoptr(Reading) reading = g_new(Reading, 1);
    *reading = (Reading){level_new(),
                         (*format)->name,
                         *format == &format_maze,
                         g_ptr_array_new_with_free_func(g_free),
                         g_array_new(FALSE, FALSE, sizeof(int)),
                         g_array_new(FALSE, FALSE, sizeof(int)),
                         0,
                         g_ptr_array_new_with_free_func(g_free)};
    reader.maps = reading->maps;
    reader.wall_lines = reading->wall_lines;
    reader.thing_lines = reading->thing_lines;
    reader.level = reading->level;
    reader.notes = reading->notes;
    bool done = (*format)->read(&reader) && reader_finish(&reader);
    wad_free(reader.wad);
    reading->notes_of_faults = reader.notes_of_faults;
    return done ? g_steal_pointer(&reading) : NULL;
}

Reading *formats_read(const char *path, ReadOptions options, Progress *progress, GError **error)
{
    g_autoptr(GString) text = file_read(path, error);
    return text ? formats_parse_as(path, (Span){text->str, text->len}, options, progress, error)
                : NULL;
}

GString *formats_maze_text(const Level *level, const char *path)
{
    GString *text = g_string_new(NULL);
    maze_write(level, path, text);
    return text;
}

GString *formats_rows_text(const Level *level)
{
    GString *text = g_string_new(NULL);
    segments_write_table(level, '\t', level_has_colours(level), text);
    return text;
}

static void note_loss(GPtrArray *notes, const char *path, bool lost, const char *what)
{
    if (lost)
        g_ptr_array_add(notes, g_strdup_printf("%s: this format has no place for %s", path, what));
}

bool formats_write(const char *path, const Level *level, GPtrArray *notes, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(WRITERS); i++) {
        if (!file_has_extension(path, WRITERS[i].extension) && !g_str_equal(path, "-"))
            continue;
        note_loss(notes, path, !WRITERS[i].holds_colours && level_has_colours(level),
                  "the colours");
        note_loss(notes, path, !WRITERS[i].holds_settings && level->has_start, "the start");
        note_loss(notes, path, !WRITERS[i].holds_settings && level->height > 0, "the height");
        note_loss(notes, path, !WRITERS[i].holds_settings && level->pins->len > 0, "the pins");
        note_loss(notes, path, !WRITERS[i].holds_settings && level_has_looks(level),
                  "textures, sky and things");
        note_loss(notes, path, !WRITERS[i].holds_settings && level_has_relief(level),
                  "regions, heights and doors");
        g_autoptr(GString) text = g_string_new(NULL);
        WRITERS[i].write(level, path, text);
        return file_save(path, text, error);
    }
    return error_set(error, DEDALE_ERROR_USAGE, "%s: the name must end in .maze, .txt or .csv",
                     path);
}
