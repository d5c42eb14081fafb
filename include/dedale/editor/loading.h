/* Getting a document ready off the main thread. */
#pragma once

#include "dedale/editor/document.h"
#include "dedale/editor/job.h"
#include "dedale/formats/formats.h"
#include "dedale/level/scale.h"

typedef struct {
    Document *document; /* the receiver may take it, leaving NULL */
    LevelScale scale;
    GPtrArray *notes; /* of strings */
} Loaded;

/* Takes the document. `notes` may be NULL. */
Loaded *loaded_new(Document *document, GPtrArray *notes);
void loaded_free(void *loaded);

/* An example, which has no file of its own. The comment at its top becomes a note. */
Loaded *loaded_from_bytes(const char *name, GBytes *bytes, GError **error);

/* A job's work: `path` is a string. Only a .maze file becomes the document's own, so that saving
 * never overwrites a file in another format. */
void *loaded_from_file(void *path, Progress *progress, GError **error);

/* A job's work: `options` are GenerateOptions. */
void *loaded_from_generator(void *options, Progress *progress, GError **error);
