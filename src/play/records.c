#include "dedale/play/records.h"

#include "dedale/base/file.h"
#include "dedale/formats/formats.h"

#define GROUP "ticks"

char *records_key(const Level *level, uint64_t seed)
{
    g_autoptr(GString) text = formats_maze_text(level, "/");
    g_string_append_printf(text, "%" G_GUINT64_FORMAT, seed);
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, text->str, (gssize)text->len);
}

static Records load(GKeyFile *keys, const char *path, const char *key)
{
    gsize count = 0;
    if (!g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL))
        g_key_file_remove_group(keys, GROUP, NULL);
    g_autofree int *ticks = g_key_file_get_integer_list(keys, GROUP, key, &count, NULL);
    Records records = {.newest = -1};
    for (; ticks && records.count < (int)MIN(count, RECORDS_KEPT); records.count++)
        records.ticks[records.count] = MAX(ticks[records.count], 0);
    return records;
}

Records records_read(const char *path, const char *key)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    return load(keys, path, key);
}

Records records_add(const char *path, const char *key, int ticks)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    Records records = load(keys, path, key);
    int place = 0;
    while (place < records.count && records.ticks[place] <= ticks)
        place++;
    bool is_damaged = g_file_test(path, G_FILE_TEST_EXISTS) && !g_key_file_has_group(keys, GROUP);
    if (place == RECORDS_KEPT)
        return records;
    records.count = MIN(records.count + 1, RECORDS_KEPT);
    memmove(&records.ticks[place + 1], &records.ticks[place],
            sizeof(int) * (size_t)(records.count - place - 1));
    records.ticks[records.newest = place] = ticks;
    g_key_file_set_integer_list(keys, GROUP, key, records.ticks, (gsize)records.count);
    if (!is_damaged)
        file_save_keys(path, keys);
    return records;
}
