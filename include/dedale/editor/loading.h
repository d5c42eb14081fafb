/* Opening a file off the main thread. */
#pragma once

#include "dedale/editor/document.h"
#include "dedale/editor/job.h"
#include "dedale/formats/formats.h"
#include "dedale/level/scale.h"

typedef struct {
    Document *document; /* the receiver may take it, leaving NULL */
    LevelScale scale;
    GPtrArray *notes;
} Loaded;

/* A level that has no file of its own, such as an example. */
Loaded *loaded_from_bytes(const char *name, GBytes *bytes, GError **error);

/* A job's work: `path` is a string. Only a .maze file becomes the document's own, so that saving
 * never overwrites a file in another format. */
void *loaded_from_file(void *path, Progress *progress, GError **error);

/* Makes a note of the comment at the top of the file, as one line. */
void loaded_note_introduction(Loaded *loaded);

void loaded_free(void *loaded);
