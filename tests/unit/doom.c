/* Freedoom's maps, if Debian's package of them is installed. */
#include "support.h"

#include "dedale/formats/formats.h"
#include "dedale/game/game.h"
#include "dedale/render/sight.h"

enum { VIEWS = 40, WIDTH = 320, HEIGHT = 200 };

static Reading *read_map(const char *path, const char *map)
{
    g_autoptr(GError) error = NULL;
    Reading *reading = formats_read(path, (ReadOptions){.map = map}, NULL, &error);
    g_assert_no_error(error);
    return reading;
}

/* It may land exactly on an edge, so a hair nearer and further count too. */
static bool lands_on(const World *world, Vec eye, Vec way, int flat)
{
    for (int hairs = -1; hairs <= 1; hairs++) {
        Point at = point_from_vec(vec_step(eye, way, 1 + hairs * 1e-4));
        const Space *space = world_top_space(world, world_stack_at(world, at));
        if (space->floor.flat == flat || space->ceiling.flat == flat)
            return true;
    }
    return false;
}

/* A ray that slips through a crack ends in the sky, or on a flat that is not where it lands. */
static int count_holes(const World *world, const Sight *sight)
{
    int holes = 0;
    for (guint i = 0; i < sight->solids->len * STRIP; i++) {
        const Sheet *sheet = sheet_at(sight->solids, i / STRIP);
        int lane = (int)(i % STRIP), bottom = sheet->spans.bottom[lane];
        if (sheet->kind == SHEET_WALL || sheet->spans.top[lane] >= bottom)
            continue;
        if (sheet->kind == SHEET_SKY) {
            holes += sheet->nearness == 0 && bottom > camera_horizon(&sight->camera);
            continue;
        }
        Vec way = camera_ray(&sight->camera, sheet->strip * STRIP + lane + 0.5001);
        double rise = stage_plane(&sight->stage, sheet->index).z - sight->camera.z;
        double row = floor((sheet->spans.top[lane] + bottom) / 2.0) + 0.5;
        double depth =
            rise * camera_focal_length(&sight->camera) / (camera_horizon(&sight->camera) - row);
        holes += !lands_on(world, sight->camera.pose.at, vec_scale(way, depth), sheet->index);
    }
    return holes;
}

static void check_map(const char *path, const char *map)
{
    g_autoptr(Reading) reading = read_map(path, map);
    g_assert_cmpuint(reading->level->faults->len, ==, 0);
    g_autoptr(World) world = world_from_level(reading->level, BSP_SMALL);
    Stage stage = stage_at_rest(world);
    Random random = {g_str_hash(map)};
    g_assert_true(body_is_clear(&stage, walker_at_start(world).body));
    for (int views = 0; views < VIEWS;) {
        Pose pose = {random_in_box(&random, world->tree->nodes[0].bounds),
                     random_between(&random, 0, 360)};
        if (views % 2)
            pose = (Pose){{round(pose.at.x / 32) * 32, round(pose.at.y / 32) * 32},
                          round(pose.heading / 45) * 45};
        if (!body_is_clear(&stage, body_standing(&stage, pose.at, 0)))
            continue;
        g_autoptr(Sight) sight = sight_new(world, camera_standing(world, pose, WIDTH, HEIGHT));
        int holes = sight->is_cutaway ? 0 : count_holes(world, sight);
        if (holes > 0)
            g_test_fail_printf("%s at %g,%g heading %g has %d holes", map, pose.at.x, pose.at.y,
                               pose.heading, holes);
        views++;
    }
}

static void test_every_map_is_whole(const void *path)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_test_skip("Freedoom is not installed");
        return;
    }
    g_autoptr(Reading) first = read_map(path, NULL);
    g_assert_cmpuint(first->maps->len, >=, 32);
    for (guint i = 0; i < first->maps->len; i++)
        check_map(path, first->maps->pdata[i]);

    const char *copy = scratch_path("copy.maze");
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_assert_true(formats_write(copy, first->level, notes, NULL));
    g_autoptr(Reading) again = read_map(copy, NULL);
    g_assert_cmpuint(again->notes->len + notes->len, ==, 0);
    g_autoptr(GString) before = formats_maze_text(first->level, copy),
                       after = formats_maze_text(again->level, copy);
    g_assert_true(g_string_equal(before, after));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/doom/freedoom-1", "/usr/share/games/doom/freedoom1.wad",
                         test_every_map_is_whole);
    g_test_add_data_func("/doom/freedoom-2", "/usr/share/games/doom/freedoom2.wad",
                         test_every_map_is_whole);
    return g_test_run();
}
