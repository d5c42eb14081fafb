#include "solid.h"
#include "support.h"

#include "dedale/bsp/portals.h"
#include "dedale/formats/formats.h"
#include "dedale/game/game.h"
#include "dedale/render/view.h"

enum { WIDTH = 100, HEIGHT = 64 };

static void append_numbers(GString *text, Random *random, int count)
{
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, " %s", text_number(random_between(random, -8, 8), 3).text);
}

static void append_property(GString *text, const char *key, double value)
{
    g_string_append_printf(text, " %s=%s", key, text_number(value, 3).text);
}

/* Regions of three to five corners, which may cross themselves. Slab k keeps to a layer of its own.
 */
static Level *random_level(Random *random, bool roofed)
{
    g_autoptr(GString) text =
        g_string_new(roofed ? "height 4\nceiling texture=planks" : "height 4");
    for (int i = 0; i < 9; i++) {
        bool is_slab = i % 3 == 1;
        double rise = random_below(random, 2) * random_between(random, -0.2, 0.2);
        g_string_append(text, is_slab ? "\nslab" : (i == 5 ? "\nhole" : "\nregion"));
        append_numbers(text, random, 2 * (3 + random_below(random, 3)));
        append_property(text, "floor",
                        is_slab ? 1.4 + 0.22 * i : random_between(random, -0.7, 0.7));
        append_property(text, "ceiling",
                        is_slab ? 1.2 + 0.22 * i : random_between(random, 3.5, 4) + roofed * 0.5);
        append_property(text, "rise", rise);
        append_property(text, "ceiling-rise", rise * (roofed || is_slab));
        append_property(text, "towards", random_between(random, 0, 360));
    }
    for (int i = 0; i < 6; i++) {
        g_string_append_c(text, '\n');
        append_numbers(text, random, 4);
        if (i % 2 || !roofed)
            append_property(text, "top", random_between(random, 1, 3.4));
        if (i % 3 == 1)
            append_property(text, "bottom", random_between(random, 0, 0.9));
    }
    return level_from_text(text->str);
}

static Shot shot_through(const Camera *camera, int x, int y)
{
    double focal_length = camera_focal_length(camera);
    Vec ahead = vec_from_heading(camera->pose.heading), way = camera_ray(camera, x + 0.5);
    if (!camera->tilts)
        return (Shot){camera->pose.at, way, camera->z,
                      (camera_horizon(camera) - y - 0.5) / focal_length};
    double up = (HEIGHT / 2.0 - y - 0.5) / focal_length, pitch = camera->pitch * G_PI / 180;
    return (Shot){camera->pose.at, vec_step(way, ahead, cos(pitch) - up * sin(pitch) - 1),
                  camera->z, sin(pitch) + up * cos(pitch)};
}

static bool pick_agrees(const Sight *sight, Pick pick, Shot shot, Impact impact)
{
    const World *world = sight->stage.world;
    if (isinf(impact.distance) || (impact.is_flat && impact.distance > 100))
        return pick.fragment == BSP_NONE;
    Vec at = vec_step(shot.origin, shot.way, impact.distance);
    if (impact.is_flat)
        return pick.flat != BSP_NONE && vec_distance(pick.at, at) < 1e-6;
    return pick.fragment != BSP_NONE && world_wall_number(world, pick.fragment) == impact.wall &&
           vec_distance(
               segment_nearest(&world->segments[world->tree->fragments[pick.fragment].segment], at),
               at) < 1e-6;
}

/* The wall in every pixel of the picture; and the very point that is picked, in one of `every`. */
static int count_wrong_pixels(const World *world, Camera camera, ViewMode mode, int every)
{
    g_autoptr(Sight) sight = sight_new(world, camera);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    view_draw_numbers(cr, world, sight, mode);
    cairo_surface_flush(surface);
    const uint32_t *numbers = (const void *)cairo_image_surface_get_data(surface);
    int wrong = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        Shot shot = shot_through(&camera, i % WIDTH, i / WIDTH);
        Impact impact = solid_shoot(world->level, shot);
        wrong += (int)(numbers[i] & 0xffffff) != impact.wall ||
                 (i % every == 0 &&
                  !pick_agrees(sight, painter_pick(sight, i % WIDTH, i / WIDTH), shot, impact));
    }
    return wrong;
}

