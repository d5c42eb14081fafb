/* The drawing tools, snapping, and the commands on the selection. */
#include "hands.h"

#include "dedale/editor/edits.h"
#include "dedale/formats/formats.h"

#define FAR_START "start 50 50 0\nheight 2.5\n"

static Editor *editor_with_tool(const char *walls, ToolKind tool)
{
    g_autofree char *text = g_strconcat(FAR_START, walls, NULL);
    Editor *editor = editor_from_text(text);
    gesture_set_tool(editor, tool);
    return editor;
}

static void select_all(Editor *editor)
{
    editor_select_box(editor, level_bounds(editor_level(editor)), false);
}

static void test_shapes(void)
{
    g_autoptr(Editor) editor = editor_with_tool("", TOOL_RECTANGLE);
    hands_drag(editor, (Vec){0, 0}, (Vec){4.1, 2.9});
    assert_walls(editor, "0 0 4 0; 4 0 4 3; 4 3 0 3; 0 3 0 0");
    editor_undo(editor);

    gesture_set_tool(editor, TOOL_POLYGON);
    gesture_set_sides(editor, 3);
    hands_click(editor, 1, 1);
    hands_click(editor, 3, 1);
    assert_walls(editor, "3 1 0 2.732051; 0 2.732051 0 -0.732051; 0 -0.732051 3 1");
    editor_undo(editor);

    gesture_set_tool(editor, TOOL_ARC);
    hands_click(editor, -2, 0);
    hands_click(editor, 2, 0);
    hands_click(editor, 0, 2);
    assert_walls(editor, "-2 0 -1 1.732051; -1 1.732051 1 1.732051; 1 1.732051 2 0");
}

static void test_erase_and_start(void)
{
    g_autoptr(Editor) editor = editor_with_tool("0 0 0 4\n2 0 2 4\n4 0 4 4\n6 0 6 4\n", TOOL_ERASE);
    hands_drag(editor, (Vec){1, 1}, (Vec){5, 1});
    hands_click(editor, 6.1, 2);
    assert_walls(editor, "0 0 0 4");
    g_assert_cmpint(document_step_count(editor->document), ==, 2);

    gesture_set_tool(editor, TOOL_START);
    hands_drag(editor, (Vec){3.4, 2.1}, (Vec){3.6, 9});
    g_assert_cmpstr(point_text(editor_level(editor)->start).text, ==, "(3.5, 2)");
    g_assert_cmpint(editor_level(editor)->heading, ==, 90 * COORD_UNIT);
}

static void assert_snap(Editor *editor, Pointer pointer, SnapKind kind, const char *point)
{
    gesture_move(editor, pointer);
    g_assert_cmpstr(point_text(editor->gesture.snap.point).text, ==, point);
    g_assert_cmpint(editor->gesture.snap.kind, ==, kind);
}

static void test_snapping(void)
{
    g_autoptr(Editor) editor = editor_with_tool("0 0 9 3\n1.5 -5 1.5 9\n", TOOL_WALL);
    assert_snap(editor, pointer_at(8.8, 3.1), SNAP_END, "(9, 3)");
    assert_snap(editor, pointer_at(1.6, 0.6), SNAP_CROSSING, "(1.5, 0.5)");
    assert_snap(editor, pointer_at(4.3, 1.5), SNAP_MIDDLE, "(4.5, 1.5)");
    assert_snap(editor, pointer_at(7.1, 2.3), SNAP_ALONG, "(7, 2.333333)");
    assert_snap(editor, pointer_at(6.8, 6.3), SNAP_GRID, "(7, 6)");
    assert_snap(editor, (Pointer){{8.81, 3.12}, 0.05, .free = true}, SNAP_FREE, "(8.8, 3.1)");
    editor_set_grid(editor, COORD_UNIT / 4);
    assert_snap(editor, pointer_at(6.8, 6.3), SNAP_GRID, "(6.75, 6.25)");
    hands_click(editor, 10, 10);
    assert_snap(editor, (Pointer){{13.4, 12.1}, 0.05, .shift = true}, SNAP_ANGLE,
                "(13.464102, 12)");
    assert_snap(editor, (Pointer){{13.1, 12.9}, 0.05, .shift = true}, SNAP_ANGLE, "(13, 13)");
}

