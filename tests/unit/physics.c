#include "support.h"

#include "dedale/game/game.h"
#include "dedale/physics/body.h"
#include "dedale/physics/ray.h"
#include "dedale/physics/start.h"

static bool crosses_a_wall(const Level *level, Vec from, Vec to)
{
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        double share = vec_ray_meets(from, vec_sub(to, from), point_to_vec(at.wall->segment.a),
                                     point_to_vec(at.wall->segment.b));
        if (share >= 0 && share <= 1)
            return true;
    }
    return false;
}

static World *world_with_body(const char *text, double radius)
{
    World *world = world_from_text(text, BSP_SMALL);
    world->scale.radius = radius;
    return world;
}

static void test_never_through_a_wall(void)
{
    for (int seed = 0; seed < 40; seed++) {
        Random random = {(uint64_t)seed};
        g_autoptr(Level) level =
            tangle_new((TangleKind)(seed % TANGLE_VAST), 4 + seed, (uint64_t)seed);
        g_autoptr(World) world = world_from_level(level, BSP_SMALL);
        Stage stage = stage_at_rest(world);
        g_auto(GameState) state = game_stroll(
            world,
            walker_standing(&stage, (Pose){random_in_box(&random, level_bounds(level)), 0}, 0));
        for (int tick = 0; tick < 600; tick++) {
            Vec before = state.players->walker.body.at;
            bool was_clear = body_is_clear(&stage, state.players->walker.body);
            game_tick(&state, world,
                      &(GameCommand){.forward = 1,
                                     .run = true,
                                     .turn = tick % 25 ? 0 : random_below(&random, 360)});
            g_assert_false(crosses_a_wall(level, before, state.players->walker.body.at));
            g_assert_true(!was_clear || distance_to_walls(level, state.players->walker.body.at) >
                                            world->scale.radius * (1 - 1e-9));
        }
    }
}

static Vec slid(const World *world, Vec from, Vec wish)
{
    Body body = {.at = from};
    body_slide(&(Stage){.world = world}, &body, wish);
    return body.at;
}

/* Pushes for a long while, and asserts that the body comes to rest. */
static Vec push_until_still(const World *world, Vec at, Vec wish)
{
    for (int i = 0; i < 2000; i++)
        at = slid(world, at, wish);
    for (int i = 0; i < 50; i++)
        g_assert_cmpfloat(vec_distance(slid(world, at, wish), at), <, 1e-9);
    return at;
}

static void test_corner_and_wedge(void)
{
    g_autoptr(World) corner = world_with_body("0 0 10 0\n0 0 0 10\n", 0.25);
    g_assert_cmpfloat(
        vec_distance(push_until_still(corner, (Vec){1, 1}, (Vec){-0.2, -0.13}), (Vec){0.25, 0.25}),
        <, 1e-3);

    g_autoptr(World) wedge = world_with_body("0 0 100 0\n0 0 100 3.492077\n", 0.25);
    Vec end = push_until_still(wedge, (Vec){60, 1}, (Vec){-0.2, 0.03});
    g_assert_cmpfloat(vec_distance(end, (Vec){0.25 / tan(G_PI / 180), 0.25}), <, 1e-2);
}

static void test_blocks_that_touch_at_a_corner(void)
{
    g_autoptr(World) world = world_with_body(
        "0 0 1 0\n1 0 1 1\n1 1 0 1\n0 1 0 0\n0 0 -1 0\n-1 0 -1 -1\n-1 -1 0 -1\n0 -1 0 0\n", 0.1);
    Vec end = push_until_still(world, (Vec){0.8, -0.8}, (Vec){-0.3, 0.3});
    g_assert_true(end.x > 0 && end.y < 0);
}

static void test_narrow_gap_and_long_move(void)
{
    g_autoptr(World) world = world_with_body("-5 0 -0.2 0\n0.2 0 5 0\n", 0.25);
    g_assert_cmpfloat(push_until_still(world, (Vec){0.03, -1}, (Vec){0, 0.1}).y, <, 0);
    g_assert_cmpfloat_with_epsilon(slid(world, (Vec){2, -1}, (Vec){0, 1000}).y, -0.25, 1e-3);
}

static void test_no_snag_at_joins(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 300; i++)
        g_string_append_printf(text, "%de-2 %de-2 %de-2 %de-2\n", 4 * i, 3 * i, 4 * i + 4,
                               3 * i + 3);
    g_autoptr(World) world = world_with_body(text->str, 0.25);
    Vec along = {0.8, 0.6}, at = vec_step(along, vec_left(along), 0.2501);
    for (int i = 0; i < 150; i++) {
        Vec to = slid(world, at, vec_step(vec_scale(along, 0.07), vec_left(along), -0.1));
        g_assert_cmpfloat_with_epsilon(vec_dot(vec_sub(to, at), along), 0.07, 1e-6);
        at = to;
    }
}

static void test_start_on_a_wall(void)
{
    const char *texts[] = {"start 5 0 0\n0 0 10 0\n", "start 0 0 0\n0 0 10 0\n0 0 0 10\n",
                           "start 0 0 0\n-5 0 5 0\n0 -5 0 5\n-5 -5 5 5\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(World) world = world_from_text(texts[i], BSP_SMALL);
        Vec at = start_pose(world).at;
        g_assert_cmpfloat(distance_to_walls(world->level, at), >=, world->scale.radius);
        g_assert_cmpfloat(vec_distance(at, point_to_vec(world->level->start)), <,
                          5 * world->scale.radius);
    }
}

static void test_derived_start_is_inside_and_free(void)
{
    for (int power = -2; power <= 6; power += 2) {
        double radius = pow(10, power);
        g_autoptr(Level) level = polygon_new(7, radius);
        g_autoptr(World) world = world_from_level(level, BSP_SMALL);
        Pose start = start_pose(world);
        g_assert_cmpfloat(vec_length(start.at), <, radius);
        g_assert_true(body_is_clear(&(Stage){.world = world}, (Body){.at = start.at}));
    }
}

static void test_rays_match_brute_force(void)
{
    Random random = {5};
    for (TangleKind kind = 0; kind < TANGLE_VAST; kind++) {
        g_autoptr(Level) level = tangle_new(kind, 25, 5);
        g_autoptr(World) world = world_from_level(level, BSP_SMALL);
        for (int i = 0; i < 500; i++) {
            Vec from = random_in_box(&random, level_bounds(level));
            Vec direction = vec_from_heading(random_between(&random, 0, 360));
            RayHit hit = ray_cast(&(Stage){.world = world},
                                  (Ray){from, direction, world_eye_height(world), 0, INFINITY});
            g_assert_false(crosses_a_wall(
                level, from, vec_step(from, direction, MIN(hit.distance, 1e3) - 1e-7)));
            g_assert_true(hit.segment == BSP_NONE ||
                          distance_to_walls(level, vec_step(from, direction, hit.distance)) < 1e-7);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/body/never-through-a-wall", test_never_through_a_wall);
    g_test_add_func("/body/corner-and-wedge", test_corner_and_wedge);
    g_test_add_func("/body/blocks-that-touch-at-a-corner", test_blocks_that_touch_at_a_corner);
    g_test_add_func("/body/narrow-gap-and-long-move", test_narrow_gap_and_long_move);
    g_test_add_func("/body/no-snag-at-joins", test_no_snag_at_joins);
    g_test_add_func("/start/on-a-wall", test_start_on_a_wall);
    g_test_add_func("/start/derived-is-inside-and-free", test_derived_start_is_inside_and_free);
    g_test_add_func("/ray/matches-brute-force", test_rays_match_brute_force);
    return g_test_run();
}
