#include "support.h"

#include "dedale/level/generate.h"

static void assert_matches(const Level *level, const GArray *model)
{
    g_assert_cmpint(level->wall_count, ==, model->len);
    int seen = 0;
    for (WallCursor at = level_walls(level); wall_cursor_next(&at); seen++) {
        const Wall *expected = &g_array_index(model, Wall, seen);
        g_assert_cmpint(at.index, ==, seen);
        g_assert_true(segment_equal(&at.wall->segment, &expected->segment));
        g_assert_true(level_wall(level, seen) == at.wall &&
                      level_find(level, expected->id) == at.wall);
    }
    g_assert_cmpint(seen, ==, model->len);
}

static void edit_at_random(Level *level, GArray *model, Random *random)
{
    Wall wall = {.segment = {{0, 0}, {1 + random_below(random, 1000), 5}},
                 .colour = COLOUR(0x123456U)};
    int place = random_below(random, (int)model->len), action = random_below(random, 3);
    int run = random_below(random, 400);
    if (action == 0 || model->len == 0) {
        for (int i = 0; i < run; i++) {
            wall.id = level_add_wall(level, wall.segment, wall.colour);
            g_array_append_val(model, wall);
        }
    } else if (action == 1) {
        wall.id = g_array_index(model, Wall, place).id;
        level_set_wall(level, g_array_index(model, Wall, place) = wall);
    } else {
        WallId ids[400] = {0};
        run = MIN(run, (int)model->len - place);
        for (int i = 0; i < run; i++)
            ids[i] = g_array_index(model, Wall, place + i).id;
        level_remove_walls(level, ids, run);
        g_array_remove_range(model, (guint)place, (guint)run);
        g_assert_true(run == 0 || !level_find(level, ids[0]));
    }
}

/* Every snapshot must still match a plain array after all the later edits. */
static void test_snapshots(void)
{
    enum { STEPS = 200 };
    Random random = {2};
    Level *levels[STEPS] = {level_new()};
    GArray *models[STEPS] = {g_array_new(FALSE, FALSE, sizeof(Wall))};
    for (int i = 1; i < STEPS; i++) {
        levels[i] = level_copy(levels[i - 1]);
        models[i] = g_array_copy(models[i - 1]);
        edit_at_random(levels[i], models[i], &random);
    }
    for (int i = 0; i < STEPS; i++) {
        assert_matches(levels[i], models[i]);
        level_unref(levels[i]);
        g_array_unref(models[i]);
    }
}

static void test_scale_follows_size(void)
{
    g_autoptr(Level) small = polygon_new(8, 3), large = polygon_new(8, 3000);
    LevelScale a = level_scale(small), b = level_scale(large);
    g_assert_cmpfloat(a.height, ==, 2);
    g_assert_cmpfloat_with_epsilon(b.height / a.height, 1000, 1e-6);
    g_assert_cmpfloat_with_epsilon(b.radius / a.radius, 1000, 1e-6);
    g_assert_cmpfloat_with_epsilon(b.speed / a.speed, 1000, 1e-6);
    g_assert_cmpint(b.grid, ==, 1000 * a.grid);
}

static void test_body_fits_between_tall_walls(void)
{
    g_autoptr(Level) level = level_from_text("height 100\n0 0 50 0\n0 1 50 1\n");
    g_assert_cmpfloat(level_scale(level).height, ==, 100);
    g_assert_cmpfloat(level_scale(level).radius, <, 0.25);
}

static Level *generated(GenerateKind kind, int walls, uint64_t seed, double braid)
{
    return generate_level((GenerateOptions){kind, walls, seed, braid});
}

static bool same_walls(const Level *a, const Level *b)
{
    g_autofree Segment *one = level_segments(a), *other = level_segments(b);
    return a->wall_count == b->wall_count &&
           memcmp(one, other, sizeof *one * (size_t)a->wall_count) == 0;
}

static void assert_no_crossing(const Level *level)
{
    for (int i = 0; i < level->wall_count; i++) {
        const Segment *a = &level_wall(level, i)->segment;
        g_assert_false(point_equal(a->a, a->b));
        for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
            const Segment *b = &at.wall->segment;
            g_assert_false(segment_side(a, b->a) * segment_side(a, b->b) < 0 &&
                           segment_side(b, a->a) * segment_side(b, a->b) < 0);
        }
    }
}

static void test_generators(void)
{
    for (GenerateKind kind = 0; kind < GENERATE_KIND_COUNT; kind++) {
        g_autoptr(Level) level = generated(kind, 700, 1, 0), again = generated(kind, 700, 1, 0);
        g_autoptr(Level) other = generated(kind, 700, 2, 0), least = generated(kind, 3, 1, 0);
        g_assert_true(level->wall_count <= 700 && level->wall_count > 580 &&
                      least->wall_count >= 3);
        g_assert_true(same_walls(level, again));
        g_assert_true(same_walls(level, other) == (kind == GENERATE_POLYGON));
        assert_no_crossing(level);
    }
}

static int find_root(const int *parents, GHashTable *corners, Point corner)
{
    char *key = g_strdup_printf("%s %s", coord_text(corner.x).text, coord_text(corner.y).text);
    int index = GPOINTER_TO_INT(g_hash_table_lookup(corners, key));
    index = index ? index : (int)g_hash_table_size(corners) + 1;
    g_hash_table_insert(corners, key, GINT_TO_POINTER(index));
    while (parents[index])
        index = parents[index];
    return index;
}

/* By Euler's formula, each wall that closes a loop encloses one more space. */
static int count_spaces(const Level *level, int *clumps)
{
    g_autoptr(GHashTable) corners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree int *parents = g_new0(int, 2 * (guint)level->wall_count + 1);
    int loops = 0;
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        int a = find_root(parents, corners, at.wall->segment.a),
            b = find_root(parents, corners, at.wall->segment.b);
        loops += a == b;
        parents[a] = a == b ? 0 : b;
    }
    *clumps = (int)g_hash_table_size(corners) - level->wall_count + loops;
    return loops;
}

/* One space, so that all can be reached; and one clump of walls, so that there is no way round. */
static void test_mazes_are_perfect(void)
{
    for (GenerateKind kind = GENERATE_MAZE; kind <= GENERATE_CIRCULAR; kind++) {
        int clumps;
        g_autoptr(Level) level = generated(kind, 900, 3, 0), braided = generated(kind, 900, 3, 1);
        g_assert_cmpint(count_spaces(level, &clumps), ==, 1);
        g_assert_cmpint(clumps, ==, 1);
        g_assert_cmpint(count_spaces(braided, &clumps), ==, 1);
        g_assert_true(clumps > 5 || kind == GENERATE_ROOMS);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/level/snapshots", test_snapshots);
    g_test_add_func("/scale/follows-size", test_scale_follows_size);
    g_test_add_func("/scale/body-fits-between-tall-walls", test_body_fits_between_tall_walls);
    g_test_add_func("/generate/seeded-sized-and-uncrossed", test_generators);
    g_test_add_func("/generate/mazes-are-perfect", test_mazes_are_perfect);
    return g_test_run();
}
