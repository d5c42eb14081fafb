#include "support.h"

#include "dedale/formats/formats.h"

static Reading *parse(const char *name, const char *text, GError **error)
{
    return formats_parse(name, text, strlen(text), NULL, error);
}

static void test_same_walls_however_typed(void)
{
    const char *texts[] = {
        "0 1.5 -2 3\n4 5 6 7.25",
        "\xef\xbb\xbf\r\n  0\t1.5  -2 3 \r\n\r\n4 5 6 7.25\r\n",
        "0 1.5 -2 3\r4 5 6 7.25\r",
        "# caf\xe9\n0 1.5 -2 3 # first\n4 5 6 725e-2\n",
        "0,1.5,-2,3\n,,,\n4, 5, 6, 7.25,\n",
        "0;1,5;-2;3\n4;5;6;7,25\n",
        "0 1,5 -2 3\n4 5 6 7,25\n",
        "\"0\",\"1,5\",\"-2\",\"3\"\n\"4\",\"5\",\"6\",\"7,25\"\n",
        "(0, 1.5) (-2, 3)\n(4,5),(6,7.25)\n",
        "0,1.5 -2,3\n4,5 6,7.25\n",
        "0\u00a01.5 -2 3\n4 5 6 7.25\u00a0\n",
        "(0, 1.5) -> (-2, 3)\n(4,5)-(6,7.25)\n",
        "Maze 3\ncolour,x1,y1,x2,y2\n#3060c0,0,1.5,-2,3\nred,4,5,6,7.25 # last\n",
        "My first maze\n2\n0 1.5 -2 3\n4 5 6 7.25\n",
        "X1,X2,Y1,Y2\n0,-2,1.5,3\n4,6,5,7.25\n",
        "id;End X (m);End Y (m);Start X (m);Start Y (m);note\n1;-2;3;0;1,5;a b\n2;6;7,25;4;5;\n",
        "\tx0\ty0\tx1\ty1\n0\t0\t1.5\t-2\t3\n1\t4\t5\t6\t7.25\n",
        "0 1.5 -2 3 10\n4 5 6 7.25 10\n",
        "> 9 9 3\r\n-0.000000 1.500000 -2 3 Bleu\r\n1 1 1 1 Vert\r\n4 5 6 7.25 Noir\r\n",
        "P : 400 0 90\n0 1.5 -2 3\n4 5 6 7.25",
        "0 1.5 -2 3 colour=#f00\n4 5 6 7.25\nheight 2\n",
        "(0 1.5 -2 3 colour=red)\n[4,5,6,7.25,colour=red]\n",
        "\"0\",\"1.5\",\"-2\",\"3\",\"colour=red\"\n4;5;6;7.25;colour=red; ;\n",
        "0,1.5,-2,3,texture=brick,colour=red ,\n4 5 6 7.25 (colour=red)\n",
    };
    g_autoptr(Level) expected = level_from_text(texts[0]);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Reading) reading = parse("a.txt", texts[i], &error);
        g_assert_no_error(error);
        g_assert_cmpint(reading->level->wall_count, ==, 2);
        for (int wall = 0; wall < 2; wall++)
            g_assert_true(segment_equal(&level_wall(reading->level, wall)->segment,
                                        &level_wall(expected, wall)->segment));
    }
}

