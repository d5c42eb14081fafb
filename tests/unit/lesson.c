/* Explaining the build, stepping through the painter, and pins. */
#include "hands.h"

#include "dedale/editor/edits.h"
#include "dedale/formats/formats.h"
#include "dedale/formats/tree_json.h"
#include "dedale/render/painter.h"

static void use_heuristic(Editor *editor, BspHeuristic heuristic)
{
    BspOptions options = bsp_options_default();
    options.heuristic = heuristic;
    editor_set_options(editor, options);
    editor_settle(editor);
}

static int walls_under(const BspTree *tree, int top)
{
    g_autoptr(GHashTable) walls = g_hash_table_new(NULL, NULL);
    for (int i = 0; top != BSP_NONE && i < tree->fragment_count; i++) {
        if (bsp_tree_is_under(tree, tree->fragments[i].node, top))
            g_hash_table_add(walls, GINT_TO_POINTER(tree->fragments[i].segment + 1));
    }
    return (int)g_hash_table_size(walls);
}

/* What a line is said to have done must be what is found under its node. */
static void test_explanations_add_up(void)
{
    for (int seed = 0; seed < 48; seed++) {
        BspHeuristic heuristic = (BspHeuristic)(seed % BSP_HEURISTIC_COUNT);
        g_autoptr(Level) level =
            tangle_new((TangleKind)(seed / BSP_HEURISTIC_COUNT), 16, (uint64_t)seed);
        g_autoptr(World) world = world_from_level(level, heuristic);
        const BspTree *tree = world->tree;
        int cuts = 0;
        for (int node = 0; node < tree->node_count; node++) {
            g_autoptr(BspExplanation) step = bsp_explain(tree, world->segments, node, heuristic);
            g_assert_cmpint(step->walls, ==, walls_under(tree, node));
            g_assert_cmpint(step->chosen.front + step->chosen.cut, ==,
                            walls_under(tree, tree->nodes[node].front));
            g_assert_cmpint(step->chosen.back + step->chosen.cut, ==,
                            walls_under(tree, tree->nodes[node].back));
            cuts += (int)step->cuts->len;
        }
        g_assert_cmpint(cuts, ==, bsp_tree_splits(tree));
    }
}

static void test_the_assignment_in_words(void)
{
    g_autoptr(Editor) editor = editor_from_text(ASSIGNMENT);
    use_heuristic(editor, BSP_FIRST);
    lesson_set(editor, (Lesson){.kind = LESSON_BUILD, .step = 1});
    g_autofree char *text = lesson_describe(editor);
    g_assert_true(g_str_has_prefix(
        text, "Step 1 of 6. Wall 1 comes first in the file. Walls: 1 in front, 2 behind, 1 cut."));
    g_assert_nonnull(strstr(text, "wall 2 (3, 1, 0)"));
    editor_open_empty(editor);
    g_assert_cmpint(editor->lesson.kind, ==, LESSON_NONE);
}

static void test_edges_are_named_and_found(void)
{
    g_autoptr(Editor) editor = editor_from_text("0 0 9 0\nregion 1 1 3 1 2 3 floor=0.2\n");
    use_heuristic(editor, BSP_FIRST);
    g_assert_true(lesson_find(editor, "e3", NULL));
    const BspTree *tree = editor->world->tree;
    g_assert_cmpint(tree->nodes[lesson_inspected_node(editor)].splitter, ==, 2);
    g_assert_false(lesson_find(editor, "e1", NULL) || lesson_find(editor, "e5", NULL));
    lesson_set(editor, (Lesson){.kind = LESSON_BUILD, .step = 2});
    g_autofree char *text = lesson_describe(editor);
    g_assert_true(strstr(text, "Edge e2 ") && strstr(text, " edge e3 ("));
}

static void test_overdraw_counts_layers(void)
{
    g_autoptr(Editor) editor =
        editor_from_text("start 0 0 90\nheight 2\n-9 2 9 2\n-9 4 9 4\n-90 8 90 8\n");
    editor_set_view_size(editor, 40, 40);
    lesson_set(editor, (Lesson){.kind = LESSON_PAINTER, .step = G_MAXINT, .skipped = true});
    g_assert_cmpint(lesson_step_count(editor), ==, 1);
    g_assert_cmpuint(editor_sight(editor)->skipped->len, ==, 1);
    lesson_set(editor, (Lesson){.kind = LESSON_PAINTER, .step = G_MAXINT, .hidden_walls = true});
    g_autoptr(cairo_surface_t) layers =
        painter_count_layers(editor_sight(editor), lesson_step(editor));
    const int rows[] = {5, 12, 16, 19};
    for (int i = 0; i < 4; i++)
        g_assert_cmpint(cairo_image_surface_get_data(layers)[rows[i] * 40 + 20], ==, i);
}

