/* The lines above a .cub file's map. */
#include "cub.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"

/* cub3D has no shading, so there is only a little. */
enum { FOG_DISTANCE = 24, PARENTS_TRIED = 3 };

static const struct {
    const char *key, *what;
} KEYS[CUB_KEYS] = {
    {"EA", N_("east texture")},    {"NO", N_("north texture")}, {"WE", N_("west texture")},
    {"SO", N_("south texture")},   {"F", N_("floor colour")},   {"C", N_("ceiling colour")},
    {"R", N_("resolution")},       {"S", N_("sprite texture")}, {"FT", N_("floor texture")},
    {"CT", N_("ceiling texture")}, {"ST", N_("sky texture")},   {"DO", N_("door texture")},
};

CubKey cub_find_key(Span word)
{
    CubKey key = 0;
    while (key < CUB_KEYS && !(strlen(KEYS[key].key) == word.length &&
                               memcmp(KEYS[key].key, word.text, word.length) == 0))
        key++;
    return key;
}

static Place place_of(const Cub *cub, const char *at)
{
    return lines_place(&cub->reader->lines, at);
}

/* cub3D runs from the project's folder, and its maps are usually some way under that. */
static char *find_texture(const Reader *reader, Span path)
{
    g_autofree char *folder = g_path_get_dirname(reader->lines.name);
    g_autofree char *given = g_strndup(path.text, path.length);
    g_autoptr(GString) name = g_string_new(given);
    for (int up = 0; up <= PARENTS_TRIED && !reader->options.sealed && !g_path_is_absolute(given);
         up++) {
        g_autofree char *full = file_resolve(name->str, folder);
        if (g_file_test(full, G_FILE_TEST_IS_REGULAR))
            return g_strconcat("./", name->str, NULL);
        g_string_prepend(name, "../");
    }
    return g_strconcat(strchr(given, '/') ? "" : "./", given, NULL);
}

static bool read_texture(Cub *cub, CubKey key, Span path)
{
    g_autofree char *name = find_texture(cub->reader, path);
    if (!reader_image(cub->reader, name, path.text, &cub->images[key]))
        return false;
    Asset *asset = reader_asset(cub->reader, cub->images[key]);
    if (key != CUB_ST)
        asset->shape.width = asset->shape.height = COORD_UNIT;
    reader_load_image(cub->reader, asset);
    if (asset->problem)
        reader_fault(cub->reader, place_of(cub, path.text), NULL, "the %s “%s” cannot be read: %s",
                     _(KEYS[key].what), span_excerpt(path).text, asset->problem);
    return true;
}

/* Reads whole numbers with a comma, or else only blanks, between them. Returns where it went wrong,
 * or NULL. */
static const char *read_whole_numbers(Span text, char separator, int low, int high, int *values,
                                      int count)
{
    const char *at = text.text, *end = at + text.length;
    for (int i = 0; i < count; i++) {
        at = span_trim((Span){at, (size_t)(end - at)}).text;
        if (i > 0 && separator && (at == end || *at++ != separator))
            return at - (at < end);
        const char *start = at = span_trim((Span){at, (size_t)(end - at)}).text;
        for (values[i] = 0; at < end && g_ascii_isdigit(*at); at++)
            values[i] = MIN(values[i], G_MAXINT / 100) * 10 + *at - '0';
        if (at == start || values[i] < low || values[i] > high)
            return start;
    }
    return at < end ? at : NULL;
}

static void read_colour(Cub *cub, CubKey key, Span text)
{
    int rgb[3] = {0};
    const char *wrong = read_whole_numbers(text, ',', 0, 255, rgb, 3);
    if (wrong)
        reader_fault(cub->reader, place_of(cub, wrong), NULL,
                     "the %s must be three numbers from 0 to 255, with commas between",
                     _(KEYS[key].what));
    else
        cub->reader->level->looks[key == CUB_F ? LOOK_FLOOR : LOOK_CEILING].colour =
            COLOUR((Colour)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]));
}

static void read_resolution(Cub *cub, Span text)
{
    const char *wrong = read_whole_numbers(text, 0, 1, G_MAXINT, (int[2]){0}, 2);
    if (wrong)
        reader_fault(cub->reader, place_of(cub, wrong), NULL,
                     "the resolution must be two numbers above 0");
}

bool cub_read_setting(Cub *cub, Span line)
{
    Span word = span_take_word(&line);
    CubKey key = cub_find_key(word);
    Place place = place_of(cub, word.text);
    if (key >= CUB_FT)
        reader_fault(cub->reader, place, NULL,
                     "“%s” is not a key of the subject: NO, SO, WE, EA, F or C",
                     span_excerpt(word).text);
    if (key == CUB_KEYS)
        return true;
    if (cub->lines[key] > 0) {
        reader_fault(cub->reader, place, NULL, "%s is given twice, first on line %d", KEYS[key].key,
                     cub->lines[key]);
        return true;
    }
    cub->lines[key] = place.line;
    if (key == CUB_F || key == CUB_C)
        read_colour(cub, key, line);
    else if (key == CUB_R)
        read_resolution(cub, line);
    else if (line.length == 0)
        reader_fault(cub->reader, place_of(cub, line.text), NULL, "the %s has no path",
                     _(KEYS[key].what));
    else
        return read_texture(cub, key, line);
    return true;
}

static AssetId if_readable(Cub *cub, CubKey key)
{
    AssetId image = cub->images[key];
    return image != ASSET_NONE && !reader_asset(cub->reader, image)->problem ? image : ASSET_NONE;
}

void cub_check_settings(Cub *cub, int line)
{
    for (CubKey key = 0; key <= (cub_is_of_2020(cub) ? CUB_S : CUB_C); key++) {
        if (cub->lines[key] == 0)
            reader_fault(cub->reader, (Place){line, 1}, NULL, "the %s, %s, is missing",
                         _(KEYS[key].what), KEYS[key].key);
    }
    Level *level = cub->reader->level;
    level->fog_distance = FOG_DISTANCE * COORD_UNIT;
    level->looks[LOOK_FLOOR].image = if_readable(cub, CUB_FT);
    level->looks[LOOK_CEILING].image = if_readable(cub, CUB_CT);
    level->looks[LOOK_SKY].image = if_readable(cub, CUB_ST);
    if (level->looks[LOOK_SKY].image != ASSET_NONE)
        level->looks[LOOK_CEILING] = (Look){0};
}
