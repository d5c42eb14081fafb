#include "dedale/editor/recovery.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"
#include "recovery_folder.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { DELAY_MS = 300 };

struct Recovery {
    Editor *editor;
    char *root, *folder; /* no folder until there is something to keep */
    int lock;
    Level *kept; /* what the copy holds or is about to, or NULL */
    guint timer;
    Job *job;
    bool failed;
};

typedef struct {
    char *path, *heading;
    Level *level;
} Copy;

static void copy_free(void *data)
{
    Copy *copy = data;
    level_unref(copy->level);
    g_free(copy->path);
    g_free(copy->heading);
    g_free(copy);
}

static void *write_copy(void *data, G_GNUC_UNUSED Progress *progress, GError **error)
{
    const Copy *copy = data;
    g_autoptr(GString) text =
        g_string_prepend(formats_maze_text(copy->level, copy->path), copy->heading);
    return file_save(copy->path, text, error) ? g_strdup(copy->path) : NULL;
}

static void update(Recovery *recovery);

static void tell_failure(Recovery *recovery, const char *cause)
{
    g_autofree char *text =
        g_strconcat(_("Unsaved work could not be copied for recovery: "), cause, NULL);
    if (!recovery->failed)
        editor_tell(recovery->editor, text);
    recovery->failed = true;
}

static void copy_written(void *path, const GError *error, void *owner)
{
    Recovery *recovery = owner;
    recovery->job = NULL;
    g_free(path);
    if (error)
        tell_failure(recovery, error->message);
    else
        recovery->failed = false;
    update(recovery);
}

static bool make_folder(Recovery *recovery)
{
    g_autofree char *folder = g_build_filename(recovery->root, "XXXXXX", NULL);
    if (g_mkdir_with_parents(recovery->root, 0700) != 0 || !g_mkdtemp(folder) ||
        (recovery->lock = recovery_lock_folder(folder)) < 0) {
        tell_failure(recovery, g_strerror(errno));
        return false;
    }
    recovery->folder = g_steal_pointer(&folder);
    return true;
}

static gboolean start_copy(void *data)
{
    static const JobKind writing = {write_copy, copy_free, g_free, copy_written};
    Recovery *recovery = data;
    const Document *document = recovery->editor->document;
    recovery->timer = 0;
    if (!recovery->folder && !make_folder(recovery))
        return G_SOURCE_REMOVE;
    g_clear_pointer(&recovery->kept, level_unref);
    recovery->kept = level_ref(document_committed(document));

    g_autofree char *absolute =
        document_own_path(document) ? g_canonicalize_filename(document->path, NULL) : g_strdup("");
    g_autofree char *name = g_uri_escape_string(document->name, NULL, FALSE),
                    *path = g_uri_escape_string(absolute, "/", FALSE);
    Copy copy = {g_build_filename(recovery->folder, COPY_NAME, NULL),
                 g_strdup_printf("# %s %s %" G_GUINT64_FORMAT "\n", name, path, document->stamp),
                 level_ref(recovery->kept)};
    recovery->job = job_start(&writing, g_memdup2(&copy, sizeof copy), recovery);
    return G_SOURCE_REMOVE;
}

static void drop_copy(Recovery *recovery)
{
    g_clear_handle_id(&recovery->timer, g_source_remove);
    g_clear_pointer(&recovery->job, job_abandon);
    g_clear_pointer(&recovery->kept, level_unref);
    recovery_remove_folder(&recovery->folder, recovery->lock);
}

/* A copy being written is left to finish, and then calls this again. */
static void update(Recovery *recovery)
{
    const Document *document = recovery->editor->document;
    if (recovery->job)
        return;
    if (!document_is_modified(document)) {
        drop_copy(recovery);
    } else if (document_committed(document) != recovery->kept && !recovery->timer) {
        recovery->timer = g_timeout_add(DELAY_MS, start_copy, recovery);
    }
}

static void on_change(unsigned changes, void *recovery)
{
    if (changes & CHANGE_FILE)
        update(recovery);
}

Recovery *recovery_new(Editor *editor, const char *root)
{
    Recovery *recovery = g_new(Recovery, 1);
    *recovery = (Recovery){.editor = editor, .root = g_strdup(root)};
    editor_watch(editor, on_change, recovery);
    return recovery;
}

void recovery_free(Recovery *recovery)
{
    drop_copy(recovery);
    g_free(recovery->root);
    g_free(recovery);
}

void recovery_adopt(Recovery *recovery, Orphan *orphan)
{
    drop_copy(recovery);
    recovery->folder = g_steal_pointer(&orphan->folder);
    recovery->lock = orphan->lock;
    update(recovery);
}