static void test_slanted_host_is_split_and_rejoins(void)
{
    g_autoptr(Editor) editor = editor_with_tool("0 0 9 3\n0 -4 9 -4\n", TOOL_WALL);
    hands_click(editor, 7, -4);
    hands_click(editor, 7.1, 2.3);
    assert_walls(editor, "0 0 7 2.333333; 0 -4 9 -4; 7 2.333333 9 3; 7 -4 7 2.333333");
    gesture_set_tool(editor, TOOL_SELECT);
    select_all(editor);
    g_assert_false(edit_join(editor, NULL)); /* it would leave the last wall with a crack */
    editor_select(editor, (Spot){4, 0}, false);
    edit_delete_selection(editor);
    select_all(editor);
    g_assert_true(edit_join(editor, NULL));
    assert_walls(editor, "0 0 9 3; 0 -4 9 -4");
}

static void test_a_curve_is_not_joined_into_a_chord(void)
{
    g_autoptr(Level) level = level_new();
    for (Coord i = 0; i < 100; i++)
        level_add_wall(
            level, (Segment){{i * COORD_UNIT, i * i}, {(i + 1) * COORD_UNIT, (i + 1) * (i + 1)}},
            COLOUR_UNSAID);
    g_autoptr(Editor) editor = editor_from_level(level);
    select_all(editor);
    g_assert_true(edit_join(editor, NULL));
    g_assert_cmpint(editor_level(editor)->wall_count, ==, 50);
}

static void test_welding_keeps_old_joints(void)
{
    g_autoptr(Editor) editor = editor_with_tool("0 0 9 3\n6 2 6 5\n", TOOL_WALL);
    hands_click(editor, 1, -4);
    hands_click(editor, 1, 0.3);
    assert_walls(editor, "0 0 1 0.333333; 6 2 6 5; 6 2 9 3; 1 0.333333 6 2; 1 -4 1 0.333333");
}

static void test_nudges_are_one_step(void)
{
    g_autoptr(Editor) editor = editor_with_tool("0 0 4 0\n", TOOL_SELECT);
    for (int i = 0; i < 6; i++) {
        if (i % 3 == 0)
            select_all(editor);
        edit_move(editor, (Point){COORD_UNIT, 0}, NULL);
    }
    editor_undo(editor);
    assert_walls(editor, "3 0 7 0");
}

