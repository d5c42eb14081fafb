/* The level being edited, with its history and its file. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/level/level.h"

typedef struct {
    char *name; /* to show: the file's, without its folder */
    char *path; /* where saving writes; NULL for a new level, an example or an imported file */

    guint64 stamp; /* that file's, when it was read or written */

    GArray *steps; /* private, as is the rest */
    guint current;
    Level *preview, *saved;
} Document;

Document *document_new(const Level *level, const char *name, const char *path);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* The level to show: the preview if there is one, or else the last step's. */
const Level *document_level(const Document *document);
const Level *document_committed(const Document *document);

/* Shows a level that is not yet a step, as during a drag. Takes it; NULL ends the preview. */
void document_preview(Document *document, Level *level);

/* Makes `level` the next step, and takes it. `name` is a constant such as "Draw Wall". */
void document_commit(Document *document, Level *level, const char *name);

/* The name of the step that would be undone or redone, or NULL if there is none. */
const char *document_undo_name(const Document *document);
const char *document_redo_name(const Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

bool document_is_modified(const Document *document);

/* Whether another program has written to its file. */
bool document_changed_on_disk(const Document *document);

/* Writes a .maze file, which becomes the document's. A failure changes nothing. */
bool document_save(Document *document, const char *path, GError **error);
