#include "support.h"

#include "dedale/geom/viewport.h"

static void test_parse(void)
{
    static const struct {
        const char *text;
        CoordReading reading;
        Coord value;
    } cases[] = {
        {"-0.000000", COORD_EXACT, 0},
        {"+1,5", COORD_EXACT, 1500000},
        {".5", COORD_EXACT, 500000},
        {"5.", COORD_EXACT, 5000000},
        {"\u22122", COORD_EXACT, -2000000},
        {"15E-1", COORD_EXACT, 1500000},
        {"1.000000000000000000000000e+01", COORD_EXACT, 10000000},
        {"0e999999999999", COORD_EXACT, 0},
        {"-10000000", COORD_EXACT, -COORD_LIMIT},
        {"0.30000000000000004", COORD_ROUNDED, 300000},
        {"-0.0000005", COORD_ROUNDED, -1},
        {"0.00000049999999999999999999", COORD_ROUNDED, 0},
        {"9e-400", COORD_ROUNDED, 0},
        {"10000000.000001", COORD_TOO_LARGE, 0},
        {"1e400", COORD_TOO_LARGE, 0},
        {"123456789012345678901234567890", COORD_TOO_LARGE, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Coord value;
        g_assert_cmpint(coord_parse(cases[i].text, strlen(cases[i].text), &value), ==,
                        cases[i].reading);
        g_assert_cmpint(value, ==, cases[i].value);
    }
    const char *wrong[] = {"", "-", ".", "nan", "inf", "0x10", "1e", "1.2.3", "1,", "1 2", "--1"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_cmpint(coord_parse(wrong[i], strlen(wrong[i]), &(Coord){0}), ==,
                        COORD_NOT_A_NUMBER);
}

static void test_text_round_trip(void)
{
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        Coord value = (Coord)(random_next(&random) % (2 * COORD_LIMIT)) - COORD_LIMIT, read;
        value /= (Coord)1 << (i % 44);
        ShortText text = coord_text(value);
        g_assert_cmpint(coord_parse(text.text, strlen(text.text), &read), ==, COORD_EXACT);
        g_assert_cmpint(read, ==, value);
    }
}

static void test_zoom_holds_the_pointer(void)
{
    Viewport view = {{3, -7}, 20, 640, 400};
    Vec pixel = {100, 333}, held = viewport_from_pixel(&view, pixel);
    viewport_zoom(&view, pixel, 3.7);
    g_assert_cmpfloat(vec_distance(viewport_to_pixel(&view, held), pixel), <, 1e-9);
    viewport_fit(&view, box_around(held, 0), 10);
    g_assert_cmpfloat_with_epsilon(view.zoom, 74, 1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coord/parse", test_parse);
    g_test_add_func("/coord/text-round-trip", test_text_round_trip);
    g_test_add_func("/viewport/zoom-holds-the-pointer", test_zoom_holds_the_pointer);
    return g_test_run();
}
