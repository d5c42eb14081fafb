#include "dedale/editor/loading.h"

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
    g_autoptr(Reading) reading = formats_read(path, progress, error);
    if (!reading)
        return NULL;
    g_autofree char *name = g_filename_display_basename(path);
    bool own = reading->native && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    return loaded_new(reading, name, own ? path : NULL);
}

void loaded_free(void *loaded)
{
    Loaded *self = loaded;
    g_clear_pointer(&self->document, document_free);
    g_ptr_array_unref(self->notes);
    g_free(self);
}
