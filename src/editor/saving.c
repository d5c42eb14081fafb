#include "dedale/editor/edits.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"

typedef struct {
    const Level *level;
    const char *path;
} Saving;

static bool write_level(void *data, GError **error)
{
    const Saving *saving = data;
    g_autoptr(GString) text = formats_maze_text(saving->level, saving->path);
    return file_save(saving->path, text, error);
}

bool editor_save(Editor *editor, const char *path, GError **error)
{
    Document *document = editor->document;
    if (document->imported && file_is_same(path, document->path))
        return error_set(
            error, DEDALE_ERROR_IO,
            "%s: not saved: it is the imported file, in another format. Choose another name.",
            path);
    if (!document_own_path(document) && !editor_level(editor)->has_start)
        edit_start_here(editor);
    g_autofree char *own_path = g_strdup(path); /* `path` may be the document's */
    g_autoptr(Level) level = level_ref(document_committed(document));
    if (!chore_run(editor, (Chore){N_("Saving"), write_level, &(Saving){level, own_path}}, error))
        return false;
    if (editor->document == document)
        document_set_file(document, own_path, level);
    editor_notify(editor, CHANGE_FILE);
    return true;
}

void editor_mark_unsaved(Editor *editor)
{
    document_mark_unsaved(editor->document);
    editor_notify(editor, CHANGE_FILE);
}
