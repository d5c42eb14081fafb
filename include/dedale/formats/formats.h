/* Reading and writing levels. Every error and note begins with its place: `file:line:column: `. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/base/progress.h"
#include "dedale/formats/lines.h"
#include "dedale/level/level.h"

/* What the user may say to settle how a file is read. The texts must last: intern them. */
typedef struct {
    const char *format;     /* one of the names below, or NULL to tell it from the file */
    const char *columns;    /* of a segment list, or NULL */
    const char *map, *iwad; /* of a WAD; NULL for the first, and for one that is found */
    const char *folder;     /* that images are named from, if not the file's own */
    bool sealed;            /* the text is a stranger's, and no file that it names is looked at */
} ReadOptions;

/* NULL past the last. */
const char *formats_name(int index);
const char *formats_summary(int index);

typedef struct {
    Level *level;
    const char *format;
    bool native;         /* it is a .maze file, which saving may replace */
    GPtrArray *notes;    /* of strings: what was skipped, dropped or rounded */
    GArray *wall_lines;  /* of int: the line that each wall is on */
    GArray *thing_lines; /* and each thing */
    int notes_of_faults; /* the last so many notes repeat the level's first faults */
    GPtrArray *maps;     /* the names of all that a WAD holds */
} Reading;

void reading_free(Reading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_free)

/* The format is told from the text, and failing that from the end of `name`. */
Reading *formats_parse(const char *name, const char *text, size_t length, Progress *progress,
                       GError **error);
Reading *formats_parse_as(const char *name, Span text, ReadOptions options, Progress *progress,
                          GError **error);
Reading *formats_read(const char *path, ReadOptions options, Progress *progress, GError **error);

/* The level as a .maze file that is to be saved at `path`, from where it names its images. */
GString *formats_maze_text(const Level *level, const char *path);

/* Its walls alone, with tabs between the columns, as spreadsheets paste them. */
GString *formats_rows_text(const Level *level);

/* Writes .maze, .txt or .csv, by the end of `path`; "-" is .maze on standard output.
 * Adds to `notes` what the format could not hold. */
bool formats_write(const char *path, const Level *level, GPtrArray *notes, GError **error);
