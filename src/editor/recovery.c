#include "dedale/editor/recovery.h"

#include "dedale/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* The copy is a .maze file under one more line: "# NAME PATH STAMP", escaped as in URIs. */
#define COPY_NAME "unsaved.maze"

enum { DELAY_MS = 300, LONGEST_HEADING = 16384 };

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

static int lock_folder(const char *folder)
{
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return -1;
    }
    return lock;
}

static void remove_folder(char **folder, int lock)
{
    if (!*folder)
        return;
    g_autoptr(GDir) files = g_dir_open(*folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));)
        unlinkat(lock, name, 0);
    g_rmdir(*folder);
    close(lock);
    g_clear_pointer(folder, g_free);
}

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
    g_autoptr(GString) text = g_string_prepend(formats_maze_text(copy->level), copy->heading);
    return file_save(copy->path, text, error) ? g_strdup(copy->path) : NULL;
}

static void update(Recovery *recovery);

static void tell_failure(Recovery *recovery, const char *cause)
{
    g_autofree char *text =
        g_strconcat("Unsaved work could not be copied for recovery: ", cause, NULL);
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
    update(recovery);
}

static bool make_folder(Recovery *recovery)
{
    g_autofree char *folder = g_build_filename(recovery->root, "XXXXXX", NULL);
    if (g_mkdir_with_parents(recovery->root, 0700) != 0 || !g_mkdtemp(folder) ||
        (recovery->lock = lock_folder(folder)) < 0) {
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

/* A copy being written is left to finish, and then calls this again. */
static void update(Recovery *recovery)
{
    const Document *document = recovery->editor->document;
    if (recovery->job)
        return;
    if (!document_is_modified(document)) {
        g_clear_handle_id(&recovery->timer, g_source_remove);
        g_clear_pointer(&recovery->kept, level_unref);
        remove_folder(&recovery->folder, recovery->lock);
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

static void drop_copy(Recovery *recovery)
{
    g_clear_handle_id(&recovery->timer, g_source_remove);
    g_clear_pointer(&recovery->job, job_abandon);
    g_clear_pointer(&recovery->kept, level_unref);
    remove_folder(&recovery->folder, recovery->lock);
}

void recovery_free(Recovery *recovery)
{
    drop_copy(recovery);
    g_free(recovery->root);
    g_free(recovery);
}

bool recovery_is_settled(const Recovery *recovery)
{
    return !recovery->timer && !recovery->job;
}

void recovery_adopt(Recovery *recovery, Orphan *orphan)
{
    drop_copy(recovery);
    recovery->folder = g_steal_pointer(&orphan->folder);
    recovery->lock = orphan->lock;
    update(recovery);
}

void recovery_discard(Orphan *orphan)
{
    remove_folder(&orphan->folder, orphan->lock);
}

/* "#", the name, the path and the stamp; or NULL. */
static GStrv split_heading(const char *text)
{
    g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    if (g_strv_length(words) != 4)
        return NULL;
    for (char **word = words; *word; word++) {
        char *plain = g_uri_unescape_string(*word, NULL);
        g_free(*word);
        *word = plain ? plain : g_strdup("");
    }
    return g_steal_pointer(&words);
}

void *recovery_read(void *folder, Progress *progress, GError **error)
{
    g_autofree char *path = g_build_filename(folder, COPY_NAME, NULL);
    g_autoptr(GString) text = file_read(path, error);
    if (!text)
        return NULL;
    g_auto(GStrv) heading = split_heading(text->str);
    size_t skipped = heading ? MIN(strcspn(text->str, "\n") + 1, text->len) : 0;
    g_autoptr(Reading) reading =
        formats_parse(path, text->str + skipped, text->len - skipped, progress, error);
    if (!reading)
        return NULL;
    Document *document = document_new(reading->level, heading ? heading[1] : "Recovered",
                                      heading && *heading[2] ? heading[2] : NULL);
    document->stamp = heading ? g_ascii_strtoull(heading[3], NULL, 10) : 0;
    document_mark_unsaved(document);
    return loaded_new(document, reading->notes);
}

static void orphan_free(void *data)
{
    Orphan *orphan = data;
    if (orphan->folder)
        close(orphan->lock);
    g_date_time_unref(orphan->time);
    g_free(orphan->folder);
    g_free(orphan->name);
    g_free(orphan);
}

static Orphan *claim_orphan(const char *folder)
{
    int lock = lock_folder(folder);
    int copy = lock >= 0 ? openat(lock, COPY_NAME, O_RDONLY | O_CLOEXEC) : -1;
    char text[LONGEST_HEADING] = "";
    struct stat status;
    bool readable = copy >= 0 && fstat(copy, &status) == 0 && read(copy, text, sizeof text - 1) > 0;
    if (copy >= 0)
        close(copy);
    if (!readable) {
        if (lock >= 0)
            close(lock);
        return NULL;
    }
    g_auto(GStrv) heading = split_heading(text);
    Orphan orphan = {g_utf8_make_valid(heading ? heading[1] : "Recovered", -1),
                     g_date_time_new_from_unix_local(status.st_mtime), g_strdup(folder), lock};
    return g_memdup2(&orphan, sizeof orphan);
}

static int newer_first(const void *one, const void *other)
{
    return g_date_time_compare((*(Orphan *const *)other)->time, (*(Orphan *const *)one)->time);
}

GPtrArray *recovery_find_orphans(const char *root)
{
    GPtrArray *orphans = g_ptr_array_new_with_free_func(orphan_free);
    g_autoptr(GDir) folders = g_dir_open(root, 0, NULL);
    for (const char *name; folders && (name = g_dir_read_name(folders));) {
        g_autofree char *folder = g_build_filename(root, name, NULL);
        Orphan *orphan = claim_orphan(folder);
        if (orphan)
            g_ptr_array_add(orphans, orphan);
    }
    g_ptr_array_sort(orphans, newer_first);
    return orphans;
}
