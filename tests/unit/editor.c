#include "hands.h"

#include "dedale/editor/edits.h"
#include "dedale/editor/outline.h"
#include "dedale/formats/formats.h"
#include "dedale/level/generate.h"
#include "dedale/physics/body.h"

#define FAR_START "start 50 50 0\nheight 2.5\n"

static void test_chain_snaps_and_survives_undo(void)
{
    g_autoptr(Editor) editor = editor_from_text(FAR_START "7.25 0.3 9 9\n");
    gesture_set_tool(editor, TOOL_WALL);
    hands_click(editor, 0.2, -0.1);
    hands_click(editor, 3.9, 0.3);
    hands_click(editor, 4, 3);
    editor_undo(editor);
    assert_walls(editor, "7.25 0.3 9 9; 0 0 4 0");
    hands_click(editor, 7.1, 0.1);
    editor_undo(editor);
    editor_redo(editor);
    hands_click(editor, 7, -3);
    g_assert_true(gesture_cancel(editor));
    hands_click(editor, 20, 20);
    assert_walls(editor, "7.25 0.3 9 9; 0 0 4 0; 4 0 7.25 0.3; 7.25 0.3 7 -3");
}

static void test_drags_are_single_steps(void)
{
    g_autoptr(Editor) editor = editor_from_text(FAR_START "0 0 4 0\n4 0 4 4\n");
    hands_drag(editor, (Vec){4.1, 0}, (Vec){6.1, -2});
    assert_walls(editor, "0 0 6 -2; 6 -2 4 4");
    editor_undo(editor);
    g_assert_false(document_is_modified(editor->document));
    hands_drag(editor, (Vec){1.5, 0}, (Vec){1.5, -3});
    assert_walls(editor, "0 -3 4 -3; 4 0 4 4");

    gesture_press(editor, pointer_at(4, 2));
    gesture_move(editor, pointer_at(9, 2));
    editor_settle(editor);
    g_assert_cmpfloat(editor->world->tree->nodes[0].bounds.max.x, ==, 9);
    gesture_cancel(editor);
    gesture_release(editor, pointer_at(9, 2));
    assert_walls(editor, "0 -3 4 -3; 4 0 4 4");
}

static void test_collapsed_wall_is_gone(void)
{
    g_autoptr(Editor) editor = editor_from_text(FAR_START "0.1 0.2 4 0\n9 9 9 12\n");
    hands_drag(editor, (Vec){4, 0}, (Vec){0.2, 0.2});
    assert_walls(editor, "9 9 9 12");
    g_autoptr(GString) saved = formats_maze_text(editor_level(editor), "-");
    g_autoptr(Level) reloaded = level_from_text(saved->str);
    g_assert_cmpint(reloaded->wall_count, ==, 1);
    editor_undo(editor);
    assert_walls(editor, "0.1 0.2 4 0; 9 9 9 12");
}

static void test_box_and_delete(void)
{
    g_autoptr(Editor) editor = editor_from_text(FAR_START "0 0 4 0\n0 2 4 2\n0 4 4 4\n");
    hands_drag(editor, (Vec){1, -1}, (Vec){2, 3});
    edit_delete_selection(editor);
    assert_walls(editor, "0 4 4 4");
    g_assert_cmpint(selection_count(&editor->selection), ==, 0);
}

static void test_pointing_lights_one_fragment(void)
{
    g_autoptr(Editor) editor = editor_from_text(ASSIGNMENT);
    BspOptions options = editor->options;
    options.heuristic = BSP_FIRST;
    editor_set_options(editor, options);
    editor_settle(editor);
    hands_click(editor, 3, 1);
    gesture_leave(editor);
    int lit = editor_lit_fragment(editor);
    g_assert_cmpstr(bsp_fragment_label(&editor->world->tree->fragments[lit]).text, ==, "5b");
    g_assert_cmpint(editor_emphasis(editor, lit), ==, EMPHASIS_CLICKED);
    g_assert_cmpint(editor_emphasis(editor, spot_fragment(editor->world, (Spot){5, 0})), ==,
                    EMPHASIS_SELECTED);
    g_assert_cmpint(editor_emphasis(editor, 0), ==, EMPHASIS_NONE);
}

static void test_lone_wall_shows_at_once(void)
{
    const Vec ends[][2] = {
        {{-3, 2}, {3, 2}}, {{-3, -9}, {3, -9}}, {{0, 0}, {0, 6}}, {{-3, -5}, {3, -5}}};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        g_autoptr(Editor) editor = editor_new();
        editor_settle(editor);
        hands_click(editor, ends[i][0].x, ends[i][0].y);
        hands_click(editor, ends[i][1].x, ends[i][1].y);
        editor_settle(editor);
        g_assert_cmpuint(editor_sight(editor)->trapezoids->len, ==, 1);
        g_assert_true(body_is_clear(&(Stage){.world = editor->world},
                                    observer_walker(&editor->observer)->body));
    }
}