static void test_refusals_name_place_and_cause(void)
{
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"0 0 1 1\n0 0 1\n", "a:2:6: the line ends too soon*"},
        {"O 0 1 1\n", "a:1:1: “O” is not a number*"},
        {"0 0 1 1\n0 nan 1 1\n", "a:2:3: “nan” is not a number*"},
        {"0 0 1 10000001\n", "a:1:7: 10000001 is past the limit*"},
        {"0,,1,1,5\n", "a:1:3: a cell is empty*"},
        {"0;0;1 200;5\n", "a:1:5: “1 200” is not a number*"},
        {"0 0 1,200 5\n", "a:1:5: in “1,200” the comma could mark thousands*"},
        {"0,5;1.500;2,5;3\n", "a:1:5: in “1.500” the point could mark thousands*"},
        {"0,5 0 2 0\n2,5 3,5\n", "a:2:1: in “2,5 3,5” there are only two numbers*"},
        {"0 0 1 1\n2,5 3 4\n", "a:2:8: the line ends too soon*"},
        {"0,0-4,0\n1,1 2,2\n", "a:1:3: “0-4” is not a number*"},
        {"height 3m\n0 0 1 1\n", "a:1:8: “3m” is not a number*"},
        {"1 0 0 5 5\n2 5 5 9 9\n4 1 1 2 2\n", "a:1:1: the first of five columns counts up*"},
        {"1 0 0 5 5\n2 5 5 9 9\n", "a:1:1: the first of five columns counts up*"},
        {"0 0 0 1 1 0\n", "a:1:1: more than five numbers*"},
        {"0 0 1 1\n0 0 1 1 1\n", "a:2:1: 5 numbers, where the rows above have 4"},
        {"x,y,width,height\n0,0,1,1\n", "a:1:1: cannot tell which*"},
        {"x1,y1,x2,y2\n0,5,0,1,1\n", "a:2:9: this row has 5 columns*"},
        {"Dear reader,\nhello\n", "a:1:1: no line of this file is a wall*"},
        {"0,0,1,1\n#DIV/0!,0,1,1\n", "a:2:1: “#DIV/0!” is not a number*"},
        {"maze 2\n", "a:1:6: this level is in version 2*"},
        {"maze 1\nstrat 0 0 0\n", "a:2:1: “strat” is not a keyword*"},
        {"maze 1\nheight 0\n", "a:2:8: the height must be above 0"},
        {"start 0 0 0\nstart 1 1 1\n", "a:2:1: the start is given twice"},
        {"0 0 1 1 colour=#12\n", "a:1:16: “#12” is not a colour*"},
        {"0 0 1 1 smell=moss\n", "a:1:9: “smell=moss” is not a property*"},
        {"> 1 1\n", "a:1:6: the line ends too soon*"},
        {"P : 1 2 3 4\n", "a:1:11: “4” is one field too many*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse("a", cases[i].text, &error));
        if (!g_pattern_match_simple(cases[i].message, error->message))
            g_assert_cmpstr(error->message, ==, cases[i].message);
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(formats_parse("a", "\xff\xfe\x30\0", 4, NULL, &error));
    g_assert_nonnull(strstr(error->message, "UTF-16"));
}

static void test_course_files(void)
{
    g_autoptr(Reading) mons =
        parse("a", "> 5 5 4\n0 0 1 1 Rouge\n2 2 2 2 Bleu\n2 2 2 2 Bleu\n", NULL);
    Colour red;
    g_assert_true(colour_parse("RED", 3, &red));
    g_assert_cmpstr(mons->format, ==, "umons");
    g_assert_cmphex(level_wall(mons->level, 0)->colour, ==, red);
    g_assert_cmpstr(mons->notes->pdata[0], ==,
                    "a:1:1: the count on this line is 4, but the file has 3 walls");
    g_assert_cmpstr(mons->notes->pdata[1], ==,
                    "a:3:1: dropped 2 walls of zero length, the first here");

    g_autoptr(Reading) paris = parse("a", "P : 400 -3 90\n0 0 1 1", NULL);
    g_assert_true(point_equal(paris->level->start, (Point){400 * COORD_UNIT, -3 * COORD_UNIT}));
    g_assert_cmpint(paris->level->heading, ==, 90 * COORD_UNIT);
    g_assert_false(paris->native);
}

/* This text is version 1 as released: it must always open whole. */
static const char VERSION_1[] = "# A title\n"
                                "maze 1\n"
                                "start 0.5 -6 82.25  # x y heading\n"
                                "height 2.5\n"
                                "\n"
                                "# The first\n"
                                "1 0 -4 0.000001 colour=#3060c0  # blue\n"
                                "-10000000 3 10000000 3\n"
                                "# The end\n";

static void test_maze_round_trip(void)
{
    g_autoptr(Level) level = level_from_text(VERSION_1);
    g_autoptr(GString) text = formats_maze_text(level, "-");
    g_assert_cmpstr(text->str, ==, VERSION_1);

    g_autoptr(Level) edited = level_copy(level);
    level_remove_walls(edited, &level_wall(level, 0)->id, 1);
    g_autoptr(GString) shorter = formats_maze_text(edited, "-");
    g_assert_true(
        g_str_has_suffix(shorter->str, "# The first\n# blue\n-10000000 3 10000000 3\n# The end\n"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formats/same-walls-however-typed", test_same_walls_however_typed);
    g_test_add_func("/formats/refusals-name-place-and-cause", test_refusals_name_place_and_cause);
    g_test_add_func("/formats/course-files", test_course_files);
    g_test_add_func("/formats/maze-round-trip", test_maze_round_trip);
    return g_test_run();
}
