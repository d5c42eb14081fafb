#include "dedale/base/file.h"

#include "dedale/base/words.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_STEP = 1 << 16, MOST_LINKS = 40 };

bool file_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}

guint64 file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    guint64 nanoseconds =
        (guint64)status.st_mtim.tv_sec * 1000000000 + (guint64)status.st_mtim.tv_nsec;
    return nanoseconds ^ (guint64)status.st_size << 32 ^ status.st_ino;
}

bool file_is_same(const char *one, const char *other)
{
    struct stat a, b;
    return one && other && stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static bool fail_with_errno(const char *path, const char *action, GError **error)
{
    return error_set(error, DEDALE_ERROR_IO, "%s: cannot %s: %s", path, action, g_strerror(errno));
}

static bool read_stream(FILE *stream, const char *path, GString *contents, GError **error)
{
    struct stat status;
    bool too_large = fstat(fileno(stream), &status) == 0 && status.st_size > FILE_SIZE_LIMIT;
    while (!too_large && !feof(stream)) {
        size_t before = contents->len;
        g_string_set_size(contents, before + READ_STEP);
        g_string_truncate(contents, before + fread(contents->str + before, 1, READ_STEP, stream));
        if (ferror(stream))
            return fail_with_errno(path, _("read"), error);
        too_large = contents->len > FILE_SIZE_LIMIT;
    }
    return !too_large || error_set(error, DEDALE_ERROR_LIMIT, "%s: larger than the limit of %d MB",
                                   path, FILE_SIZE_LIMIT >> 20);
}

GString *file_read(const char *path, GError **error)
{
    FILE *stream = g_str_equal(path, "-") ? stdin : fopen(path, "rbe");
    if (!stream) {
        fail_with_errno(path, _("open"), error);
        return NULL;
    }
    g_autoptr(GString) contents = g_string_new(NULL);
    bool done = read_stream(stream, path, contents, error);
    if (stream != stdin)
        fclose(stream);
    return done ? g_steal_pointer(&contents) : NULL;
}

bool file_spares_level(const char *path, const char *level_path, GError **error)
{
    return !file_is_same(path, level_path) ||
           error_set(error, DEDALE_ERROR_IO, "%s: not written: it is the level's own file", path);
}

char *file_follow_links(const char *path)
{
    char *current = g_strdup(path);
    for (int hops = 0; hops < MOST_LINKS; hops++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current = g_build_filename(g_path_is_absolute(target) ? "" : folder, target, NULL);
    }
    return current;
}

/* Devices and pipes are written in place: renaming over them would destroy them. */
static bool write_stream(const char *path, const GString *contents, GError **error)
{
    FILE *stream = g_str_equal(path, "-") ? stdout : fopen(path, "wbe");
    bool done = stream && fwrite(contents->str, 1, contents->len, stream) == contents->len &&
                fflush(stream) == 0;
    if (!done)
        fail_with_errno(path, _("write"), error);
    if (stream && stream != stdout)
        fclose(stream);
    return done;
}

bool file_save(const char *path, const GString *contents, GError **error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (g_str_equal(path, "-") || (exists && !S_ISREG(old.st_mode)))
        return write_stream(path, contents, error);
    if (exists && access(path, W_OK) != 0)
        return fail_with_errno(path, _("write"), error);

    g_autofree char *target = file_follow_links(path);
    int mode = exists ? (int)(old.st_mode & 0777) : 0666;
    g_autoptr(GError) failure = NULL;
    if (!g_file_set_contents_full(target, contents->str, (gssize)contents->len,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  mode, &failure)) {
        /* Only the cause: the rest of the message is about a temporary file. */
        const char *cause = g_strrstr(failure->message, ": ");
        return error_set(error, DEDALE_ERROR_IO, "%s: not saved: %s", path,
                         cause ? cause + 2 : failure->message);
    }
    if (exists)
        chmod(target, (mode_t)mode); /* the umask may have taken bits off */
    return true;
}

/* With its links followed, so that ".." from it leads where it seems to. */
static char *real_folder(const char *folder)
{
    char real[PATH_MAX];
    return realpath(folder, real) ? g_strdup(real) : g_canonicalize_filename(folder, NULL);
}

char *file_resolve(const char *name, const char *folder)
{
    g_autofree char *real = real_folder(folder);
    return g_canonicalize_filename(name, real);
}

char *file_relative(const char *path, const char *folder)
{
    g_autofree char *real = real_folder(folder);
    g_auto(GStrv) from = g_strsplit(real + 1, "/", -1);
    g_auto(GStrv) to = g_strsplit(path + 1, "/", -1);
    int shared = 0;
    while (from[shared] && to[shared] && to[shared + 1] && g_str_equal(from[shared], to[shared]))
        shared++;
    GString *way = g_string_new(NULL);
    for (int i = shared; from[i]; i++)
        g_string_append(way, "../");
    g_autofree char *rest = g_strjoinv("/", to + shared);
    return g_string_free(g_string_append(way, *rest ? rest : "."), FALSE);
}

void file_save_keys(const char *path, GKeyFile *keys)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(keys, path, NULL);
}