static void test_arrow_drags(void)
{
    g_autoptr(Editor) editor = editor_from_text("start 0 0 0\n20 -5 20 5\n");
    hands_drag(editor, (Vec){0, 0}, (Vec){3, 4});
    hands_drag(editor, (Vec){4.15, 4}, (Vec){3, 9});
    Pose pose = observer_pose(&editor->observer);
    g_assert_cmpfloat(vec_distance(pose.at, (Vec){3, 4}) + fabs(pose.heading - 90), <, 1e-9);
    g_assert_false(document_is_modified(editor->document));
}

static void test_walking_ignores_frame_rate(void)
{
    g_autoptr(World) world = world_from_text("height 1\n-50 1 50 1\n", BSP_SMALL);
    const int rates[] = {2, 24, 60, 144}; /* two a second is a stall of 500 ms on every frame */
    Observer observers[4] = {0};
    for (int i = 0; i < 4; i++) {
        observer_place(&observers[i], world, (Pose){{0, 0}, 80}, 0);
        for (int frame = 0; frame < 2 * rates[i]; frame++)
            observer_advance(&observers[i], world, (GameCommand){.forward = 1, .run = true},
                             1.0 / rates[i]);
        g_assert_cmpfloat(
            vec_distance(observer_pose(&observers[i]).at, observer_pose(&observers[0]).at), <,
            1e-9);
        g_assert_cmpfloat_with_epsilon(observer_pose(&observers[i]).at.y, 1 - world->scale.radius,
                                       1e-3);
    }
}

static void test_save_during_a_build(void)
{
    g_autoptr(Level) level = tangle_new(TANGLE_SCATTERED, 3000, 1);
    g_autoptr(Editor) editor = editor_new();
    editor_open(editor, document_new(level, "slow", NULL), level_scale(level));
    const char *path = scratch_path("slow.maze");
    g_assert_true(editor_save(editor, path, NULL));
    g_autoptr(Reading) reading = formats_read(path, (ReadOptions){0}, NULL, NULL);
    g_assert_cmpint(reading->level->wall_count, ==, 3000);
    editor_cancel_build(editor);
    editor_settle(editor);
    g_assert_nonnull(editor->build_error);
}

static void test_cancelled_search_leaves_its_best(void)
{
    g_autoptr(Level) level = generate_level((GenerateOptions){GENERATE_SCATTER, 1000, 1, 0});
    g_autoptr(Editor) editor = editor_from_level(level);
    int splits = bsp_tree_splits(editor->world->tree);
    BspOptions options = editor->options;
    options.heuristic = BSP_SMALLEST;
    options.effort = BSP_MOST_EFFORT;
    editor_set_options(editor, options);
    while (job_fraction(editor->build) < 0.0205) /* past the first tree, and into the search */
        g_usleep(1000);
    editor_cancel_build(editor);
    editor_settle(editor);
    g_assert_null(editor->build_error);
    g_assert_false(editor->world->tree->optimal);
    g_assert_cmpint(bsp_tree_splits(editor->world->tree), <, splits);
}

static void test_outline_folds_reveals_and_picks(void)
{
    g_autoptr(Level) level = tangle_new(TANGLE_SCATTERED, 150, 2);
    g_autoptr(World) world = world_from_level(level, BSP_SMALL);
    g_autoptr(Outline) outline = outline_new(world);
    outline_set_size(outline, 1200, 220);
    g_assert_cmpint(outline->layout->count, <, 100);
    g_assert_cmpfloat(outline->zoom, >=, 0.7);
    for (int node = 0; node < world->tree->node_count; node += 97) {
        bool on_fold;
        outline_reveal(outline, node);
        Vec at = outline_place(outline,
                               &outline->layout->items[tree_layout_find(outline->layout, node)]);
        g_assert_true(box_contains((Box){{0, 0}, {1200, 220}}, at));
        g_assert_cmpint(outline_pick(outline, at, &on_fold)->node, ==, node);
    }
    outline_toggle(outline, 0);
    g_assert_cmpint(outline->layout->count, ==, 1);
    outline_set_rule(outline, FOLD_NOTHING);
    g_assert_cmpint(outline->layout->count, ==, world->tree->node_count);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tools/chain-snaps-and-survives-undo", test_chain_snaps_and_survives_undo);
    g_test_add_func("/tools/drags-are-single-steps", test_drags_are_single_steps);
    g_test_add_func("/tools/collapsed-wall-is-gone", test_collapsed_wall_is_gone);
    g_test_add_func("/tools/box-and-delete", test_box_and_delete);
    g_test_add_func("/tools/arrow-drags", test_arrow_drags);
    g_test_add_func("/editor/pointing-lights-one-fragment", test_pointing_lights_one_fragment);
    g_test_add_func("/editor/lone-wall-shows-at-once", test_lone_wall_shows_at_once);
    g_test_add_func("/editor/save-during-a-build", test_save_during_a_build);
    g_test_add_func("/observer/walking-ignores-frame-rate", test_walking_ignores_frame_rate);
    g_test_add_func("/outline/folds-reveals-and-picks", test_outline_folds_reveals_and_picks);
    g_test_add_func("/editor/cancelled-search-leaves-its-best",
                    test_cancelled_search_leaves_its_best);
    return g_test_run();
}
