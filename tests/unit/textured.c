#include "reference.h"
#include "support.h"

#include "dedale/level/generate.h"
#include "dedale/render/view.h"

/* Neither is a multiple of a tile. The frame has a border, which must stay as it is. */
enum { WIDTH = 203, HEIGHT = 122, STRIDE = WIDTH + 3, UNTOUCHED = 0x5a };

typedef struct {
    uint32_t pixels[HEIGHT + 1][STRIDE];
} Picture;

static Picture *picture_new(const World *world, const Sight *sight, Finish finish)
{
    Picture *picture = memset(g_new(Picture, 1), UNTOUCHED, sizeof(Picture));
    textured_draw((Frame){&picture->pixels[0][0], STRIDE}, world, sight, finish);
    for (int i = 0; i < (HEIGHT + 1) * STRIDE; i++) {
        uint32_t *pixel = &picture->pixels[i / STRIDE][i % STRIDE];
        g_assert_true((i / STRIDE < HEIGHT && i % STRIDE < WIDTH) ||
                      *pixel == UNTOUCHED * 0x01010101U);
        *pixel &= 0xffffff;
    }
    return picture;
}

static const char *pick(Random *random, const char *const *choices, int count)
{
    return choices[random_below(random, count)];
}

static World *random_world(Random *random)
{
    static const char *const walls[] = {
        "",           "texture=glass", "texture=bars", "front=lava back=hedge",
        "colour=red", "texture=clouds"};
    static const char *const roofs[] = {"", "ceiling texture=planks", "ceiling colour=pink",
                                        "fog distance=3 colour=green"};
    static const char *const floors[] = {"", "floor texture=water", "floor texture=clouds",
                                         "image flagstone width=9 height=0.7"};
    static const char *const sprites[] = {"robot", "brazier", "glass"};
    g_autoptr(GString) text = g_string_new("height 2\n");
    g_string_append_printf(text, "%s\n", pick(random, roofs, G_N_ELEMENTS(roofs)));
    g_string_append_printf(text, "%s\n", pick(random, floors, G_N_ELEMENTS(floors)));
    for (int i = 0; i < 24; i++) {
        g_string_append(text, i < 16 ? "" : "sprite ");
        for (int k = 0; k < (i < 16 ? 4 : 2); k++)
            g_string_append_printf(text, "%s ", text_number(random_between(random, -7, 7), 4).text);
        if (i < 16)
            g_string_append_printf(text, "%s\n", pick(random, walls, G_N_ELEMENTS(walls)));
        else
            g_string_append_printf(text, "texture=%s heading=%d height=%d lift=-0.2\n",
                                   pick(random, sprites, G_N_ELEMENTS(sprites)), 50 * i, 1 + i % 3);
    }
    return world_from_text(text->str, BSP_RANDOM);
}

static Camera random_camera(Random *random, Box box, double top)
{
    Vec at = point_to_vec(point_from_vec(random_in_box(random, box)));
    return (Camera){.pose = {at, random_between(random, 0, 360)},
                    .z = random_between(random, 0.05, 1.3) * top,
                    .fov = random_between(random, 20, 140),
                    .width = WIDTH,
                    .height = HEIGHT};
}

static int count_unlike_reference(const Picture *picture, const World *world, const Camera *camera,
                                  double seconds)
{
    int count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            Rgb a = reference_pixel(world, camera, seconds, x, y),
                b = colour_to_rgb(picture->pixels[y][x]);
            count += MAX(MAX(fabs(a.red - b.red), fabs(a.green - b.green)), fabs(a.blue - b.blue)) >
                     5 / 255.0;
        }
    }
    return count;
}

static void test_every_kernel_matches_the_reference(void)
{
    g_autoptr(Team) two = team_new(2), five = team_new(5);
    Team *const teams[] = {NULL, two, five};
    for (uint64_t seed = 0; seed < 24; seed++) {
        Random random = {seed};
        g_autoptr(World) world = random_world(&random);
        g_autoptr(Grid) grid = seed % 2 ? grid_new(world) : NULL;
        Camera camera = random_camera(&random, box_around((Vec){0, 0}, 8), 2);
        camera.pitch = random_between(&random, -20, 20);
        double seconds = random_between(&random, 0, 9);
        g_autoptr(Sight) sight =
            sight_new_with(world, camera, (SightOptions){.seconds = seconds, .grid = grid});
        Finish finish = {0};
        g_autofree Picture *first = picture_new(world, sight, finish);
        /* Fixed point may put a pixel on the other side of the edge between two texels. */
        g_assert_cmpint(count_unlike_reference(first, world, &camera, seconds), <,
                        WIDTH * HEIGHT / 500);
        for (finish.isa = ISA_BASELINE; finish.isa <= isa_choose(); finish.isa++) {
            for (size_t i = 0; i < G_N_ELEMENTS(teams); i++) {
                finish.team = teams[i];
                g_autofree Picture *other = picture_new(world, sight, finish);
                g_assert_true(memcmp(first, other, sizeof(Picture)) == 0);
            }
        }
    }
}

static void test_solids_cover_each_pixel_once(void)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        g_autoptr(World) world = random_world(&random);
        Camera camera = random_camera(&random, box_around((Vec){0, 0}, 8), seed % 4 ? 2 : -2);
        g_autoptr(Sight) sight = sight_new(world, camera);
        g_autofree Picture *times = g_new0(Picture, 1);
        for (guint i = 0; i < sight->solids->len * STRIP; i++) {
            const Sheet *sheet = sheet_at(sight->solids, i / STRIP);
            for (int y = sheet->spans.top[i % STRIP]; y < sheet->spans.bottom[i % STRIP]; y++)
                times->pixels[y][sheet->strip * STRIP + (int)(i % STRIP)]++;
        }
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            g_assert_cmpuint(times->pixels[i / WIDTH][i % WIDTH], ==, 1);
    }
}

