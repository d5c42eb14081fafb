#include "support.h"

#include "dedale/render/painter.h"

enum { WIDTH = 160, HEIGHT = 100 };

typedef struct {
    uint32_t pixels[HEIGHT][WIDTH];
} Picture;

static Picture *picture_new(const World *world, Camera camera, bool numbers)
{
    Picture *picture = g_new0(Picture, 1);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        (unsigned char *)picture, CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, 4 * WIDTH);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    g_autoptr(Sight) sight = sight_new(world, camera);
    if (numbers)
        painter_paint_numbers(cr, world, sight);
    else
        painter_paint(cr, world, sight, (Tint){0});
    cairo_surface_flush(surface);
    return picture;
}

static int number_at(const Picture *picture, int x, int y)
{
    return (int)(picture->pixels[y][x] & 0xffffff);
}

static Camera camera_at(const World *world, Vec at, double heading)
{
    return camera_standing(world, (Pose){point_to_vec(point_from_vec(at)), heading}, WIDTH, HEIGHT);
}

/* The depth at which a column's ray meets a wall, from first principles; INFINITY if it misses. */
static long double depth_of(const Camera *camera, int column, const Segment *wall)
{
    long double turn = camera->pose.heading * G_PI / 180;
    long double aside = tanl(camera->fov * G_PI / 360) * (2 * column + 1 - WIDTH) / WIDTH;
    long double dx = cosl(turn) + aside * sinl(turn), dy = sinl(turn) - aside * cosl(turn);
    Point to_a = point_sub(wall->a, point_from_vec(camera->pose.at)),
          along = point_sub(wall->b, wall->a);
    long double divisor = dx * along.y - dy * along.x,
                share = (dy * to_a.x - dx * to_a.y) / divisor;
    long double depth = ((long double)to_a.x * along.y - (long double)to_a.y * along.x) / divisor;
    return share >= 0 && share <= 1 && depth > 0 ? depth / COORD_UNIT : INFINITY;
}

static void check_column(const World *world, const Camera *camera, const Picture *picture,
                         int column)
{
    long double nearest = INFINITY;
    int expected = 0, rows = 0;
    for (WallCursor at = level_walls(world->level); wall_cursor_next(&at);) {
        long double depth = depth_of(camera, column, &at.wall->segment);
        if (depth < nearest * (1 - 1e-15L)) {
            nearest = depth;
            expected = at.index + 1;
        }
    }
    g_assert_cmpint(number_at(picture, column, HEIGHT / 2), ==, expected);
    for (int row = 0; row < HEIGHT; row++)
        rows += expected != 0 && number_at(picture, column, row) == expected;
    /* Its height is right at least somewhere within the column's width. */
    double tall = world->scale.height * WIDTH / 2 / tan(camera->fov * G_PI / 360), low = HEIGHT,
           high = 0;
    for (int x = column - 1; expected != 0 && x <= column + 1; x++) {
        double height =
            tall / (double)depth_of(camera, x, &level_wall(world->level, expected - 1)->segment);
        low = MIN(low, height);
        high = MAX(high, height > 0 ? height : HEIGHT);
    }
    g_assert_true(expected == 0 || (rows >= low - 2 && rows <= high + 2));
}

static void check_against_brute_force(const World *world, Camera camera)
{
    g_autofree Picture *picture = picture_new(world, camera, true);
    for (int column = 0; column < WIDTH; column++)
        check_column(world, &camera, picture, column);
}

static void test_columns_match_brute_force(void)
{
    for (int seed = 0; seed < 160; seed++) {
        Random random = {(uint64_t)seed};
        g_autoptr(Level) level =
            tangle_new((TangleKind)(seed % TANGLE_VAST), 1 + seed / 4, (uint64_t)seed);
        g_autoptr(World) world =
            world_from_level(level, (BspHeuristic)random_below(&random, BSP_HEURISTIC_COUNT));
        for (int view = 0; view < 4; view++) {
            Vec at = random_in_box(&random, box_grow(level_bounds(level), view));
            Camera camera = camera_at(world, at, random_between(&random, 0, 360));
            camera.fov = random_between(&random, 30, 150);
            check_against_brute_force(world, camera);
        }
    }
}

static void test_close_wall_never_vanishes(void)
{
    g_autoptr(World) world = world_from_text("height 2\n-500 0 500 0\n", BSP_SMALL);
    const double distances[] = {0.01, 0.000001};
    for (size_t i = 0; i < G_N_ELEMENTS(distances); i++) {
        for (int heading = 1; heading < 360; heading += 7) {
            Camera camera = camera_at(world, (Vec){3, distances[i]}, heading + 0.123);
            camera.fov = 110;
            check_against_brute_force(world, camera);
        }
    }
}

