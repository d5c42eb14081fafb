#include "hands.h"
#include "support.h"

#include "dedale/editor/dress.h"
#include "dedale/editor/edits.h"
#include "dedale/formats/formats.h"

static void test_looks_survive_saving(void)
{
    static const char text[] =
        "maze 1\n"
        "# how it is cut\n"
        "image \"a b #1\\042.png\" width=2 frames=4 views=2 rate=0.5\n"
        "walls texture=stone colour=#102030\n"
        "floor colour=#405060  # plain\n"
        "ceiling texture=planks\n"
        "sky texture=clouds horizon=#ffffff\n"
        "fog colour=#000000 distance=7.5\n"
        "sprite 1 2 texture=barrel\n"
        "sprite 3 4 texture=\"a b #1\\042.png\" heading=90 height=2 lift=0.5  # 2\n"
        "robot 1 2  3 4  5 6 does=hunt\nkey 0 0 colour=blue\nexit 1 1 to=b.maze\n"
        "picture 0 0 heading=90 caption=\"É = <b> #1\"\n"
        "5 5 6 6 kind=secret key=yellow\n"
        "0 0 1 0 texture=./brick\n"
        "0 1 1 1 colour=#ff0000 front=glass back=\"/no/such,file.png\"\n"
        "0 2 1 2 back=../up.png\n";
    g_autoptr(Level) level = level_from_text(text);
    g_autoptr(GString) saved = formats_maze_text(level, "-");
    g_assert_cmpstr(saved->str, ==, text);
}

static void test_bad_looks_are_located(void)
{
    static const char *const cases[][2] = {
        {"floor texture=", "a.maze:1:15: expected a name"},
        {"floor texture=\"a b", "a.maze:1:15: this quote"},
        {"floor brick", "a.maze:1:7: “brick” is not a property"},
        {"floor colour=red\nfloor colour=red", "a.maze:2:1: “floor” is given twice"},
        {"fog distance=0", "a.maze:1:14: the distance must"},
        {"image a.png frames=65", "a.maze:1:20: expected a whole number"},
        {"sprite 1", "a.maze:1:9: the line ends too soon"},
        {"robot 1 2 3", "a.maze:1:12: expected the x and y"},
        {"exit 1 2 to=../a.maze", "a.maze:1:10: an exit leads to a level in the same folder"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(formats_parse("a.maze", cases[i][0], strlen(cases[i][0]), NULL, &error));
        g_assert_true(g_str_has_prefix(error->message, cases[i][1]));
    }
}

static const char *save_picture(const char *name, int width, int height)
{
    const char *path = scratch_path(name);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    gdk_pixbuf_fill(picture, 0x204080ff);
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
    return path;
}

static void test_images_of_any_size(void)
{
    static const int sizes[][2] = {{1, 1}, {3, 700}, {5000, 7}, {100, 72}, {8193, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Asset) asset = asset_new(save_picture("any.png", sizes[i][0], sizes[i][1]), ".");
        asset_load(asset);
        g_assert_cmpint(asset->problem != NULL, ==, sizes[i][0] > 8192);
        if (asset->problem)
            continue;
        g_assert_false(asset_is_see_through(asset));
        g_assert_cmphex(texture_mean(asset_cell(asset, 0, 0), 0, 1), ==, 0xff204080);
        g_assert_cmpfloat_with_epsilon(asset_size(asset, 1).x, (double)sizes[i][0] / sizes[i][1],
                                       1e-9);
    }
}

static void test_a_missing_image_is_noted(void)
{
    static const char text[] = "0 0 1 0\n0 1 1 1 texture=gone.png\n";
    g_autoptr(Reading) reading = formats_parse("a.maze", text, strlen(text), NULL, NULL);
    g_assert_cmpstr(reading->notes->pdata[0], ==,
                    "a.maze:2:17: “gone.png” shows as a placeholder: there is no such file");
    g_assert_nonnull(asset_image(level_asset(reading->level, level_wall(reading->level, 1)->back)));
}

static void test_an_image_is_found_from_any_folder(void)
{
    const char *path = save_picture("wall.png", 4, 4);
    g_autoptr(Asset) asset = dress_load_image((char *)path, NULL, NULL);
    g_autoptr(Editor) editor = editor_from_text("0 0 1 0\n");
    g_assert_true(dress_set(editor, DRESS_FLOOR, asset, COLOUR_UNSAID, NULL));
    const char *const places[] = {scratch_path("beside.maze"), "/a.maze", "/usr/share/a.maze"};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(GString) text = formats_maze_text(editor_level(editor), places[i]);
        g_autoptr(Reading) reading = formats_parse(places[i], text->str, text->len, NULL, NULL);
        g_assert_null(strstr(text->str, "texture=/"));
        g_assert_cmpuint(reading->notes->len, ==, 0);
    }
}

static void check_walls(const Editor *editor, const char *expected)
{
    g_autoptr(GString) text = formats_maze_text(editor_level(editor), "-");
    g_assert_cmpstr(text->str + strlen("maze 1\n"), ==, expected);
}

static void test_edits_keep_what_each_side_wears(void)
{
    g_autoptr(Editor) editor = editor_from_text("0 0 2 0\n4 0 2 0 back=hedge\n");
    g_autoptr(Asset) hedge = asset_new("hedge", NULL);
    editor_select_from(editor, 1, false);
    g_assert_false(edit_join(editor, NULL));
    editor_select(editor, (Spot){1, 0}, false);
    dress_set(editor, DRESS_FRONT, hedge, COLOUR_UNSAID, NULL);
    editor_select_from(editor, 1, false);
    g_assert_true(edit_join(editor, NULL));
    check_walls(editor, "0 0 4 0 front=hedge\n");
    edit_mirror(editor, true, NULL);
    edit_split(editor, NULL);
    check_walls(editor, "4 0 2 0 back=hedge\n2 0 0 0 back=hedge\n");

    g_autofree char *copied = edit_copy(editor);
    g_autoptr(Editor) other = editor_from_text("0 5 1 5 texture=lava\n");
    g_assert_true(edit_paste(other, copied, NULL));
    check_walls(other, "0 5 1 5 texture=lava\n4 0 2 0 back=hedge\n2 0 0 0 back=hedge\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/looks/survive-saving", test_looks_survive_saving);
    g_test_add_func("/looks/bad-ones-are-located", test_bad_looks_are_located);
    g_test_add_func("/looks/images-of-any-size", test_images_of_any_size);
    g_test_add_func("/looks/a-missing-image-is-noted", test_a_missing_image_is_noted);
    g_test_add_func("/looks/an-image-is-found-from-any-folder",
                    test_an_image_is_found_from_any_folder);
    g_test_add_func("/looks/edits-keep-what-each-side-wears", test_edits_keep_what_each_side_wears);
    return g_test_run();
}
