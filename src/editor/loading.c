#include "dedale/editor/loading.h"

#include "dedale/base/file.h"

static Loaded *loaded_new(const Reading *reading, const char *name, const char *path)
{
    Loaded *loaded = g_new(Loaded, 1);
    *loaded = (Loaded){document_new(reading->level, name, path), level_scale(reading->level),
                       g_ptr_array_ref(reading->notes)};
    return loaded;
}

Loaded *loaded_from_bytes(const char *name, GBytes *bytes, GError **error)
{
    g_autoptr(Reading) reading =
        formats_parse(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, error);
    return reading ? loaded_new(reading, name, NULL) : NULL;
}

void *loaded_from_file(void *path, Progress *progress, GError **error)
{
    guint64 stamp = file_stamp(path); /* first, so that a change made meanwhile is not missed */
    g_autoptr(Reading) reading = formats_read(path, progress, error);
    if (!reading)
        return NULL;
    g_autofree char *name = g_filename_display_basename(path);
    bool own = reading->native && file_has_extension(path, ".maze") &&
               g_file_test(path, G_FILE_TEST_IS_REGULAR);
    Loaded *loaded = loaded_new(reading, name, own ? path : NULL);
    loaded->document->stamp = stamp;
    return loaded;
}

void loaded_note_introduction(Loaded *loaded)
{
    const GArray *remarks = document_level(loaded->document)->remarks;
    const Remark *first = (const void *)remarks->data;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < remarks->len && first[i].anchor == first->anchor; i++)
        g_string_append(text, first[i].text + strspn(first[i].text, "#"));
    g_ptr_array_add(loaded->notes, g_strstrip(g_string_free(text, FALSE)));
}

void loaded_free(void *loaded)
{
    Loaded *self = loaded;
    g_clear_pointer(&self->document, document_free);
    g_ptr_array_unref(self->notes);
    g_free(self);
}
