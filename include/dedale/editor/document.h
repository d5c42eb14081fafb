/* The level being edited, with its history and its file. */
#pragma once

#include "dedale/formats/formats.h"

typedef struct {
    char *name;    /* to show: the file's, without its folder */
    char *path;    /* of the file that it was read from or saved to; NULL if there is none */
    bool imported; /* that file is in another format, and saving must leave it alone */
    ReadOptions read_as;
    guint64 stamp; /* that file's, when it was read or written */

    guint current; /* the last step that has not been undone */

    GArray *steps; /* private, as is the rest */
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

/* Makes one step of the one just committed and the one before. */
void document_merge_last(Document *document);

/* The name of the step that would be undone or redone, or NULL if there is none. */
const char *document_undo_name(const Document *document);
const char *document_redo_name(const Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

/* Steps are numbered from 1; 0 is the level as it was opened. */
int document_step_count(const Document *document);
const char *document_step_name(const Document *document, int step);

bool document_is_modified(const Document *document);
void document_mark_unsaved(Document *document);

/* The last step is what its file, which now has that stamp, holds. */
void document_mark_saved(Document *document, guint64 stamp);

/* Where saving writes, or NULL if the user must be asked. */
static inline const char *document_own_path(const Document *document)
{
    return document->imported ? NULL : document->path;
}

/* Whether another program has written to its file. */
bool document_changed_on_disk(const Document *document);

/* That level has just been written there, and the file becomes the document's. */
void document_set_file(Document *document, const char *path, const Level *written);
