#include "dedale/editor/editor.h"

#include "dedale/base/words.h"

void lesson_set(Editor *editor, Lesson lesson)
{
    editor->lesson = lesson;
    if (lesson.kind == LESSON_PAINTER && editor->mode != VIEW_PAINTER)
        editor_set_mode(editor, VIEW_PAINTER);
    editor_notify(editor, CHANGE_LESSON);
}

int lesson_step_count(Editor *editor)
{
    return editor->lesson.kind == LESSON_PAINTER ? (int)editor_sight(editor)->trapezoids->len
                                                 : editor->world->tree->node_count;
}

int lesson_step(Editor *editor)
{
    return MIN(editor->lesson.step, lesson_step_count(editor));
}

int lesson_nodes_built(const Editor *editor)
{
    return MIN(editor->lesson.kind == LESSON_BUILD ? editor->lesson.step : G_MAXINT,
               editor->world->tree->node_count);
}

int lesson_trapezoids_painted(Editor *editor)
{
    return editor->lesson.kind == LESSON_PAINTER ? lesson_step(editor)
                                                 : (int)editor_sight(editor)->trapezoids->len;
}

static const char *reason_for(const BspExplanation *step, const BspNode *node,
                              BspHeuristic heuristic)
{
    if (node->pinned)
        return _("is pinned");
    if (bsp_node_is_invented(node))
        return _("is invented, as no wall divides the region well");
    if (step->walls == node->fragment_count)
        return _("is on the only line left");
    if (heuristic == BSP_FIRST)
        return _("comes first in the file");
    if (heuristic == BSP_FREE_SPLITS && step->spans)
        return _("spans its region");
    if (heuristic == BSP_RANDOM || heuristic == BSP_FREE_SPLITS)
        return _("is drawn at random");
    if (heuristic == BSP_SMALLEST)
        return _("leads to the fewest splits found");
    if (step->unbeaten && !step->sampled)
        return _("has the best score");
    return step->chosen.cut == 0 ? _("cuts nothing, which is good enough")
                                 : _("is the best of those tried");
}

/* Front and back are those of the node's first wall, so that is named too. */
static void name_splitter(GString *out, const BspTree *tree, const BspNode *node)
{
    const BspFragment *first = &tree->fragments[node->first_fragment], *chosen = first;
    if (bsp_node_is_invented(node)) {
        g_string_append(out, _("The line"));
        return;
    }
    while (chosen->segment != node->splitter)
        chosen++;
    g_string_append_printf(out, chosen->is_edge ? _("Edge %s") : _("Wall %s"),
                           bsp_fragment_label(chosen).text);
    if (chosen != first)
        g_string_append_printf(out, _(", on the line of %s,"), bsp_fragment_label(first).text);
}

static void describe_build(GString *out, Editor *editor)
{
    const BspExplanation *step = lesson_explanation(editor);
    if (!step) {
        g_string_append(out, editor->explaining
                                 ? _("Counting…")
                                 : _("The whole plane is one region, which holds every wall."));
        return;
    }
    const World *world = editor->world;
    const BspNode *node = &world->tree->nodes[lesson_nodes_built(editor) - 1];
    name_splitter(out, world->tree, node);
    g_string_append_printf(out, _(" %s. Walls: %d in front, %d behind, %d cut."),
                           reason_for(step, node, world->options.heuristic), step->chosen.front,
                           step->chosen.back, step->chosen.cut);
    if (step->rival_count > 0)
        g_string_append(out, step->sampled ? _(" Best of a sample (front, behind, cut):")
                                           : _(" Best of the rest (front, behind, cut):"));
    for (int i = 0; i < step->rival_count; i++) {
        BspCandidate rival = step->rivals[i];
        g_string_append_printf(out,
                               rival.segment < world->level->wall_count
                                   ? _(" wall %d (%d, %d, %d)%c")
                                   : _(" edge e%d (%d, %d, %d)%c"),
                               rival.segment + 1, rival.front, rival.back, rival.cut,
                               i + 1 < step->rival_count ? ',' : '.');
    }
}

static void describe_turn(GString *out, const Editor *editor, const BspFragment *fragment)
{
    Point eye = point_from_vec(observer_pose(&editor->observer).at);
    bool is_behind =
        segment_side(&editor->world->tree->nodes[fragment->node].line, eye) == SIDE_BACK;
    g_string_append_printf(out, fragment->is_edge ? _("Edge %s") : _("Wall %s"),
                           bsp_fragment_label(fragment).text);
    g_string_append(out, is_behind ? _(" is painted. The observer is behind it, so its front "
                                       "subtree came first and its back one follows.")
                                   : _(" is painted. The observer is in front of it, so its back "
                                       "subtree came first and its front one follows."));
}

static void describe_painter(GString *out, Editor *editor)
{
    const Sight *sight = editor_sight(editor);
    const BspTree *tree = editor->world->tree;
    int painted = lesson_step(editor), skipped = 0;
    if (painted == 0)
        g_string_append(out, _("The sky and the floor come first."));
    else
        describe_turn(out, editor, &tree->fragments[sight_painted(sight, painted)->fragment]);
    if (!editor->lesson.hidden_walls && !editor->lesson.skipped)
        g_string_append(out, _(" Hidden walls are left out."));
    for (guint i = 0; i < sight->skipped->len; i++)
        skipped += tree->nodes[g_array_index(sight->skipped, int, i)].size;
    if (editor->lesson.skipped)
        g_string_append_printf(out, _(" Skipped: %s in %s."),
                               text_plural(skipped, "node", "nodes").text,
                               text_plural(sight->skipped->len, "subtree", "subtrees").text);
}

char *lesson_describe(Editor *editor)
{
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, _("Step %s of %s. "), text_count(lesson_step(editor)).text,
                           text_count(lesson_step_count(editor)).text);
    (editor->lesson.kind == LESSON_PAINTER ? describe_painter : describe_build)(out, editor);
    return g_string_free(out, FALSE);
}

int lesson_inspected_node(const Editor *editor)
{
    if (editor->lesson.kind == LESSON_BUILD)
        return lesson_nodes_built(editor) - 1;
    return editor->chosen_line != BSP_NONE ? editor->chosen_line
                                           : spot_node(editor->world, editor->selection.focus);
}

void lesson_inspect(Editor *editor, int node)
{
    if (editor->lesson.kind == LESSON_BUILD && node != BSP_NONE) {
        editor->lesson.step = node + 1;
        editor_notify(editor, CHANGE_LESSON);
        return;
    }
    Spot spot = spot_of_node(editor->world, node);
    editor_select(editor, spot, false);
    editor->chosen_line = spot.wall ? BSP_NONE : node;
    editor_notify(editor, CHANGE_INSPECTED);
}
