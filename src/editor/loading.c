#include "dedale/editor/loading.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"
#include "dedale/level/generate.h"

Loaded *loaded_new(Document *document, GPtrArray *notes)
{
    Loaded *loaded = g_new(Loaded, 1);
    *loaded = (Loaded){document, level_scale(document_level(document)),
                       notes ? g_ptr_array_ref(notes) : g_ptr_array_new(), NULL};
    return loaded;
}

void loaded_free(void *loaded)
{
    Loaded *self = loaded;
    g_clear_pointer(&self->document, document_free);
    g_ptr_array_unref(self->notes);
    g_clear_pointer(&self->maps, g_ptr_array_unref);
    g_free(self);
}

static char *introduction_of(const Level *level)
{
    const Remark *first = (const void *)level->remarks->data;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < level->remarks->len && first[i].anchor == first->anchor; i++)
        g_string_append(text, first[i].text + strspn(first[i].text, "#"));
    g_autofree char *english = g_strstrip(g_string_free(text, FALSE));
    return g_strdup(english[0] ? _(english) : "");
}

Loaded *loaded_from_bytes(const char *name, GBytes *bytes, GError **error)
{
    g_autoptr(Reading) reading =
        formats_parse(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, error);
    if (!reading)
        return NULL;
    g_ptr_array_add(reading->notes, introduction_of(reading->level));
    return loaded_new(document_new(reading->level, name, NULL), reading->notes);
}

Source *source_new(const char *path, ReadOptions options)
{
    return g_memdup2(&(Source){g_strdup(path), options}, sizeof(Source));
}

void source_free(void *source)
{
    g_free(((Source *)source)->path);
    g_free(source);
}

void *loaded_from_file(void *source, Progress *progress, GError **error)
{
    const char *path = ((Source *)source)->path;
    ReadOptions options = ((Source *)source)->options;
    guint64 stamp = file_stamp(path); /* first, so that a change made meanwhile is not missed */
    g_autoptr(Reading) reading = formats_read(path, options, progress, error);
    if (!reading)
        return NULL;
    g_autofree char *name = g_filename_display_basename(path);
    bool regular = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    Document *document = document_new(reading->level, name, regular ? path : NULL);
    document->imported = !reading->native || !file_has_extension(path, ".maze");
    document->stamp = stamp;
    document->read_as = options;
    Loaded *loaded = loaded_new(document, reading->notes);
    if (reading->maps->len > 0) {
        loaded->maps = g_ptr_array_ref(reading->maps);
        g_free(document->name);
        document->name = g_strdup_printf(
            "%s %s", options.map ? options.map : (char *)reading->maps->pdata[0], name);
    }
    return loaded;
}

void *loaded_from_generator(void *options, G_GNUC_UNUSED Progress *progress,
                            G_GNUC_UNUSED GError **error)
{
    const GenerateOptions *order = options;
    g_autoptr(Level) level = generate_level(*order);
    g_autofree char *name =
        g_strdup_printf("%s-%" G_GUINT64_FORMAT, generate_kind_name(order->kind), order->seed);
    return loaded_new(document_new(level, name, NULL), NULL);
}
