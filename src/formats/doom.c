/* A map in a WAD, in the original format. Its nodes are not read: the tree is our own. */
#include "doom.h"

#include "format.h"

#include "dedale/base/words.h"

enum {
    LINE_SIZE = 14,
    SIDE_SIZE = 30,
    VERTEX_SIZE = 4,
    SECTOR_SIZE = 26,
    LUMPS_OF_A_MAP = 11,
    FOG_DISTANCE = 1300
};

#define FRAMES_PER_SECOND (35 / 8.0)

/* The format begins with the file's name and the map's. */
#define doom_fail(doom, format, ...)                                                               \
    error_set((doom)->reader->error, DEDALE_ERROR_INPUT, format, (doom)->reader->lines.name,       \
              (doom)->name.text, __VA_ARGS__)

static bool recognise(Lines lines)
{
    return wad_is_one(lines.whole) || file_has_extension(lines.name, ".wad");
}

bool doom_look(Doom *doom, const char *kind, const char *name, Look *look)
{
    *look = (Look){0};
    if (name[0] == '\0' || g_str_equal(name, "-"))
        return true;
    Reader *reader = doom->reader;
    g_autofree char *file = g_path_get_basename(reader->lines.name);
    g_autofree char *path = g_strdup_printf("./%s/%s-%s", file, kind, name);
    if (!reader_image(reader, path, reader->lines.start, &look->image))
        return false;
    Asset *asset = reader_asset(reader, look->image);
    reader_load_from_wad(reader, asset, doom->wad);
    const Image *image = asset->image;
    asset->shape =
        (AssetShape){.rate = image && image->frames > 1 ? coord_from_units(FRAMES_PER_SECOND) : 0,
                     .width = (image ? image->width : 64) * COORD_UNIT,
                     .height = (image ? image->height : 64) * COORD_UNIT};
    if (!image)
        return true;
    const Texture *texture = image_cell(image, 0, 0);
    Rgb mean = colour_to_rgb(texture_texel(texture, &texture->mipmaps[texture->smallest][0], 0, 0));
    look->colour =
        colour_from_rgb((Rgb){pow(mean.red, 0.6), pow(mean.green, 0.6), pow(mean.blue, 0.6)});
    return true;
}

