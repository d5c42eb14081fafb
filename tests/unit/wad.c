/* A WAD of two rooms and a door, made here byte by byte, whole and damaged. */
#include "support.h"

#include "dedale/formats/formats.h"

typedef struct {
    GString *body, *directory;
} Packer;

static void put_numbers(GString *bytes, const int *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        g_string_append_len(bytes, (char[]){(char)numbers[i], (char)(numbers[i] >> 8)}, 2);
}

#define PUT(bytes, ...)                                                                            \
    put_numbers(bytes, (int[]){__VA_ARGS__}, G_N_ELEMENTS(((int[]){__VA_ARGS__})))

static void put_name(GString *bytes, const char *name)
{
    for (size_t i = 0; i < 8; i++)
        g_string_append_c(bytes, i < strlen(name) ? name[i] : '\0');
}

/* It is what has been put in the body since `start`. Returns where the next one starts. */
static int end_lump(Packer *packer, const char *name, int start)
{
    PUT(packer->directory, 12 + start, 0, (int)packer->body->len - start, 0);
    put_name(packer->directory, name);
    return (int)packer->body->len;
}

static void pack_pictures(Packer *packer)
{
    GString *body = packer->body;
    int start = (int)body->len;
    g_string_append_len(body, "\0\0\0\x10\x80\xf0", 6);
    start = end_lump(packer, "PLAYPAL", start);
    PUT(body, 1, 1, 0, 0, 12, 0, 0x100, 0x100, 0xff00);
    start = end_lump(packer, "DOT", start);
    PUT(body, 1, 0);
    put_name(body, "DOT");
    start = end_lump(packer, "PNAMES", start);
    PUT(body, 1, 0, 8, 0);
    put_name(body, "BLUE");
    PUT(body, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0);
    end_lump(packer, "TEXTURE1", start);
}

/* Three sectors in a row, of which the middle one is a shut door. */
static void pack_map(Packer *packer, int last_vertex)
{
    GString *body = packer->body;
    int start = end_lump(packer, "MAP07", (int)body->len);
    PUT(body, 32, 48, 90, 1, 7);
    start = end_lump(packer, "THINGS", start);
    for (int i = 0; i < 3; i++)
        PUT(body, 2 * i + 2, 2 * i, 1, 0, 0, i, -1, 2 * i + 1, 2 * i + 3, 1, 0, 0, i, -1);
    PUT(body, 0, 1, 1, 0, 0, 0, -1, last_vertex, 6, 1, 0, 0, 2, -1);
    PUT(body, 3, 2, 4, 1, 0, 0, 1, 4, 5, 4, 1, 0, 2, 1);
    start = end_lump(packer, "LINEDEFS", start);
    for (int i = 0; i < 3; i++) {
        PUT(body, 0, 0);
        put_name(body, "BLUE");
        put_name(body, "-");
        put_name(body, "-");
        PUT(body, i);
    }
    start = end_lump(packer, "SIDEDEFS", start);
    PUT(body, 0, 0, 0, 96, 128, 0, 128, 96, 144, 0, 144, 96, 256, 0, 256, 96);
    start = end_lump(packer, "VERTEXES", start);
    for (int i = 0; i < 3; i++) {
        PUT(body, 8 * i, i == 1 ? 8 : 100 + i);
        put_name(body, "-");
        put_name(body, i == 2 ? "F_SKY1" : "-");
        PUT(body, 255, 0, 0);
    }
    end_lump(packer, "SECTORS", start);
}

typedef struct {
    bool has_map, has_pictures, has_bad_vertex;
    const char *extra; /* a lump after the map's */
    size_t cut;        /* bytes off its end */
} Recipe;

static const char *write_wad(const char *name, Recipe recipe)
{
    g_autoptr(GString) body = g_string_new(NULL), directory = g_string_new(NULL);
    Packer packer = {body, directory};
    if (recipe.has_pictures)
        pack_pictures(&packer);
    if (recipe.has_map)
        pack_map(&packer, recipe.has_bad_vertex ? 8 : 7);
    if (recipe.extra)
        end_lump(&packer, recipe.extra, (int)body->len);
    g_autoptr(GString) whole = g_string_new(recipe.has_pictures ? "IWAD" : "PWAD");
    PUT(whole, (int)directory->len / 16, 0, 12 + (int)body->len, 0);
    g_string_append_len(whole, body->str, (gssize)body->len);
    g_string_append_len(whole, directory->str, (gssize)directory->len);
    const char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, whole->str, (gssize)(whole->len - recipe.cut), NULL));
    return path;
}

static void check_rooms(const char *path, ReadOptions options)
{
    g_autoptr(Reading) reading = formats_read(path, options, NULL, NULL);
    const Level *level = reading->level;
    g_assert_cmpint(level->wall_count, ==, 10);
    g_assert_true(point_equal(level->start, (Point){32 * COORD_UNIT, 48 * COORD_UNIT}));
    g_assert_cmpint(level_region(level, 1)->moves, ==, MOVES_DOOR);
    g_assert_cmpint(level_region(level, 1)->ceiling.z.value, ==, 96 * COORD_UNIT);
    g_assert_cmpint(level_region(level, 2)->roof, ==, ROOF_OPEN);
    const Asset *upper =
        level_asset(level, wall_detail(level, level_wall(level, 8))->sides[0].upper);
    g_assert_cmphex(texture_mean(asset_cell(upper, 0, 0), 0, 1), ==, 0xff1080f0);
}

static void test_a_map_and_its_pictures(void)
{
    check_rooms(write_wad("whole.wad", (Recipe){.has_map = true, .has_pictures = true}),
                (ReadOptions){.map = "map07"});
    check_rooms(write_wad("map.wad", (Recipe){.has_map = true}),
                (ReadOptions){.iwad = write_wad("base.wad", (Recipe){.has_pictures = true})});
}

static void test_refusals_name_their_cause(void)
{
    static const struct {
        Recipe recipe;
        const char *map, *cause;
    } cases[] = {
        {{.has_map = true, .cut = 1}, NULL, "ends before its directory"},
        {{.has_map = true, .has_bad_vertex = true}, NULL, "MAP07 is damaged: line 7 has a vertex"},
        {{.has_map = true, .extra = "BEHAVIOR"}, NULL, "Hexen"},
        {{.has_pictures = true, .extra = "TEXTMAP"}, NULL, "UDMF"},
        {{.has_pictures = true}, NULL, "holds no map"},
        {{.has_map = true}, "E1M1", "there is no map “E1M1”"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        ReadOptions options = {.map = cases[i].map, .sealed = true};
        g_assert_null(formats_read(write_wad("bad.wad", cases[i].recipe), options, NULL, &error));
        g_assert_nonnull(strstr(error->message, cases[i].cause));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wad/a-map-and-its-pictures", test_a_map_and_its_pictures);
    g_test_add_func("/wad/refusals-name-their-cause", test_refusals_name_their_cause);
    return g_test_run();
}