static void pin_at_random(Editor *editor, Random *random)
{
    const BspTree *tree = editor->world->tree;
    int node = random_below(random, tree->node_count), depth = tree->nodes[node].depth;
    int wall = tree->fragments[tree->nodes[node + random_below(random, tree->nodes[node].size)]
                                   .first_fragment]
                   .segment;
    lesson_inspect(editor, node);
    g_assert_true(lesson_pin(editor, text_fixed(wall + 1, 0).text, NULL));
    editor_settle(editor);
    const BspNode *pinned = &editor->world->tree->nodes[lesson_inspected_node(editor)];
    const Segment *line = &editor->world->segments[wall];
    g_assert_true(pinned->pinned && pinned->depth == depth);
    g_assert_true(segment_side(&pinned->line, line->a) == SIDE_ON &&
                  segment_side(&pinned->line, line->b) == SIDE_ON);
}

static int count_pinned(const BspTree *tree)
{
    int count = 0;
    for (int i = 0; i < tree->node_count; i++)
        count += tree->nodes[i].pinned;
    return count;
}

/* On lattices, where many walls share a line and face opposite ways. */
static void test_pins_hold_and_are_saved(void)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        g_autoptr(Level) level = tangle_new(TANGLE_LATTICE, 24, seed);
        g_autoptr(Editor) editor = editor_from_level(level);
        editor_select(editor, (Spot){3, 0}, false);
        edit_delete_selection(editor); /* so that ids and numbers differ */
        editor_settle(editor);
        for (int i = 0; i < 8; i++)
            pin_at_random(editor, &random);

        g_autoptr(GString) saved = formats_maze_text(editor_level(editor), "-");
        g_autoptr(World) reloaded = world_from_text(saved->str, BSP_SMALL),
                         searched = world_from_text(saved->str, BSP_SMALLEST);
        g_autoptr(GString) before = tree_json(editor->world->tree),
                           after = tree_json(reloaded->tree);
        g_assert_cmpstr(before->str, ==, after->str);
        g_assert_cmpint(count_pinned(searched->tree), ==, count_pinned(reloaded->tree));
        lesson_unpin_all(editor);
        editor_settle(editor);
        g_assert_cmpint(count_pinned(editor->world->tree), ==, 0);
    }
}

static void test_pins_follow_their_walls(void)
{
    g_autoptr(Editor) editor =
        editor_from_text("pin 2 front 3\n0 0 1 0\n2 0 1 0\n0 -1 1 -2\n0 1 1 2\n");
    editor_select_box(editor, level_bounds(editor_level(editor)), false);
    g_assert_true(edit_join(editor, NULL) && edit_mirror(editor, true, NULL));
    editor_settle(editor);
    g_autoptr(GString) saved = formats_maze_text(editor_level(editor), "-");
    g_assert_nonnull(strstr(saved->str, "pin 1 front 2\n"));
    g_assert_cmpint(count_pinned(editor->world->tree), ==, 2);
}

static void test_pinning_what_is_there_changes_nothing(void)
{
    g_autoptr(Level) level = tangle_new(TANGLE_LATTICE, 60, 1);
    g_autoptr(Editor) editor = editor_from_level(level);
    use_heuristic(editor, BSP_RANDOM);
    g_autoptr(GString) before = tree_json(editor->world->tree);
    lesson_inspect(editor, 30);
    g_assert_true(
        lesson_pin(editor, text_fixed(editor->world->tree->nodes[30].splitter + 1, 0).text, NULL));
    editor_settle(editor);
    g_autoptr(GString) after = tree_json(editor->world->tree);
    g_assert_true(g_string_equal(before, after));
}

static void test_bad_pins_and_labels(void)
{
    const char *texts[] = {"pin 2\n0 0 1 1\n", "pin\n", "pin 1 left 1\n0 0 1 1\n",
                           "pin 1 front\n0 0 1 1\n", "pin 0.5\n0 0 1 1\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_null(formats_parse("a.maze", texts[i], strlen(texts[i]), NULL, NULL));

    g_autoptr(Editor) editor = editor_from_text("pin 1 back 3\n" ASSIGNMENT);
    g_assert_false(lesson_find(editor, "6", NULL) || lesson_find(editor, "5!", NULL) ||
                   lesson_find(editor, "", NULL));
    g_assert_true(lesson_find(editor, "5b", NULL));
    g_assert_cmpstr(
        bsp_fragment_label(&editor->world->tree->fragments[editor_lit_fragment(editor)]).text, ==,
        "5b");
    g_assert_false(lesson_pin(editor, "4", NULL)); /* which is on the other side of the root */
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/build/explanations-add-up", test_explanations_add_up);
    g_test_add_func("/build/the-assignment-in-words", test_the_assignment_in_words);
    g_test_add_func("/build/edges-are-named-and-found", test_edges_are_named_and_found);
    g_test_add_func("/painter/overdraw-counts-layers", test_overdraw_counts_layers);
    g_test_add_func("/pins/hold-and-are-saved", test_pins_hold_and_are_saved);
    g_test_add_func("/pins/bad-pins-and-labels", test_bad_pins_and_labels);
    g_test_add_func("/pins/follow-their-walls", test_pins_follow_their_walls);
    g_test_add_func("/pins/pinning-what-is-there-changes-nothing",
                    test_pinning_what_is_there_changes_nothing);
    return g_test_run();
}
