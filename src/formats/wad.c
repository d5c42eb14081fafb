#include "wad.h"

#include "dedale/base/file.h"

enum { HEADER_SIZE = 12, ENTRY_SIZE = 16 };

bool wad_is_one(Span bytes)
{
    return bytes.length >= 4 &&
           (memcmp(bytes.text, "IWAD", 4) == 0 || memcmp(bytes.text, "PWAD", 4) == 0) &&
           (bytes.length < HEADER_SIZE || span_has((Span){bytes.text, HEADER_SIZE}, '\0'));
}

/* Anything that could not be part of a file's name, or of a message, becomes a question mark. */
LumpName lump_name(const Lump *lump, size_t at)
{
    LumpName name = {{0}};
    for (size_t i = 0; i < 8 && lump_u8(lump, at + i) != 0; i++) {
        char letter = g_ascii_toupper((char)lump_u8(lump, at + i));
        name.text[i] = g_ascii_isgraph(letter) && letter != '/' ? letter : '?';
    }
    return name;
}

static bool read_directory(GArray *lumps, const char *path, Span bytes, GError **error)
{
    const Lump file = {.bytes = (const guint8 *)bytes.text, .size = bytes.length};
    size_t count = lump_u32(&file, 4), directory = lump_u32(&file, 8);
    if (!wad_is_one(bytes))
        return error_set(error, DEDALE_ERROR_INPUT, "%s: this is not a WAD", path);
    if (file.size < HEADER_SIZE || directory + count * ENTRY_SIZE > file.size)
        return error_set(error, DEDALE_ERROR_INPUT,
                         "%s: this WAD is damaged: it ends before its directory does", path);
    for (size_t at = directory; at < directory + count * ENTRY_SIZE; at += ENTRY_SIZE) {
        size_t start = lump_u32(&file, at), size = lump_u32(&file, at + 4);
        Lump lump = {lump_name(&file, at + 8), file.bytes + (size > 0 ? MIN(start, file.size) : 0),
                     size};
        if (size > 0 && start + size > file.size)
            return error_set(error, DEDALE_ERROR_INPUT,
                             "%s: this WAD is damaged: it ends before %s does", path,
                             lump.name.text);
        g_array_append_val(lumps, lump);
    }
    return true;
}

static bool read_file(Wad *wad, GArray *lumps, const char *path, GError **error)
{
    GString *bytes = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_read(path, error) : NULL;
    if (!bytes)
        return (error && *error)
                   ? false
                   : error_set(error, DEDALE_ERROR_IO, "%s: there is no such file", path);
    g_ptr_array_add(wad->files, bytes);
    return read_directory(lumps, path, (Span){bytes->str, bytes->len}, error);
}

bool wad_is_map(const Wad *wad, guint index)
{
    const char *next = index + 1 < wad->lumps->len ? wad_lump(wad, index + 1)->name.text : "";
    return g_str_equal(next, "THINGS") || g_str_equal(next, "TEXTMAP");
}

/* Beside the file, or where Doom ports keep theirs; and of the game that its maps are named for. */
static char *find_iwad(const Wad *wad)
{
    static const char *const names[2][5] = {
        {"doom2.wad", "DOOM2.WAD", "freedoom2.wad", NULL},
        {"doom.wad", "DOOM.WAD", "freedoom1.wad", "doom1.wad", NULL}};
    guint map = 0;
    while (map < wad->lumps->len && !wad_is_map(wad, map))
        map++;
    bool has_episodes = map < wad->lumps->len && wad_lump(wad, map)->name.text[0] == 'E';
    g_autofree char *beside = g_path_get_dirname(wad->path);
    const char *const folders[] = {beside, g_getenv("DOOMWADDIR"), "/usr/share/games/doom"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        for (const char *const *name = names[has_episodes]; folders[i] && *name; name++) {
            g_autofree char *path = g_build_filename(folders[i], *name, NULL);
            if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !file_is_same(path, wad->path))
                return g_steal_pointer(&path);
        }
    }
    return NULL;
}

static void list_textures(Wad *wad, const Lump *list)
{
    size_t count = list ? MIN(lump_u32(list, 0), list->size / 4) : 0;
    for (size_t i = 0; i < count; i++) {
        size_t start = MIN(lump_u32(list, 4 + 4 * i), list->size);
        g_array_append_vals(
            wad->definitions,
            &(Lump){lump_name(list, start), list->bytes + start, list->size - start}, 1);
    }
}

static void index_lumps(Wad *wad)
{
    bool among_flats = false;
    for (guint i = 0; i < wad->lumps->len; i++) {
        const Lump *lump = wad_lump(wad, i);
        const char *name = lump->name.text;
        among_flats |= g_str_equal(name, "F_START") || g_str_equal(name, "FF_START");
        among_flats &= !g_str_equal(name, "F_END") && !g_str_equal(name, "FF_END");
        g_tree_insert(among_flats ? wad->flats : wad->others, (void *)name, (void *)lump);
    }
    list_textures(wad, wad_find(wad->others, "TEXTURE2"));
    list_textures(wad, wad_find(wad->others, "TEXTURE1"));
    for (guint i = 0; i < wad->definitions->len; i++) {
        Lump *definition = &g_array_index(wad->definitions, Lump, i);
        g_tree_insert(wad->textures, definition->name.text, definition);
    }
}

static void free_file(void *bytes)
{
    g_string_free(bytes, TRUE);
}

static bool rest_on_iwad(Wad *wad, const char *iwad, bool sealed, GError **error)
{
    if (sealed || !(iwad || wad->wants_iwad))
        return true;
    wad->iwad_path = iwad ? g_strdup(iwad) : find_iwad(wad);
    g_autoptr(GArray) under = g_array_new(FALSE, FALSE, sizeof(Lump));
    if (wad->iwad_path && !read_file(wad, under, wad->iwad_path, error))
        return false;
    g_array_prepend_vals(wad->lumps, under->data, under->len);
    wad->first_own = under->len;
    return true;
}

Wad *wad_open(const char *path, Span bytes, const char *iwad, bool sealed, GError **error)
{
    Wad *wad = g_new(Wad, 1);
    *wad = (Wad){.path = g_strdup(path),
                 .files = g_ptr_array_new_with_free_func(free_file),
                 .lumps = g_array_new(FALSE, FALSE, sizeof(Lump)),
                 .flats = g_tree_new((GCompareFunc)strcmp),
                 .others = g_tree_new((GCompareFunc)strcmp),
                 .textures = g_tree_new((GCompareFunc)strcmp),
                 .definitions = g_array_new(FALSE, FALSE, sizeof(Lump))};
    bool sound = bytes.text ? read_directory(wad->lumps, path, bytes, error)
                            : read_file(wad, wad->lumps, path, error);
    wad->wants_iwad =
        sound && (bytes.text ? bytes.text : ((GString *)wad->files->pdata[0])->str)[0] == 'P';
    if (!sound || !rest_on_iwad(wad, iwad, sealed, error)) {
        wad_free(wad);
        return NULL;
    }
    index_lumps(wad);
    return wad;
}

void wad_free(Wad *wad)
{
    if (!wad)
        return;
    g_tree_unref(wad->flats);
    g_tree_unref(wad->others);
    g_tree_unref(wad->textures);
    g_array_unref(wad->definitions);
    g_array_unref(wad->lumps);
    g_ptr_array_unref(wad->files);
    g_free(wad->path);
    g_free(wad->iwad_path);
    g_free(wad);
}
