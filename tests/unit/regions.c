#include "hands.h"

#include "dedale/editor/edits.h"
#include "dedale/editor/raising.h"
#include "dedale/editor/regions.h"
#include "dedale/physics/ray.h"

static void check_regions(const Editor *editor, const char *expected)
{
    g_autoptr(GString) text = formats_maze_text(editor_level(editor), "-");
    g_autoptr(GString) found = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "region "))
            g_string_append_printf(found, "%s;", *line + strlen("region "));
    }
    g_assert_cmpstr(found->str, ==, expected);
}

#define ROOM "height 2\nstart 1 1 0\n0 0 8 0\n8 0 8 8\n8 8 0 8\n0 8 0 0\n"

static void test_fill_goes_round_islands_and_past_spurs(void)
{
    g_autoptr(Editor) editor = editor_from_text(ROOM "3 3 5 3\n5 3 4 5\n4 5 3 3\n0 6 2 6\n");
    g_assert_false(regions_fill(editor, point_from_vec((Vec){9, 9}), NULL));
    for (int times = 0; times < 2; times++)
        g_assert_true(regions_fill(editor, point_from_vec((Vec){1, 1}), NULL));
    check_regions(editor, "0 0  8 0  8 8  0 8 / 3 3  5 3  4 5;");

    editor_select_from(editor, 1, false);
    edit_move(editor, (Point){COORD_UNIT, 0}, NULL);
    check_regions(editor, "1 0  9 0  9 8  1 8 / 4 3  6 3  5 5;");
}

/* Wherever the region ends there must be a wall, with no sliver between. */
static void test_fill_leaves_no_crack_at_crossings(void)
{
    int filled = 0;
    for (uint64_t seed = 0; seed < 120; seed++) {
        Random random = {seed};
        g_autoptr(Level) level = tangle_new(seed % 2 ? TANGLE_SCATTERED : TANGLE_TENTHS, 20, seed);
        g_autoptr(Editor) editor = editor_from_level(level);
        Point inside = point_from_vec(random_in_box(&random, level_bounds(level)));
        if (!regions_fill(editor, inside, NULL))
            continue;
        filled++;
        g_assert_true(region_contains(regions_selected(editor), inside));
        editor_settle(editor);
        for (guint i = 0; i < editor->world->borders->len; i++) {
            Border border = world_border(editor->world, (int)i);
            g_assert_true(!border.is_step || world_wall(editor->world, border.fragment));
        }
    }
    g_assert_cmpint(filled, >, 15);
}

static void test_drawing_a_region_and_stairs(void)
{
    g_autoptr(Editor) editor = editor_from_text("height 2\nstart -5 -5 0\n");
    gesture_set_tool(editor, TOOL_REGION);
    const Vec clicks[] = {{3, 0}, {6, 0}, {6, 2}, {3, 2}, {3, 0}, {0, 0}, {0, 2}, {3, 1}};
    for (int i = 0; i < 5; i++)
        hands_click(editor, clicks[i].x, clicks[i].y);
    Region landing = *regions_selected(editor);
    landing.floor.z = maybe_units(2);
    regions_change(editor, landing, "Set Floor");
    editor_settle(editor);
    gesture_set_tool(editor, TOOL_STAIRS);
    gesture_set_sides(editor, 3);
    for (int i = 5; i < 8; i++)
        hands_click(editor, clicks[i].x, clicks[i].y);
    check_regions(editor, "3 0  6 0  6 2  3 2 floor=2;0 0  0 2  1 2  1 0 floor=0.5;1 0  1 2  2 2  "
                          "2 0 floor=1;2 0  2 2  3 2  3 0 floor=1.5;");
    editor_undo(editor);
    check_regions(editor, "3 0  6 0  6 2  3 2 floor=2;");
}

static void test_scrolling_raises_in_one_step(void)
{
    g_autoptr(Editor) editor = editor_from_text(ROOM);
    g_assert_true(raise_picked(editor, sight_pick(editor_sight(editor), 320, 399), 1, NULL));
    int steps = document_step_count(editor->document);
    g_assert_true(raise_again(editor, 2, NULL));
    g_assert_cmpint(document_step_count(editor->document), ==, steps);
    check_regions(editor, "0 0  8 0  8 8  0 8 floor=0.6;");
    editor_settle(editor);
    g_assert_cmpfloat(observer_walker(&editor->observer)->body.z, ==, 0.6);
    g_assert_true(raise_picked(editor, sight_pick(editor_sight(editor), 320, 200), -1, NULL));
    g_assert_cmpint(
        wall_detail(editor_level(editor), level_wall(editor_level(editor), 1))->top.value, ==,
        1800000);
}

static void test_a_new_room_goes_under_what_it_holds(void)
{
    g_autoptr(Editor) editor = editor_from_text(ROOM "# dais\nregion 2 2 4 2 4 4 floor=1\n");
    g_assert_true(regions_fill(editor, point_from_vec((Vec){1, 1}), NULL));
    g_autoptr(GString) text = formats_maze_text(editor_level(editor), "-");
    g_assert_nonnull(strstr(text->str, "region 0 0  8 0  8 8  0 8\n# dais\nregion 2 2"));
    regions_select_at(editor, point_from_vec((Vec){6, 6}));
    g_assert_true(regions_selected(editor) == level_region(editor_level(editor), 0));
    regions_select(editor, level_region(editor_level(editor), 1)->id);
    hands_drag(editor, (Vec){3, 2}, (Vec){4, 3});
    editor_select(editor, (Spot){1, 0}, false);
    edit_split(editor, NULL);
    hands_drag(editor, (Vec){4, 0}, (Vec){4, -2});
    check_regions(editor, "0 0  4 -2  8 0  8 8  0 8;3 3  5 3  5 5 floor=1;");
}

static void test_a_wall_is_raised_from_its_real_top(void)
{
    g_autoptr(Editor) editor = editor_from_text(ROOM "region 0 0 8 0 8 8 0 8 floor=3 ceiling=7\n");
    g_assert_true(raise_picked(editor, sight_pick(editor_sight(editor), 320, 200), -1, NULL));
    const Level *level = editor_level(editor);
    g_assert_cmpint(wall_detail(level, level_wall(level, 1))->top.value, ==, 6800000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/regions/fill-goes-round-islands-and-past-spurs",
                    test_fill_goes_round_islands_and_past_spurs);
    g_test_add_func("/regions/fill-leaves-no-crack-at-crossings",
                    test_fill_leaves_no_crack_at_crossings);
    g_test_add_func("/regions/drawing-a-region-and-stairs", test_drawing_a_region_and_stairs);
    g_test_add_func("/regions/scrolling-raises-in-one-step", test_scrolling_raises_in_one_step);
    g_test_add_func("/regions/a-new-room-goes-under-what-it-holds",
                    test_a_new_room_goes_under_what_it_holds);
    g_test_add_func("/regions/a-wall-is-raised-from-its-real-top",
                    test_a_wall_is_raised_from_its_real_top);
    return g_test_run();
}