static Camera camera_in_air(Random *random, const Level *level)
{
    Camera camera = {.fov = random_between(random, 50, 120),
                     .width = WIDTH,
                     .height = HEIGHT,
                     .pitch = random_between(random, -35, 35)};
    do {
        camera.pose =
            (Pose){point_to_vec(point_from_vec(random_in_box(random, box_around((Vec){0, 0}, 6)))),
                   random_between(random, 0, 360)};
        camera.z = random_between(random, 0, 3.3);
    } while (solid_holds(level, camera.pose.at, camera.z));
    return camera;
}

/* A pixel's centre may fall within rounding of an edge, and Cairo rounds to 1/256. */
static void test_renderers_match_a_ray_for_each_pixel(void)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        g_autoptr(Level) level = random_level(&random, seed % 2);
        g_autoptr(World) world =
            world_from_level(level, (BspHeuristic)(seed % 3 ? BSP_RANDOM : BSP_BALANCED));
        Camera camera = camera_in_air(&random, level);
        g_assert_cmpint(count_wrong_pixels(world, camera, VIEW_TEXTURED, 1), <=, 2);
        g_assert_cmpint(count_wrong_pixels(world, camera, VIEW_PAINTER, WIDTH * HEIGHT), <=, 6);
        camera.tilts = true;
        camera.pitch *= 2.5;
        g_assert_cmpint(count_wrong_pixels(world, camera, VIEW_PAINTER, 97), <=, 6);
    }
}

/* A sloped floor's texture, against the same floor's points. Each texel of it says where it is. */
static void test_slopes_are_textured_in_perspective(void)
{
    const char *path = scratch_path("ruler.png");
    g_autoptr(GdkPixbuf) ruler = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 256, 256);
    for (int i = 0; i < 256 * 256; i++)
        memcpy(gdk_pixbuf_get_pixels(ruler) + 3 * i, (guint8[]){(guint8)i, (guint8)(i / 256), 0},
               3);
    g_assert_true(gdk_pixbuf_save(ruler, path, "png", NULL, NULL));
    g_autofree char *text = g_strdup_printf("height 8\nfog distance=9999\nregion 0 0 8 0 8 8 0 8 "
                                            "floor=0 rise=3 towards=30 floor-texture=%s\n",
                                            path);
    g_autoptr(World) world = world_from_text(text, BSP_SMALL);
    Camera camera = {{{1, 1}, 70}, 3, 60, 10 * WIDTH, HEIGHT, -20, false};
    g_autoptr(Sight) sight = sight_new(world, camera);
    g_autofree uint32_t *pixels = g_new(uint32_t, 10 * WIDTH * HEIGHT);
    for (Isa isa = ISA_BASELINE; isa <= isa_choose(); isa++) {
        textured_draw((Frame){pixels, 10 * WIDTH}, world, sight, (Finish){.isa = isa});
        int on_slope = 0;
        for (int i = 0; i < 10 * WIDTH * HEIGHT; i++) {
            Vec at = sight_pick(sight, i % (10 * WIDTH), i / (10 * WIDTH)).at;
            if (!box_contains(box_around((Vec){4, 4}, 3.9), at))
                continue;
            Vec shown = {pixels[i] >> 16 & 255, 256 - (pixels[i] >> 8 & 255)};
            g_assert_cmpfloat(vec_distance(shown, vec_scale(at, 32)), <, 4);
            on_slope++;
        }
        g_assert_cmpint(on_slope, >, 5 * WIDTH * HEIGHT);
    }
}

/* Each region is a triangle of a tangle, so many are slivers a millionth wide. */
static Level *tangled_regions(TangleKind kind, uint64_t seed)
{
    Level *level = tangle_new(kind, 14, seed);
    for (int i = 0; i < 7; i++) {
        Segment a = level_wall(level, i)->segment;
        Point third = i % 2 ? point_clamp(point_add(a.b, (Point){1, 1}))
                            : level_wall(level, i + 7)->segment.a;
        g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Segment));
        edges_add_ring(edges, (Point[]){a.a, a.b, third}, 3);
        level_add_region(level, (Region){.edges = edges, .floor.z = {true, (i + 1) * COORD_UNIT}});
    }
    return level;
}

