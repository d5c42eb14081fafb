/* Reading and writing levels. Every error and note begins with its place: `file:line:column: `. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/base/progress.h"
#include "dedale/level/level.h"

typedef struct {
    Level *level;
    const char *format; /* "maze", "segments", "umons" or "paris-sud" */
    bool native;        /* it is a .maze file, which saving may replace */
    GPtrArray *notes;   /* of strings: what was skipped, dropped or rounded */
    GArray *wall_lines; /* of int: the line that each wall is on */
} Reading;

void reading_free(Reading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_free)

/* The format is told from the text, and failing that from the end of `name`. */
Reading *formats_parse(const char *name, const char *text, size_t length, Progress *progress,
                       GError **error);
Reading *formats_read(const char *path, Progress *progress, GError **error);

/* The level as a .maze file that is to be saved at `path`, from where it names its images. With
 * NULL it names them from the root. */
GString *formats_maze_text(const Level *level, const char *path);

/* Its walls alone, with tabs between the columns, as spreadsheets paste them. */
GString *formats_rows_text(const Level *level);

/* Writes .maze, .txt or .csv, by the end of `path`; "-" is .maze on standard output.
 * Adds to `notes` what the format could not hold. */
bool formats_write(const char *path, const Level *level, GPtrArray *notes, GError **error);
