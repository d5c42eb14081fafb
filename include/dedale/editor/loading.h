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
    GPtrArray *maps;  /* of the WAD that it is from; or NULL */
} Loaded;

/* Takes the document. `notes` may be NULL. */
Loaded *loaded_new(Document *document, GPtrArray *notes);
void loaded_free(void *loaded);

/* An example, which has no file of its own. The comment at its top becomes a note. */
Loaded *loaded_from_bytes(const char *name, GBytes *bytes, GError **error);

typedef struct {
    char *path;
    ReadOptions options;
} Source;

Source *source_new(const char *path, ReadOptions options);
void source_free(void *source);

/* A job's work: `source` is a Source. Only a .maze file becomes the document's own, so that saving
 * never overwrites a file in another format. */
void *loaded_from_file(void *source, Progress *progress, GError **error);

/* A job's work: `options` are GenerateOptions. */
void *loaded_from_generator(void *options, Progress *progress, GError **error);
