/* What each format's file provides to the table in formats.c. */
#pragma once

#include "dedale/base/file.h"
#include "reader.h"

typedef struct {
    const char *name, *summary;
    /* Is given the text before its first line. NULL accepts anything. */
    bool (*recognise)(Lines lines);
    bool (*read)(Reader *reader);
} Format;

extern const Format format_maze, format_segments, format_umons, format_paris_sud, format_cub,
    format_grid, format_ascii, format_svg, format_wad;

/* By both its name and its first line. Its comments may then look like anything. */
bool maze_is_declared(Lines lines);

/* `path` is where the text is to be saved. */
void maze_write(const Level *level, const char *path, GString *out);
void segments_write_text(const Level *level, const char *path, GString *out);
void segments_write_csv(const Level *level, const char *path, GString *out);

/* A table with colours has a header, since "#" after a tab would otherwise begin a comment. */
void segments_write_table(const Level *level, char separator, bool header, GString *out);

/* Appends a wall's four numbers. */
void segments_write_ends(const Wall *wall, char separator, GString *out);
