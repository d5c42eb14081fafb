/* Finding and reading the copies that other processes have left. */
#include "dedale/editor/recovery.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"
#include "recovery_folder.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_HEADING = 16384 };

void recovery_discard(Orphan *orphan)
{
    recovery_remove_folder(&orphan->folder, orphan->lock);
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
    Document *document = document_new(reading->level, heading ? heading[1] : _("Recovered"),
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
    int lock = recovery_lock_folder(folder);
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
    Orphan orphan = {g_utf8_make_valid(heading ? heading[1] : _("Recovered"), -1),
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