static void check_modes_agree(const World *world, const Grid *grid, Camera camera)
{
    uint32_t horizons[VIEW_MODE_COUNT][WIDTH];
    camera.z = world_eye_height(world);
    for (ViewMode mode = 0; mode < VIEW_MODE_COUNT; mode++) {
        g_autoptr(Sight) sight = sight_new_with(
            world, camera, (SightOptions){.grid = mode == VIEW_RAYCAST ? grid : NULL});
        g_autoptr(cairo_surface_t) surface = view_surface_new(WIDTH, HEIGHT);
        g_autoptr(cairo_t) cr = cairo_create(surface);
        view_draw_numbers(cr, world, sight, mode);
        cairo_surface_flush(surface);
        memcpy(horizons[mode],
               cairo_image_surface_get_data(surface) +
                   HEIGHT / 2 * cairo_image_surface_get_stride(surface),
               sizeof horizons[mode]);
        for (int x = 0; x < WIDTH; x++)
            g_assert_cmpuint(horizons[mode][x] & 0xffffff, ==,
                             horizons[VIEW_PAINTER][x] & 0xffffff);
    }
}

static void test_modes_agree_on_tangles(void)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        g_autoptr(Level) level =
            tangle_new((TangleKind)(seed % TANGLE_VAST), 1 + (int)seed / 2, seed);
        g_autoptr(World) world =
            world_from_level(level, (BspHeuristic)(seed / 8 % 2 ? BSP_SMALL : BSP_RANDOM));
        g_autoptr(Grid) grid = grid_new(world);
        for (int view = 0; view < 4; view++)
            check_modes_agree(
                world, grid, random_camera(&random, box_grow(level_bounds(level), view * view), 1));
    }
}

/* Rays here go along the grid's lines, along walls, and exactly through corners. */
static void test_modes_agree_in_a_regular_maze(void)
{
    g_autoptr(Level) level = generate_level((GenerateOptions){GENERATE_MAZE, 60, 1, 1});
    g_autoptr(World) world = world_from_level(level, BSP_SMALL);
    g_autoptr(Grid) grid = grid_new(world);
    for (int i = 0; i < 12 * 12 * 8; i++) {
        Pose pose = {{i % 12 * 0.5 - 1, floor(i % 144 / 12.0) * 0.5 - 1}, floor(i / 144.0) * 45};
        check_modes_agree(world, grid, camera_standing(world, pose, WIDTH, HEIGHT));
    }
}

/* Without mipmaps a step of a hair would change far pixels from dark to light. */
static void test_distance_does_not_shimmer(void)
{
    g_autoptr(World) world =
        world_from_text("height 1\nfog distance=9999\n0 -1 0 900\n", BSP_SMALL);
    Camera camera = camera_standing(world, (Pose){{0.5, 0}, 90}, WIDTH, HEIGHT);
    g_autoptr(Sight) sight = sight_new(world, camera);
    camera.pose.at.y += 0.02;
    g_autoptr(Sight) moved = sight_new(world, camera);
    g_autofree Picture *a = picture_new(world, sight, (Finish){0}),
                       *b = picture_new(world, moved, (Finish){0});
    int change = 0;
    for (int i = 0; i < 100; i++) {
        int x = WIDTH / 2 - 5 + i % 10, y = HEIGHT / 2 - 5 + i / 10;
        change += abs((int)(a->pixels[y][x] >> 8 & 255) - (int)(b->pixels[y][x] >> 8 & 255));
    }
    g_assert_cmpint(change, <, 100);
}

static void test_only_animation_in_sight_needs_frames(void)
{
    g_autoptr(World) world =
        world_from_text("height 1\nimage lava rate=3\n-1 1 1 1 texture=lava\n-9 -1 9 -1\nsprite 0 "
                        "-2 texture=brazier\n",
                        BSP_SMALL);
    g_autoptr(Sight) north =
        sight_new(world, camera_standing(world, (Pose){{0, 0}, 90}, WIDTH, HEIGHT));
    g_autoptr(Sight) south =
        sight_new(world, camera_standing(world, (Pose){{0, 0}, 270}, WIDTH, HEIGHT));
    g_assert_cmpfloat(textured_frame_rate(world, north, false), ==, 3);
    g_assert_cmpfloat(textured_frame_rate(world, north, true), ==, 0);
    g_assert_cmpfloat(textured_frame_rate(world, south, false), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/textured/every-kernel-matches-the-reference",
                    test_every_kernel_matches_the_reference);
    g_test_add_func("/textured/solids-cover-each-pixel-once", test_solids_cover_each_pixel_once);
    g_test_add_func("/textured/modes-agree-on-tangles", test_modes_agree_on_tangles);
    g_test_add_func("/textured/modes-agree-in-a-regular-maze", test_modes_agree_in_a_regular_maze);
    g_test_add_func("/textured/distance-does-not-shimmer", test_distance_does_not_shimmer);
    g_test_add_func("/textured/only-animation-in-sight-needs-frames",
                    test_only_animation_in_sight_needs_frames);
    return g_test_run();
}