static int greatest_difference(const Picture *a, const Picture *b)
{
    int greatest = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (int)(a->pixels[i / WIDTH][i % WIDTH] >> shift & 255) -
                             (int)(b->pixels[i / WIDTH][i % WIDTH] >> shift & 255);
            greatest = MAX(greatest, ABS(difference));
        }
    }
    return greatest;
}

static void test_eye_on_a_splitting_line(void)
{
    g_autoptr(World) world = world_from_text(ASSIGNMENT, BSP_FIRST);
    g_autofree Picture *on = picture_new(world, camera_at(world, (Vec){-7, 0}, 10), true);
    for (int side = -1; side <= 1; side += 2) {
        g_autofree Picture *beside =
            picture_new(world, camera_at(world, (Vec){-7, side * 1e-6}, 10), true);
        g_assert_cmpint(greatest_difference(on, beside), ==, 0);
    }
}

/* Walls out of sight behind the eye cut the long one ten times. */
static void test_cuts_leave_no_seam(void)
{
    g_autoptr(GString) text = g_string_new("height 2\n");
    for (int i = -5; i < 5; i++)
        g_string_append_printf(text, "%d.3 -20 %d.3 -21\n", i, i);
    g_string_append(text, "-9 2 9 9\n");
    g_autoptr(World) cut = world_from_text(text->str, BSP_FIRST);
    g_autoptr(World) whole = world_from_text("height 2\n-9 2 9 9\n", BSP_FIRST);
    g_assert_cmpint(bsp_tree_splits(cut->tree), ==, 10);
    g_autofree Picture *a = picture_new(cut, camera_at(cut, (Vec){0, 0}, 90), false);
    g_autofree Picture *b = picture_new(whole, camera_at(whole, (Vec){0, 0}, 90), false);
    /* Cairo's smoothing of the long edges has fifteen levels. */
    g_assert_cmpint(greatest_difference(a, b), <=, 16);
    for (int x = 0; x < WIDTH; x++)
        g_assert_cmpint(
            ABS((number_at(a, x, HEIGHT / 2) & 255) - (number_at(b, x, HEIGHT / 2) & 255)), <=, 1);
}

static void test_only_what_shows_is_painted(void)
{
    g_autoptr(World) world = world_from_text("height 2.5\n" ASSIGNMENT, BSP_FIRST);
    Camera camera = camera_at(world, (Vec){0, -6}, 82);
    g_autoptr(Sight) sight = sight_new(world, camera);
    g_autoptr(GString) seen = g_string_new(NULL);
    for (int i = 0; i < (int)sight->trapezoids->len; i++)
        g_string_append_printf(
            seen, "%s ",
            bsp_fragment_label(&world->tree->fragments[sight_trapezoid(sight, i)->fragment]).text);
    g_assert_cmpstr(seen->str, ==, "4 1 5b ");

    g_autofree Picture *picture = picture_new(world, camera, true);
    for (int i = 0; i < WIDTH * HEIGHT; i += 7) {
        int fragment = sight_pick(sight, i % WIDTH, i / WIDTH).fragment;
        g_assert_cmpint(fragment == BSP_NONE ? 0 : world->tree->fragments[fragment].segment + 1, ==,
                        number_at(picture, i % WIDTH, i / WIDTH));
    }
}

static void test_far_walls_show_from_above(void)
{
    g_autoptr(World) world = world_from_text("height 1\n-90 9 90 9\n-90 30 90 30\n", BSP_SMALL);
    Camera camera = camera_at(world, (Vec){0, 0}, 90);
    camera.z = 4;
    g_autofree Picture *picture = picture_new(world, camera, true);
    g_assert_cmpint(number_at(picture, WIDTH / 2, HEIGHT / 2 + 31), ==, 1);
    g_assert_cmpint(number_at(picture, WIDTH / 2, HEIGHT / 2 + 9), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/painter/columns-match-brute-force", test_columns_match_brute_force);
    g_test_add_func("/painter/close-wall-never-vanishes", test_close_wall_never_vanishes);
    g_test_add_func("/painter/eye-on-a-splitting-line", test_eye_on_a_splitting_line);
    g_test_add_func("/painter/cuts-leave-no-seam", test_cuts_leave_no_seam);
    g_test_add_func("/painter/only-what-shows-is-painted", test_only_what_shows_is_painted);
    g_test_add_func("/painter/far-walls-show-from-above", test_far_walls_show_from_above);
    return g_test_run();
}
