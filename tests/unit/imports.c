#include "support.h"

#include "dedale/analysis/problems.h"
#include "dedale/formats/formats.h"
#include "dedale/image/xpm.h"

static Reading *parse(const char *name, const char *text, const char *format)
{
    g_autoptr(GError) error = NULL;
    Reading *reading = formats_parse(name, text, strlen(text), NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(reading->format, ==, format);
    return reading;
}

static void check_text(const char *text, const char *format, const char *expected)
{
    g_autoptr(Reading) reading = parse("a", text, format);
    g_autoptr(GString) saved = formats_maze_text(reading->level, "a");
    g_assert_cmpstr(g_strdelimit(saved->str + strlen("maze 1\n"), "\n", ';'), ==, expected);
}

static void test_grids_however_printed(void)
{
    static const char *const texts[] = {
        "1 1 1 1 1 1\n1 0 0 0 0 4\n1 1 1 1 1 1\n",
        "[ 1 1 1 1 1 1 ]\r\n[ 1 0 0 0 0 4 ]\r\n[ 1 1 1 1 1 1 ]",
        "int map[3][6] =\n{\n  {1,1,1,1,1,1}, // top\n  {1,0,0,0,0,4},\n  {1,1,1,1,1,1}\n};\n",
        "map = [[1, 1, 1, 1, 1, 1],\n  [1, 0, 0, 0, 0, 4],\n  [1, 1, 1, 1, 1, 1]]\n",
        "[[1,1,1,1,1,1],[1,_,_,_,_,4],[1,1,1,1,1,1]]",
        "1.0e+00 1. 1 1 1 1\n1 0.0 0 0 0 4\n1 1 1 1 1 1\n",
        ("/**\n * 2 maps\n */\nint w[]={\n1,1,1,1,1,1,\n1,0,0,0,0,4,\n1,1,1,1,1,1,\n};\nint "
         "f[]={\n0,0,2,0,0,0,\n};\n"),
        "6 3\n111111\n100004\n111111\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        check_text(texts[i], "grid",
                   "start 1.5 1.5 0;height 1;5 2 1 2 colour=#0000aa;1 2 1 1 colour=#0000aa;"
                   "1 1 5 1 colour=#0000aa;5 1 5 2 colour=#aa0000;");
}

/* Whether a wall lies along a side of a cell, with its front to the cell. */
static int count_faces(const Level *level, Vec middle, Vec side)
{
    int count = 0;
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);)
        count += vec_distance(segment_nearest(&at.wall->segment, side), side) < 1e-9 &&
                 segment_side(&at.wall->segment, point_from_vec(middle)) == SIDE_FRONT;
    return count;
}

static void test_faces_match_brute_force(void)
{
    enum { SIDE = 9 };
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = {seed};
        char text[SIDE][SIDE + 1];
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            text[y][x] = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 || random_below(&random, 3) == 0
                             ? '#'
                             : ' ';
            text[y][SIDE] = i < SIDE * (SIDE - 1) ? '\n' : '\0';
        }
        g_autoptr(Reading) reading = parse("a", &text[0][0], "ascii");
        for (int i = 0; i < 4 * SIDE * SIDE; i++) {
            int x = i / 4 % SIDE, y = i / 4 / SIDE, dx = (i % 4 == 0) - (i % 4 == 2),
                dy = (i % 4 == 1) - (i % 4 == 3);
            Vec middle = {x + 0.5, SIDE - y - 0.5};
            g_assert_cmpint(
                count_faces(reading->level, middle, vec_step(middle, (Vec){dx, -dy}, 0.5)), ==,
                text[y][x] == ' ' && text[y + dy][x + dx] == '#');
        }
        for (WallCursor at = level_walls(reading->level); wall_cursor_next(&at);) {
            for (WallCursor other = level_walls(reading->level); wall_cursor_next(&other);)
                g_assert_false(point_equal(at.wall->segment.b, other.wall->segment.a) &&
                               segment_agrees(&at.wall->segment, &other.wall->segment));
        }
    }
}

static void test_rails_however_drawn(void)
{
    static const char *const texts[] = {
        "+---+---+\n| S |   |\n+   +   +\n|     G |\n+---+---+\n",
        "A maze\n\n  o--o--o\r\n  |S |  |\r\n  o  o  o\r\n  |    G|\r\n  o--o--o",
        "+-------+\n| S |   |\n|   +   |\n|     G |\n+-------+\n",
        "┌───┬───┐\n│ S │   │\n│   ╵   │\n│     G │\n└───────┘\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        check_text(texts[i], "ascii",
                   "start 0.5 1.5 270;height 1;exit 1.5 0.5;0 2 2 2;0 2 0 0;1 2 "
                   "1 1;2 2 2 0;0 0 2 0;");
}

