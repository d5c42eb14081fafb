/* Reading and safely writing whole files. The path "-" is standard input or output. */
#pragma once

#include "dedale/base/error.h"

enum { FILE_SIZE_LIMIT = 256 << 20 };

/* In any case. `extension` includes its dot. */
bool file_has_extension(const char *path, const char *extension);

/* Differs once a file has been changed or replaced. 0 if there is no such file. */
guint64 file_stamp(const char *path);

/* Whether both exist and are one file. Either may be NULL. */
bool file_is_same(const char *one, const char *other);

/* Fails if writing `path` would replace the file that a level came from. */
bool file_spares_level(const char *path, const char *level_path, GError **error);

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
char *file_follow_links(const char *path);

/* The absolute path that `name` stands for in a folder, and the way back from one to the other. */
char *file_resolve(const char *name, const char *folder);
char *file_relative(const char *path, const char *folder);

/* For what the program remembers between runs. Makes the folder; a failure is no loss. */
void file_save_keys(const char *path, GKeyFile *keys);

GString *file_read(const char *path, GError **error);

/* Replaces the file whole or not at all, keeping its mode and any symbolic link to it. */
bool file_save(const char *path, const GString *contents, GError **error);
