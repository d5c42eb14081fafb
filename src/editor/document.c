#include "dedale/editor/document.h"

#include "dedale/base/file.h"
#include "dedale/formats/formats.h"

typedef struct {
    Level *level;
    const char *name;
} Step;

static const Step *step_at(const Document *document, guint index)
{
    return &g_array_index(document->steps, Step, index);
}

static void clear_step(void *step)
{
    level_unref(((Step *)step)->level);
}

Document *document_new(const Level *level, const char *name, const char *path)
{
    Document *document = g_new(Document, 1);
    *document = (Document){.name = g_strdup(name),
                           .path = g_strdup(path),
                           .steps = g_array_new(FALSE, FALSE, sizeof(Step)),
                           .saved = level_ref(level)};
    g_array_set_clear_func(document->steps, clear_step);
    g_array_append_vals(document->steps, &(Step){level_ref(level), NULL}, 1);
    return document;
}

void document_free(Document *document)
{
    document_preview(document, NULL);
    document_mark_unsaved(document);
    g_array_unref(document->steps);
    g_free(document->name);
    g_free(document->path);
    g_free(document);
}

const Level *document_committed(const Document *document)
{
    return step_at(document, document->current)->level;
}

const Level *document_level(const Document *document)
{
    return document->preview ? document->preview : document_committed(document);
}

void document_preview(Document *document, Level *level)
{
    g_clear_pointer(&document->preview, level_unref);
    document->preview = level;
}

void document_commit(Document *document, Level *level, const char *name)
{
    document_preview(document, NULL);
    g_array_set_size(document->steps, ++document->current);
    g_array_append_vals(document->steps, &(Step){level, name}, 1);
}

void document_merge_last(Document *document)
{
    g_array_remove_index(document->steps, --document->current);
}

const char *document_undo_name(const Document *document)
{
    return step_at(document, document->current)->name;
}

const char *document_redo_name(const Document *document)
{
    guint next = document->current + 1;
    return next < document->steps->len ? step_at(document, next)->name : NULL;
}

void document_undo(Document *document)
{
    document->current -= document_undo_name(document) != NULL;
}

void document_redo(Document *document)
{
    document->current += document_redo_name(document) != NULL;
}

int document_step_count(const Document *document)
{
    return (int)document->steps->len - 1;
}

const char *document_step_name(const Document *document, int step)
{
    return step_at(document, (guint)step)->name;
}

bool document_is_modified(const Document *document)
{
    return document_committed(document) != document->saved;
}

void document_mark_unsaved(Document *document)
{
    g_clear_pointer(&document->saved, level_unref);
}

void document_mark_saved(Document *document, guint64 stamp)
{
    document_mark_unsaved(document);
    document->saved = level_ref(document_committed(document));
    document->stamp = stamp;
}

bool document_changed_on_disk(const Document *document)
{
    guint64 stamp = document->path ? file_stamp(document->path) : 0;
    return stamp != 0 && stamp != document->stamp;
}

void document_set_file(Document *document, const char *path, const Level *written)
{
    g_free(document->path);
    g_free(document->name);
    document->path = g_strdup(path);
    document->imported = false;
    document->read_as = (ReadOptions){0};
    document->name = g_filename_display_basename(path);
    document_mark_unsaved(document);
    document->saved = level_ref(written);
    document->stamp = file_stamp(path);
}