static void test_odd_mazes(void)
{
    check_text(" ___\n| | |\n|___|\n", "ascii",
               "height 1;0 2 2 2;0 2 0 0;1 2 1 1;2 2 2 0;0 0 2 0;");
    check_text("++++\n+S +\n++++\n", "ascii",
               "start 1.5 1.5 0;height 1;3 2 1 2;1 2 1 1;1 1 3 1;3 1 3 2;");
    g_autoptr(Reading) gap = parse("a", "########\n#S     #\n\n#xxxxxG#\n########\n", "ascii");
    g_assert_cmpuint(gap->notes->len + gap->level->things->len, ==, 1);
    g_assert_cmpfloat(box_size(level_bounds(gap->level)).y, ==, 5);
    check_text("# x1 x2 y1 y2\n0 10 1 2\n", "segments", "# x1 x2 y1 y2;0 1 10 2;");
}

static void test_lists_stay_lists(void)
{
    static const char *const texts[] = {
        "########\n#      #\n########\n0 0 1 1\n",
        "0 0 1 0\n1 0 1 1\n1 1 0 1\n0 1 0 0\n",
        "1 0 1 5\n2 0 2 5\n3 0 3 5\n4 0 4 5\n5 0 5 5\n",
        "[1, 1, 5, 1]\n[5, 1, 5, 5]\n[5, 5, 1, 1]\n",
        "NO doors\nSO simple\n0 0 1 1\n",
        "[walls]\n[outer]\n0 0 1 1\n",
        "walls = [\n  ((0, 0), (10, 0)),\n  {0,0,4,0},\n]\n",
        "id,x1,y1,x2,y2,a,b\n1,1,1,1,2,1,1\n1,0,0,1,0,0,1\n1,1,1,1,0,1,1\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        reading_free(parse("a", texts[i], "segments"));
}

static void test_doubts_and_refusals(void)
{
    static const char *const cases[][2] = {
        {"1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n", "a:1:1: these columns could be a grid*"},
        {"1 0 1 1\n1 0 0 1\n1 1 0 1\n1 1 0 1\n", "a:1:1: these columns could be a grid*"},
        {"4 2 0 1\n1 0 0 1\n2 0 3 1\n3 3 0 1\n4 3 3 1\n",
         "a:1:1: these rows are numbered like points*"},
        {"[A]\n1 0 8 0 5\n[B]\n4 1 2 1 0\n", "a:1:1: this file is in sections*"},
        {"1 2 3 4 5 6\n2 0 4 9 9 1\n7 7 0 3 1 2\n", "a:1:1: more than five numbers*"},
        {"1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 0 0 1\n", "a:3:1: this row of the grid is not as long*"},
        {"<?xml version='1.0'?>\n<map/>", "a:2:1: this is XML, but not SVG"},
        {"<svg>\n<line x2='1'>\n</svg>", "a:3:*: this is not well-formed XML*"},
        {"<svg><line x2='1e9'/></svg>", "a:1:1: this shape is past the limit*"},
        {"<!DOCTYPE svg [<!ENTITY e SYSTEM 'other.svg'>]><svg>&e;</svg>", "a:1:*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(formats_parse("a", cases[i][0], strlen(cases[i][0]), NULL, &error));
        if (!g_pattern_match_simple(cases[i][1], error->message))
            g_assert_cmpstr(error->message, ==, cases[i][1]);
    }
}

static void test_svg_shapes(void)
{
    static const char *const cases[][2] = {
        {"<rect width='9' height='9' fill='#eee'/><line x1='1' x2='2' y2='3' stroke='black'/>",
         "1 0 2 -3;"},
        {"<rect width='100%' height='100%'/><polygon points='0,0 2,0 2-1' stroke='red'/>",
         "0 0 2 0 colour=#ff0000;2 0 2 1 colour=#ff0000;2 1 0 0 colour=#ff0000;"},
        {"<g transform='translate(5) rotate(90)'><path d='m1,0 1,0h1V2' style='stroke:#00f' "
         "transform='scale(2)'/></g>",
         "5 -2 5 -4 colour=#0000ff;5 -4 5 -6 colour=#0000ff;5 -6 1 -6 colour=#0000ff;"},
        {"<style>.w { stroke: rgb(1, 2, 3) }</style><line class='a w' x2='1'/><line y2='1' "
         "display='none'/>",
         "0 0 1 0 colour=#010203;"},
        {"<defs><line id='a' x2='1'/></defs><use href='#a' y='2' stroke='lime'/>",
         "0 -2 1 -2 colour=#00ff00;"},
        {"<svg x='2' width='2' height='2' viewBox='0 0 100 100'><line x2='50%'/></svg><line y2='1' "
         "stroke='red' stroke-opacity='0'/>",
         "2 0 3 0;"},
        {"<g display='none'><symbol id='s' viewBox='0 0 1 1'><line x2='1'/></symbol></g><use "
         "href='#s' width='9' height='9'/>",
         "0 0 9 0;"},
        {"<style>g line.w{stroke:red}</style><line class='w' x2='1'/>", "0 0 1 0 colour=#ff0000;"},
        {"<path d='M0 0h1v1' fill='#000'/><path d='M0 0l1 1h-1' fill='#000'/><line x2='-9'/>",
         "0 0 1 0;1 0 1 -1;1 -1 0 -1;0 -1 0 0;0 0 -9 0;"},
        {"<rect width='2' height='1' fill='none' stroke='#000'/>",
         "0 0 2 0;2 0 2 -1;2 -1 0 -1;0 -1 0 0;"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("<svg>", cases[i][0], "</svg>", NULL);
        check_text(text, "svg", cases[i][1]);
    }
}

/* Each of these is a circle of radius 5 about (7, -9), or part of one, with this many pieces. */
static void test_svg_curves(void)
{
    static const struct {
        const char *shape;
        int pieces;
    } cases[] = {
        {"<circle cx='7' cy='9' r='5'/>", 48},
        {"<path d='M12 9A5 5 0 0 1 7 14'/>", 12},
        {"<path d='M12 9a5 5 0 10-5 5'/>", 36},
        {"<path d='M12 9a1 1 30 0 0-10 0'/>", 24},
        {"<path d='M12 9c0 2.761-2.239 5-5 5S2 11.761 2 9'/>", 24},
        {"<ellipse rx='10' ry='5' transform='matrix(.5 0 0 1 7 9)'/>", 48},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("<svg>", cases[i].shape, "</svg>", NULL);
        g_autoptr(Reading) reading = parse("a", text, "svg");
        g_assert_cmpint(reading->level->wall_count, ==, cases[i].pieces);
        for (WallCursor at = level_walls(reading->level); wall_cursor_next(&at);)
            g_assert_cmpfloat_with_epsilon(
                vec_distance(point_to_vec(at.wall->segment.b), (Vec){7, -9}), 5, 0.003);
    }
}

static void test_cub_faults_are_located(void)
{
    g_autoptr(Reading) reading =
        parse("a.cub", "F 1,2,300\nF 1,2,3\nC 1,2\n\n 1111\n 1NS1\n 10X\n 1111\n", "cub");
    g_autoptr(GString) places = g_string_new(NULL);
    for (guint i = 0; i < reading->level->faults->len; i++) {
        const Fault *fault = &g_array_index(reading->level->faults, Fault, i);
        g_string_append_printf(places, "%d:%d ", fault->line, fault->column);
    }
    g_assert_cmpstr(places->str, ==, "1:7 2:1 3:6 5:1 5:1 5:1 5:1 6:4 7:4 7:4 ");
    const Fault *leak = &g_array_index(reading->level->faults, Fault, 8);
    g_assert_true(fault_is_leaking(leak, reading->level));
    g_autoptr(Level) mended = level_copy(reading->level);
    level_add_wall(mended, (Segment){{3 * COORD_UNIT, 0}, {3 * COORD_UNIT, 4 * COORD_UNIT}},
                   COLOUR_UNSAID);
    g_assert_false(fault_is_leaking(leak, mended));
}

static void test_xpm(void)
{
    g_autoptr(GdkPixbuf) picture = xpm_decode("static char *a[] = { /* \"x\" */ \"3 1 3 2\", \"   "
                                              "c None\", \".  s edge c light gray m white\","
                                              "\"X#\tc #FFFF80800000\", \"  . X#\"};",
                                              NULL);
    g_assert_true(
        memcmp(gdk_pixbuf_read_pixels(picture), "\0\0\0\0\xd3\xd3\xd3\xff\xff\x80\0\xff", 12) == 0);
    g_assert_null(xpm_decode("\"2 1 1 1\", \"a c red\", \"ab\"", NULL));
    g_assert_null(xpm_decode("\"8192 8192 1 1\", \"a c red\", \"a\"", NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/imports/grids-however-printed", test_grids_however_printed);
    g_test_add_func("/imports/faces-match-brute-force", test_faces_match_brute_force);
    g_test_add_func("/imports/rails-however-drawn", test_rails_however_drawn);
    g_test_add_func("/imports/odd-mazes", test_odd_mazes);
    g_test_add_func("/imports/lists-stay-lists", test_lists_stay_lists);
    g_test_add_func("/imports/doubts-and-refusals", test_doubts_and_refusals);
    g_test_add_func("/imports/svg-shapes", test_svg_shapes);
    g_test_add_func("/imports/svg-curves", test_svg_curves);
    g_test_add_func("/imports/cub-faults-are-located", test_cub_faults_are_located);
    g_test_add_func("/imports/xpm", test_xpm);
    return g_test_run();
}