static bool find_lumps(Doom *doom, guint marker)
{
    static const char *const names[] = {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"};
    const Lump **const places[] = {&doom->things, &doom->linedefs, &doom->sidedefs, &doom->vertices,
                                   &doom->sector_lump};
    doom->name = wad_lump(doom->wad, marker)->name;
    for (guint i = marker + 1;
         i <= marker + LUMPS_OF_A_MAP && i < doom->wad->lumps->len && !wad_is_map(doom->wad, i);
         i++) {
        const Lump *lump = wad_lump(doom->wad, i);
        if (g_str_equal(lump->name.text, "TEXTMAP") || g_str_equal(lump->name.text, "BEHAVIOR"))
            return doom_fail(doom, "%s: %s is in %s format, and only Doom’s own is read",
                             lump->name.text[0] == 'T' ? _("the UDMF") : _("Hexen’s"));
        for (size_t k = 0; k < G_N_ELEMENTS(names); k++)
            *places[k] = g_str_equal(lump->name.text, names[k]) ? lump : *places[k];
    }
    for (size_t k = 0; k < G_N_ELEMENTS(names); k++) {
        if (!*places[k])
            return doom_fail(doom, "%s: %s is damaged: it has no %s", names[k]);
    }
    return true;
}

static bool find_map(Doom *doom)
{
    Reader *reader = doom->reader;
    const char *wanted = reader->options.map;
    guint marker = G_MAXUINT;
    for (guint i = doom->wad->first_own; i < doom->wad->lumps->len; i++) {
        const char *name = wad_lump(doom->wad, i)->name.text;
        if (!wad_is_map(doom->wad, i))
            continue;
        g_ptr_array_add(reader->maps, g_strdup(name));
        if (wanted ? g_ascii_strcasecmp(name, wanted) == 0 : marker == G_MAXUINT)
            marker = i;
    }
    if (marker != G_MAXUINT)
        return find_lumps(doom, marker);
    if (reader->maps->len == 0)
        return error_set(reader->error, DEDALE_ERROR_INPUT, "%s: this WAD holds no map",
                         reader->lines.name);
    return error_set(
        reader->error, DEDALE_ERROR_INPUT, "%s: there is no map “%s”; they go from %s to %s",
        reader->lines.name, span_excerpt((Span){wanted, strlen(wanted)}).text,
        (char *)reader->maps->pdata[0], (char *)reader->maps->pdata[reader->maps->len - 1]);
}

static void clear_sector(void *sector)
{
    g_array_unref(((Sector *)sector)->edges);
}

static void read_sectors(Doom *doom)
{
    const Lump *lump = doom->sector_lump;
    g_array_set_clear_func(doom->sectors, clear_sector);
    for (size_t at = 0; at + SECTOR_SIZE <= lump->size && doom->sectors->len < DOOM_NONE;
         at += SECTOR_SIZE) {
        Sector sector = {lump_i16(lump, at),
                         lump_i16(lump, at + 2),
                         lump_name(lump, at + 4),
                         lump_name(lump, at + 12),
                         lump_i16(lump, at + 20),
                         lump_i16(lump, at + 22),
                         lump_i16(lump, at + 24),
                         MOVES_NOT,
                         G_MAXINT16,
                         G_MAXINT16,
                         g_array_new(FALSE, FALSE, sizeof(Segment))};
        g_array_append_val(doom->sectors, sector);
    }
}

static bool read_side(const Doom *doom, size_t index, Sidedef *side)
{
    const Lump *lump = doom->sidedefs;
    size_t at = index * SIDE_SIZE, sector = lump_u16(lump, at + 28);
    if (index == DOOM_NONE)
        return true;
    if (at + SIDE_SIZE > lump->size || sector >= doom->sectors->len)
        return doom_fail(doom,
                         "%s: %s is damaged: line %u has a side or a sector that does not exist",
                         doom->lines->len);
    *side = (Sidedef){lump_i16(lump, at),
                      lump_i16(lump, at + 2),
                      {[PART_UPPER] = lump_name(lump, at + 4),
                       [PART_LOWER] = lump_name(lump, at + 12),
                       [PART_BODY] = lump_name(lump, at + 20)},
                      &g_array_index(doom->sectors, Sector, sector)};
    return true;
}

static bool read_vertex(const Doom *doom, size_t index, Point *point)
{
    size_t at = index * VERTEX_SIZE;
    *point = (Point){lump_i16(doom->vertices, at) * COORD_UNIT,
                     lump_i16(doom->vertices, at + 2) * COORD_UNIT};
    return at + VERTEX_SIZE <= doom->vertices->size ||
           doom_fail(doom, "%s: %s is damaged: line %u has a vertex that does not exist",
                     doom->lines->len);
}

static bool read_lines(Doom *doom)
{
    const Lump *lump = doom->linedefs;
    if (lump->size / LINE_SIZE > LEVEL_WALL_LIMIT)
        return reader_refuse_wall(doom->reader, 1);
    for (size_t at = 0; at + LINE_SIZE <= lump->size; at += LINE_SIZE) {
        Linedef line = {.flags = lump_u16(lump, at + 4),
                        .special = lump_i16(lump, at + 6),
                        .tag = lump_i16(lump, at + 8)};
        if (!read_vertex(doom, lump_u16(lump, at), &line.ends.b) ||
            !read_vertex(doom, lump_u16(lump, at + 2), &line.ends.a) ||
            !read_side(doom, lump_u16(lump, at + 10), &line.sides[0]) ||
            !read_side(doom, lump_u16(lump, at + 12), &line.sides[1]))
            return false;
        g_array_append_val(doom->lines, line);
    }
    return doom->lines->len > 0 || doom_fail(doom, "%s: %s is damaged: it has no %s", "LINEDEFS");
}

static bool dress_level(Doom *doom)
{
    Level *level = doom->reader->level;
    const char *name = doom->name.text;
    int number = g_str_has_prefix(name, "MAP") ? (int)g_ascii_strtoll(name + 3, NULL, 10) : 0;
    char sky[] = {
        'S', 'K', 'Y',
        (char)(name[0] == 'E' ? CLAMP(name[1], '1', '4') : '1' + (number > 11) + (number > 20)),
        '\0'};
    level->height = DOOM_HEIGHT * COORD_UNIT;
    level->is_solid_outside = true;
    level->looks[LOOK_FOG].colour = COLOUR(0U);
    level->fog_distance = FOG_DISTANCE * COORD_UNIT;
    if (doom->wad->iwad_path) {
        g_autofree char *path = file_resolve(doom->wad->iwad_path, ".");
        level->iwad = g_intern_string(path);
    }
    return !wad_find(doom->wad->textures, sky) ||
           doom_look(doom, "wall", sky, &level->looks[LOOK_SKY]);
}

static bool read_level(Reader *reader)
{
    reader->lines.number = 1;
    reader->lines.start = reader->lines.whole.text;
    Wad *wad = reader->wad = wad_open(reader->lines.name, reader->lines.whole, reader->options.iwad,
                                      reader->options.sealed, reader->error);
    g_autoptr(GArray) sectors = g_array_new(FALSE, FALSE, sizeof(Sector));
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Linedef));
    Doom doom = {.reader = reader, .wad = wad, .sectors = sectors, .lines = lines};
    if (!wad || !find_map(&doom))
        return false;
    if (wad->wants_iwad && !wad->iwad_path)
        reader_note(reader, (Place){1, 1},
                    "no IWAD was found for its pictures; name one with --iwad");
    read_sectors(&doom);
    return read_lines(&doom) && dress_level(&doom) && doom_add_regions(&doom) &&
           doom_add_walls(&doom) && doom_add_things(&doom);
}

const Format format_wad = {"wad", N_("a Doom WAD"), recognise, read_level};