static int last_region_at(const Level *level, Point point, bool *on_a_line)
{
    int last = 0;
    for (int i = 0; i < level_region_count(level); i++) {
        last = region_contains(level_region(level, i), point) ? i + 1 : last;
        for (guint k = 0; k < level_region(level, i)->edges->len; k++)
            *on_a_line |= segment_side(region_edge(level_region(level, i), k), point) == SIDE_ON;
    }
    return last;
}

static void test_thin_cells_get_their_regions_exactly(void)
{
    for (uint64_t seed = 0; seed < 150; seed++) {
        Random random = {seed};
        g_autoptr(Level) level = tangled_regions((TangleKind)(seed % TANGLE_KINDS), seed);
        g_autoptr(World) world =
            world_from_level(level, (BspHeuristic)(seed / 7 % 2 ? BSP_RANDOM : BSP_BALANCED));
        for (int i = 0; i < 400; i++) {
            const BspFragment *fragment =
                &world->tree->fragments[random_below(&random, world->tree->fragment_count)];
            Point point =
                point_add(point_from_vec(vec_mix(fragment->from, fragment->to,
                                                 i % 2 ? 0 : random_between(&random, 0, 1))),
                          (Point){random_below(&random, 5) - 2, random_below(&random, 5) - 2});
            bool on_a_line = false;
            int expected = last_region_at(level, point, &on_a_line);
            const Space *space = world_top_space(world, world_stack_at(world, point));
            g_assert_true(on_a_line || world_flat(world, space->floor.flat)->plane.z == expected);
        }
    }
}

static void test_relief_survives_saving(void)
{
    static const char text[] =
        "maze 1\nstart 1 1 0 lift=2.5\noutside solid\n"
        "# a ring\nregion 0 0  9 0  9 9 / 5 1  8 1  8 4 floor=0 rise=1 towards=90 light=0.5 "
        "glow=pulse\n"
        "slab 0 0  1 0  1 1 floor=2 ceiling=1.5 texture=metal\nhole 0 0  1 0  1 1\n"
        "region 0 0  1 0  1 1 roof=open moves=lift travel=-2  # down\n"
        "0 0 1 0 bottom=0 top=0.5 kind=door\n0 1 1 1 kind=trim front-lower=mossy back-shift=3\n";
    g_autoptr(Level) level = level_from_text(text);
    g_autoptr(GString) saved = formats_maze_text(level, "-");
    g_assert_cmpstr(saved->str, ==, text);
}

/* From (0, 0), eastwards. Returns the walker's feet as x and z. */
static Vec walk_east(const char *level, GameCommand command, int ticks)
{
    g_autofree char *text = g_strconcat("height 2\nstart 0 0 0\n", level, NULL);
    g_autoptr(World) world = world_from_text(text, BSP_SMALL);
    g_auto(GameState) state = game_stroll(world, walker_at_start(world));
    command.forward = 1;
    for (int tick = 0; tick < ticks; tick++)
        game_tick(&state, world, &command);
    return (Vec){state.players->walker.body.at.x, state.players->walker.body.z};
}