static void test_typed_points(void)
{
    g_autoptr(Editor) editor = editor_with_tool("", TOOL_WALL);
    g_assert_false(gesture_type(editor, "5", NULL));
    const char *points[] = {"1.5, -2", "@0 4", " 2 < 150", "(0,0)"};
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        g_assert_true(gesture_type(editor, points[i], NULL));
    gesture_move(editor, pointer_at(-6, -8));
    g_assert_true(gesture_type(editor, "2.5", NULL));
    const char *wrong[] = {"", "x", "1 2 3", "@1", "1<", "99999999 0", "@-10000000 0"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(gesture_type(editor, wrong[i], NULL));
    assert_walls(editor, "1.5 -2 1.5 2; 1.5 2 -0.232051 3; -0.232051 3 0 0; 0 0 -1.5 -2");
}

static void test_transforms(void)
{
    g_autoptr(Editor) editor = editor_with_tool("0 0 4 0\n4 0 4 2\n", TOOL_SELECT);
    select_all(editor);
    g_assert_true(edit_rotate(editor, 90, NULL));
    assert_walls(editor, "3 -1 3 3; 3 3 1 3");
    g_assert_true(edit_mirror(editor, true, NULL) && edit_mirror(editor, false, NULL));
    assert_walls(editor, "1 3 1 -1; 1 -1 3 -1");
    g_assert_true(edit_scale(editor, 2, NULL) && edit_move(editor, (Point){COORD_UNIT, 0}, NULL));
    g_assert_false(edit_scale(editor, 1e7, NULL) || edit_scale(editor, 0, NULL));
    g_assert_true(edit_split(editor, NULL));
    assert_walls(editor, "1 5 1 1; 1 -3 3 -3; 1 1 1 -3; 3 -3 5 -3");
    g_assert_cmpint(selection_count(&editor->selection), ==, 4);
}

/* The middle of the first wall cannot be written in millionths, but its thirds can. */
static void test_splitting_keeps_joints_shut(void)
{
    g_autoptr(Editor) joined = editor_from_text("0 0 3.000003 6\n1.000001 2 5 2\n");
    editor_select(joined, (Spot){1, 0}, false);
    g_assert_true(edit_split(joined, NULL));
    assert_walls(joined, "0 0 1.000001 2; 1.000001 2 5 2; 1.000001 2 3.000003 6");

    g_autoptr(Editor) alone = editor_from_text("0 0 3.000003 6\n");
    select_all(alone);
    g_assert_true(edit_split(alone, NULL));
    g_assert_cmpint(level_wall(editor_level(alone), 0)->segment.b.y, ==, 3 * COORD_UNIT);
}

static void test_clipboard(void)
{
    g_autoptr(Editor) editor = editor_with_tool("0 0 4 0 colour=#102030\n4 0 4 2\n", TOOL_SELECT);
    select_all(editor);
    g_autofree char *text = edit_copy(editor);
    g_assert_cmpstr(text, ==, "x1\ty1\tx2\ty2\tcolour\n0\t0\t4\t0\t#102030\n4\t0\t4\t2\t\n");
    g_assert_true(edit_paste(editor, text, NULL) && edit_duplicate(editor, NULL));
    g_assert_true(edit_paste(editor, "9,5\t9\t8\t8\r\n", NULL));
    g_assert_false(edit_paste(editor, "Dear reader", NULL) || edit_paste(editor, "", NULL));
    assert_walls(editor, "0 0 4 0; 4 0 4 2; 1 -1 5 -1; 5 -1 5 1; 2 -2 6 -2; 6 -2 6 0; 9.5 9 8 8");
    g_assert_cmphex(level_wall(editor_level(editor), 4)->colour, ==, COLOUR(0x102030U));
}

static void test_height_follows_history(void)
{
    g_autoptr(Editor) editor = editor_with_tool("0 0 4 0\n", TOOL_SELECT);
    edit_set_height(editor, 7 * COORD_UNIT);
    editor_settle(editor);
    g_assert_cmpfloat(editor->world->scale.height, ==, 7);
    editor_undo(editor);
    editor_settle(editor);
    g_assert_cmpfloat(editor->world->scale.height, ==, 2.5);
}

static void command_at_random(Editor *editor, Random *random)
{
    g_autoptr(GArray) problems =
        problems_find(document_committed(editor->document), editor->scale, NULL, NULL);
    bool (*const plain[])(Editor *, GError **) = {edit_split, edit_join, edit_duplicate};
    int choice = random_below(random, 11);
    if (choice < 3 && editor_level(editor)->wall_count < 200)
        plain[choice](editor, NULL);
    else if (choice == 3)
        edit_rotate(editor, 15.0 * random_below(random, 24), NULL);
    else if (choice == 4)
        edit_scale(editor, random_between(random, 0, 2), NULL);
    else if (choice == 5)
        edit_mirror(editor, true, NULL);
    else if (choice == 6)
        edit_set_colour(editor, COLOUR((Colour)random_below(random, 3)));
    else if (choice == 7)
        edit_set_height(editor, random_below(random, 4) * COORD_UNIT);
    else if (choice == 8)
        edit_delete_selection(editor);
    else if (choice == 9)
        gesture_type(editor, "@1 2", NULL);
    else
        edit_repair(editor, (const void *)problems->data, (int)problems->len);
}

static void act_at_random(Editor *editor, Random *random)
{
    Pointer pointer = {random_in_box(random, box_around((Vec){0, 0}, 5)), 0.05,
                       random_below(random, 6) == 0, random_below(random, 9) == 0};
    void (*const by_hand[])(Editor *, Pointer) = {gesture_press, gesture_move, gesture_release};
    int choice = random_below(random, 20);
    if (choice < 12)
        by_hand[choice % 3](editor, pointer);
    else if (choice < 14)
        gesture_set_tool(editor,
                         choice == 12 ? TOOL_SELECT : (ToolKind)random_below(random, TOOL_COUNT));
    else if (choice < 16)
        (choice == 14 ? editor_undo : editor_redo)(editor);
    else
        command_at_random(editor, random);
}

static char *text_of(const Editor *editor)
{
    return g_string_free(formats_maze_text(document_committed(editor->document), "-"), FALSE);
}

static void assert_text(const Editor *editor, const char *expected)
{
    g_autofree char *text = text_of(editor);
    g_assert_cmpstr(text, ==, expected);
}

/* Each step's text is recorded when it is made, so a later edit that reached into it would show. */
static void check_history(uint64_t seed)
{
    Random random = {seed};
    g_autoptr(Level) level = tangle_new(TANGLE_LATTICE, 12, seed);
    g_autoptr(Editor) editor = editor_from_level(level);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(texts, text_of(editor));
    for (int i = 0; i < 400; i++) {
        bool could_redo = document_redo_name(editor->document) != NULL;
        guint before = editor->document->current;
        act_at_random(editor, &random);
        g_autofree char *text = text_of(editor);
        guint now = editor->document->current;
        if (now > before && !(could_redo && g_str_equal(text, texts->pdata[now]))) {
            g_ptr_array_set_size(texts, (int)now);
            g_ptr_array_add(texts, g_strdup(text));
        }
        g_autoptr(Level) reread = level_from_text(text);
        g_assert_cmpint(reread->wall_count, ==, document_committed(editor->document)->wall_count);
    }
    int steps = document_step_count(editor->document);
    g_assert_cmpint(steps, >, 5);
    editor_go_to_step(editor, steps);
    for (int step = steps; step >= 0; step--, editor_undo(editor))
        assert_text(editor, texts->pdata[step]);
    g_assert_false(document_is_modified(editor->document));
    for (int step = 0; step <= steps; step++, editor_redo(editor))
        assert_text(editor, texts->pdata[step]);
    editor_settle(editor);
}

static void test_any_edits_undo_and_redo(void)
{
    for (uint64_t seed = 0; seed < 25; seed++)
        check_history(seed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tools/shapes", test_shapes);
    g_test_add_func("/tools/erase-and-start", test_erase_and_start);
    g_test_add_func("/tools/snapping", test_snapping);
    g_test_add_func("/tools/slanted-host-is-split-and-rejoins",
                    test_slanted_host_is_split_and_rejoins);
    g_test_add_func("/tools/typed-points", test_typed_points);
    g_test_add_func("/edits/a-curve-is-not-joined-into-a-chord",
                    test_a_curve_is_not_joined_into_a_chord);
    g_test_add_func("/edits/transforms", test_transforms);
    g_test_add_func("/edits/clipboard", test_clipboard);
    g_test_add_func("/edits/height-follows-history", test_height_follows_history);
    g_test_add_func("/history/any-edits-undo-and-redo", test_any_edits_undo_and_redo);
    g_test_add_func("/tools/welding-keeps-old-joints", test_welding_keeps_old_joints);
    g_test_add_func("/history/nudges-are-one-step", test_nudges_are_one_step);
    g_test_add_func("/edits/splitting-keeps-joints-shut", test_splitting_keeps_joints_shut);
    return g_test_run();
}
