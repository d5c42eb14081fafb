#include "hands.h"

#include "dedale/draw/diagram.h"
#include "dedale/draw/map.h"
#include "dedale/draw/plot.h"
#include "dedale/render/painter.h"

enum { WIDTH = 400, HEIGHT = 300 };

static cairo_t *sheet_new(void)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    return cairo_create(surface);
}

static bool pixel_is(cairo_t *cr, Vec at, Rgb expected, double tolerance)
{
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(cairo_get_target(cr));
    const uint32_t *pixels = (void *)cairo_image_surface_get_data(cairo_get_target(cr));
    Rgb found = colour_to_rgb(pixels[(int)at.y * WIDTH + (int)at.x]);
    return fabs(found.red - expected.red) + fabs(found.green - expected.green) +
               fabs(found.blue - expected.blue) <
           tolerance;
}

/* From the furthest zoom to the closest, at which the wall's ends are 10^14 pixels away. */
static void test_map_at_every_zoom(void)
{
    g_autoptr(Editor) editor =
        editor_from_text("start 9000000 -9000000 0\n-9000000 -3000000 9000000 3000000\n");
    editor_select(editor, (Spot){1, 0}, false);
    for (int power = -5; power <= 7; power++) {
        g_autoptr(cairo_t) cr = sheet_new();
        Map map = {editor, {{0, 0}, pow(10, power), WIDTH, HEIGHT}, palette_new(false)};
        map_draw_still(cr, &map);
        map_draw_live(cr, &map);
        g_assert_true(
            pixel_is(cr, (Vec){WIDTH / 2.0 + 60, HEIGHT / 2.0 - 20}, map.palette.selection, 0.1));
        g_assert_true(
            pixel_is(cr, (Vec){93, 53}, rgb_mix(map.palette.paper, map.palette.front, 0.17), 0.4));
        g_assert_false(pixel_is(cr, (Vec){93, 53}, map.palette.paper, 0.2));
    }
}

static void test_dense_map_and_deep_tree(void)
{
    g_autoptr(Level) level = polygon_new(20000, 100000);
    g_autoptr(Editor) editor = editor_from_level(level);
    g_autoptr(cairo_t) cr = sheet_new();
    Map map = {editor, {{0, 0}, 0.001005, WIDTH, HEIGHT}, palette_new(true)};
    map_draw_still(cr, &map);
    g_assert_true(pixel_is(cr, (Vec){WIDTH / 2.0 + 100, HEIGHT / 2.0},
                           colour_to_rgb(COLOUR_DEFAULT_WALL), 0.2));

    g_autoptr(Outline) outline = outline_new(editor->world);
    outline_set_size(outline, WIDTH, HEIGHT);
    outline_set_rule(outline, FOLD_NOTHING);
    g_assert_cmpint(outline->layout->items[0].rows, ==, 20000);
    diagram_draw(cr, editor, outline, bsp_tree_locate(editor->world->tree, (Point){0, 0}),
                 &map.palette);
    g_assert_true(pixel_is(cr, outline_place(outline, &outline->layout->items[10000]),
                           map.palette.observer, 0.4));
}

/* Five names on six lines of 13 pixels, for curves that all end at one point. */
static void test_plot_parts_its_names(void)
{
    g_autoptr(cairo_t) cr = sheet_new();
    Plot plot = {{{1000000, 1, 0, 1, 1, 1, 1, 1, 1, 1}}, 1, palette_new(false)};
    plot_draw(cr, &plot);
    int top = HEIGHT, bottom = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 357; x < WIDTH; x++)
            if (!pixel_is(cr, (Vec){x, y}, plot.palette.paper, 0.2)) {
                top = MIN(top, y);
                bottom = y;
            }
    g_assert_cmpint(bottom - top, >=, 6 * 13);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/map/at-every-zoom", test_map_at_every_zoom);
    g_test_add_func("/draw/dense-map-and-deep-tree", test_dense_map_and_deep_tree);
    g_test_add_func("/plot/parts-its-names", test_plot_parts_its_names);
    return g_test_run();
}
