#include "support.h"

#include "dedale/analysis/problems.h"
#include "dedale/formats/formats.h"

static const LevelScale SCALE = {.radius = 0.4};

static void assert_problems(const Level *level, const char *expected)
{
    g_autoptr(GArray) problems = problems_find(level, SCALE, NULL, NULL);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++) {
        g_autofree char *text = problem_describe(&g_array_index(problems, Problem, i), level);
        g_string_append_printf(found, "%s; ", text);
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void repair_all(Level *level)
{
    g_autoptr(GArray) problems = problems_find(level, SCALE, NULL, NULL);
    problems_repair(level, (const void *)problems->data, (int)problems->len);
}

static void test_each_kind_and_its_repair(void)
{
    g_autoptr(Level) level =
        level_from_text("0 0 9 3\n7 -4 7 2.3\n9.02 3 12 3\n20 0 24 0\n24 0 20 0\n22 0 30 0\n"
                        "20 5 24 5\n22 5 30 5 red\n26 0 26 5\nstart 26.1 2 0\n");
    assert_problems(
        level, "the start is inside wall 9; wall 2 just misses wall 1; wall 3 just misses wall 1; "
               "wall 6 overlaps wall 4; wall 8 overlaps wall 7; wall 5 duplicates wall 4; ");
    level->has_start = false;
    repair_all(level);
    assert_problems(level, "wall 7 overlaps wall 6; ");
    g_autoptr(GString) text = formats_maze_text(level, "-");
    g_assert_true(g_str_has_prefix(
        text->str, "maze 1\n0 0 7 2.333333\n7 -4 7 2.333333\n9 3 12 3\n20 0 24 0\n24 0 30 0\n"));
    g_assert_true(g_str_has_suffix(text->str, "\n7 2.333333 9 3\n"));
}

/* A double wall, a wedge, a stub, and a wall that would have to let go of another. */
static void test_unclear_gaps_are_left_alone(void)
{
    const char *texts[] = {"0 0 10 0\n0 0.05 10 0.05\n", "0 0 10 0\n0 0 5 0.08\n",
                           "0 0 10 0\n0 0 0.08 0.005\n",
                           "0 0 10 0\n0 0 0 1\n10 0 10 -1\n10.05 0.05 10.05 5\n10.05 2 15 2\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Level) level = level_from_text(texts[i]);
        g_autoptr(GArray) problems = problems_find(level, SCALE, NULL, NULL);
        g_assert_cmpuint(problems->len, ==, i == 0 ? 2 : 1);
        g_assert_false(g_array_index(problems, Problem, 0).repairable);
    }
}

static bool share_a_stretch(const Segment *a, const Segment *b)
{
    if (segment_side(a, b->a) != SIDE_ON || segment_side(a, b->b) != SIDE_ON)
        return false;
    Vec along = segment_vector(a), origin = point_to_vec(a->a);
    double from = vec_dot(along, vec_sub(point_to_vec(b->a), origin)),
           to = vec_dot(along, vec_sub(point_to_vec(b->b), origin));
    return MAX(from, to) > 0 && MIN(from, to) < vec_dot(along, along);
}

static int count_overlapping_pairs(const Level *level)
{
    int pairs = 0;
    for (int i = 0; i < level->wall_count; i++) {
        for (int j = 0; j < i; j++)
            pairs +=
                share_a_stretch(&level_wall(level, i)->segment, &level_wall(level, j)->segment);
    }
    return pairs;
}

static void assert_covered(const Level *walls, const Level *by)
{
    for (WallCursor at = level_walls(walls); wall_cursor_next(&at);) {
        for (int i = 0; i <= 16; i++)
            g_assert_cmpfloat(
                distance_to_walls(by, vec_step(point_to_vec(at.wall->segment.a),
                                               segment_vector(&at.wall->segment), i / 16.0)),
                <, 1e-9);
    }
}

static void test_repair_removes_overlaps_and_nothing_else(void)
{
    int pairs = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        g_autoptr(Level) level = tangle_new(TANGLE_LATTICE, 150, seed),
                         repaired = level_copy(level);
        g_autoptr(GArray) problems = problems_find(level, (LevelScale){.radius = 1e-3}, NULL, NULL);
        pairs += count_overlapping_pairs(level);
        problems_repair(repaired, (const void *)problems->data, (int)problems->len);
        g_assert_cmpint(count_overlapping_pairs(repaired), ==, 0);
        assert_covered(level, repaired);
        assert_covered(repaired, level);
    }
    g_assert_cmpint(pairs, >, 100);
}

static bool is_near_miss(const Level *level, const Wall *wall, Point end)
{
    g_autoptr(Level) others = level_copy(level);
    level_remove_walls(others, &wall->id, 1);
    double distance = distance_to_walls(others, point_to_vec(end));
    return distance < SCALE.radius / 4 &&
           distance < vec_length(segment_vector(&wall->segment)) / 10;
}

static void test_gaps_match_brute_force(void)
{
    g_autoptr(Level) level = tangle_new(TANGLE_SCATTERED, 120, 9);
    g_autoptr(GArray) problems = problems_find(level, SCALE, NULL, NULL);
    g_assert_cmpuint(problems->len, >, 20);
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        for (int end = 0; end < 2; end++) {
            Point point = end ? at.wall->segment.b : at.wall->segment.a;
            bool found = false, closed_on = false;
            for (guint i = 0; i < problems->len; i++) {
                found |= point_equal(g_array_index(problems, Problem, i).at, point);
                closed_on |= point_equal(g_array_index(problems, Problem, i).to, point);
            }
            g_assert_true(is_near_miss(level, at.wall, point) ? found || closed_on : !found);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/problems/each-kind-and-its-repair", test_each_kind_and_its_repair);
    g_test_add_func("/problems/repair-removes-overlaps-and-nothing-else",
                    test_repair_removes_overlaps_and_nothing_else);
    g_test_add_func("/problems/gaps-match-brute-force", test_gaps_match_brute_force);
    g_test_add_func("/problems/unclear-gaps-are-left-alone", test_unclear_gaps_are_left_alone);
    return g_test_run();
}