static void test_steps_jumps_and_head_room(void)
{
    static const struct {
        const char *level;
        GameCommand command;
        double floor; /* where it ends up; or NAN if it is stopped */
    } cases[] = {
        {"region 2 -9 99 -9 99 9 2 9 floor=0.5", {.run = false}, 0.5},
        {"region 2 -9 99 -9 99 9 2 9 floor=0.7", {.run = false}, NAN},
        {"region 2 -9 99 -9 99 9 2 9 floor=-9", {.run = false}, -9},
        {"region 2 -9 4 -9 4 9 2 9 floor=0 rise=2\nslab 4 -9 99 -9 99 9 4 9 floor=2",
         {.run = false},
         2},
        {"slab 2 -9 99 -9 99 9 2 9 floor=2 ceiling=1.5", {.run = false}, 0},
        {"slab 2 -9 99 -9 99 9 2 9 floor=2 ceiling=1", {.run = false}, NAN},
        {"slab 2 -9 99 -9 99 9 2 9 floor=2 ceiling=1", {.crouch = true}, 0},
        {"2 -9 2 9 top=0.8", {.run = false}, NAN},
        {"2 -9 2 9 bottom=1.5", {.run = false}, 0},
        {"2 -9 2 9", {.jump = true}, NAN},
        {"2 -9 2 9 kind=curtain", {.run = false}, 0},
        {"2 -9 2 9 kind=door", {.run = false}, 0},
        {"region 2 -9 2.2 -9 2.2 9 2 9 moves=door", {.run = false}, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Vec end = walk_east(cases[i].level, cases[i].command, 240);
        g_assert_true(isnan(cases[i].floor) ? end.x < 2 : end.x > 5 && end.y == cases[i].floor);
    }
    g_assert_cmpfloat(walk_east("2 -9 2 9 top=0.8", (GameCommand){.jump = true}, 240).x, >, 5);
    const char *lidded = "slab -9 -9 99 -9 99 9 -9 9 floor=2.5 ceiling=2.2\n"
                         "region 2 -9 99 -9 99 9 2 9 moves=lift travel=6";
    for (int ticks = 100; ticks < 300; ticks += 10)
        g_assert_cmpfloat(walk_east(lidded, (GameCommand){.run = false}, ticks).y, <, 1);
}

static void test_a_lift_comes_and_carries(void)
{
    const char *level = "region 2 -1 4 -1 4 1 2 1 floor=3 moves=lift travel=-3\nregion 4 -9 99 -9 "
                        "99 9 4 9 floor=3\n";
    Vec end = walk_east(level, (GameCommand){0}, 600);
    g_assert_true(end.x > 5 && end.y == 3);
}

/* Doors and lifts under slabs, beside lintels and on slopes: nobody is ever inside anything. */
static void test_nobody_is_crushed(void)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        g_autoptr(Level) level = random_level(&random, true);
        for (int i = 0; i < level_region_count(level); i += 3) {
            Region region = *level_region(level, i);
            region.moves = i == 3 ? MOVES_DOOR : MOVES_LIFT;
            region.travel = 3 * COORD_UNIT;
            level_set_region(level, region);
        }
        level->height = 0;
        g_autoptr(World) world =
            world_compile(level, (LevelScale){.height = 1.2, .radius = 0.2, .speed = 2},
                          bsp_options_default(), NULL);
        g_auto(GameState) state = game_stroll(world, walker_at_start(world));
        GameCommand command = {0};
        for (int tick = 0; tick < 4000; tick++) {
            Stage stage = machinery_stage(&state.machinery, world, 0);
            const Body *body = &state.players->walker.body;
            bool fitted = body_fits(world, body, body_footing(&stage, body));
            if (tick % 40 == 0)
                command = (GameCommand){.forward = random_below(&random, 4) > 0,
                                        .steer = random_between(&random, -1, 1),
                                        .jump = random_below(&random, 3) == 0,
                                        .crouch = random_below(&random, 4) == 0};
            game_tick(&state, world, &command);
            Footing footing = body_footing(&stage, body);
            g_assert_true(!fitted ||
                          (body_fits(world, body, footing) && body->z > footing.floor - 0.4));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/relief/thin-cells-get-their-regions-exactly",
                    test_thin_cells_get_their_regions_exactly);
    g_test_add_func("/relief/survives-saving", test_relief_survives_saving);
    g_test_add_func("/relief/steps-jumps-and-head-room", test_steps_jumps_and_head_room);
    g_test_add_func("/relief/a-lift-comes-and-carries", test_a_lift_comes_and_carries);
    g_test_add_func("/relief/nobody-is-crushed", test_nobody_is_crushed);
    g_test_add_func("/relief/slopes-are-textured-in-perspective",
                    test_slopes_are_textured_in_perspective);
    g_test_add_func("/relief/renderers-match-a-ray-for-each-pixel",
                    test_renderers_match_a_ray_for_each_pixel);
    return g_test_run();
}
