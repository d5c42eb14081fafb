#include "dedale/editor/describe.h"

#include "dedale/analysis/tree_layout.h"
#include "dedale/base/words.h"

enum { PATH_STEPS_SHOWN = 10 };

char *describe_figures(const Editor *editor)
{
    const BspTree *tree = editor->world->tree;
    int count = editor_level(editor)->wall_count;
    ShortText walls = text_plural(count, "wall", "walls");
    if (editor->build_error || tree->node_count == 0 || editor->world->level->wall_count != count)
        return g_strconcat(walls.text, editor->build_error ? _(" · the tree is out of date") : "",
                           NULL);
    double ms = editor->world->build_ms;
    int splits = bsp_tree_splits(tree);
    if (tree->segment_count > count) {
        g_strlcat(walls.text, " + ", sizeof walls.text);
        g_strlcat(walls.text, text_plural(tree->segment_count - count, "edge", "edges").text,
                  sizeof walls.text);
    }
    return g_strdup_printf(_("%s · %s · %s%s · depth %s · built in %s ms"), walls.text,
                           text_plural(tree->fragment_count, "fragment", "fragments").text,
                           text_plural(splits, "split", "splits").text,
                           tree->optimal && splits > 0 ? _(", proven fewest") : "",
                           text_count(tree->depth).text,
                           text_number(MAX(ms, 0.01), ms < 10 ? 2 : 0).text);
}

char *describe_observer(const Editor *editor)
{
    Pose pose = observer_pose(&editor->observer);
    int decimals = (int)CLAMP(2 - floor(log10(editor->scale.height)), 0, 6);
    const Walker *player = observer_walker(&editor->observer);
    g_autofree char *height =
        g_strdup_printf(_(", %s up,"), text_number(player->body.z, decimals).text);
    bool is_flattened = editor->mode == VIEW_RAYCAST && editor->world->borders;
    return g_strdup_printf(
        _("%sat %s, %s%s facing %s°"), is_flattened ? _("Rays show no regions · ") : "",
        text_number(pose.at.x, decimals).text, text_number(pose.at.y, decimals).text,
        player->body.z != 0 ? height : "", text_number(fmod(round(pose.heading), 360), 0).text);
}

static void describe_selection(GString *out, const Editor *editor)
{
    int count = selection_count(&editor->selection);
    int index = count == 1 ? editor_first_selected(editor) : -1;
    if (count > 1)
        g_string_append_printf(out, _("%s selected"), text_plural(count, "wall", "walls").text);
    if (index < 0)
        return;
    Segment wall = level_wall(editor_level(editor), index)->segment;
    g_string_append_printf(out, _("wall %d selected, %s long"), index + 1,
                           text_number(vec_length(segment_vector(&wall)), 6).text);
}

char *describe_map(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    GString *out = g_string_new(NULL);
    if (gesture->inside && gesture_shows_snap(gesture))
        g_string_append_printf(out, "%s %s", point_text(gesture->snap.point).text,
                               snap_kind_name(gesture->snap.kind));
    else
        describe_selection(out, editor);
    return g_string_free(out, FALSE);
}

static int size_of(const BspTree *tree, int node)
{
    return node == BSP_NONE ? 0 : tree->nodes[node].size;
}

static const char *observer_side(const Editor *editor, int node)
{
    const BspTree *tree = editor->world->tree;
    BspCell cell = editor_observer_cell(editor);
    if (!bsp_tree_is_under(tree, cell.node, node))
        return _("outside its region");
    int front = tree->nodes[node].front;
    bool in_front = cell.node == node
                        ? cell.side == SIDE_FRONT
                        : front != BSP_NONE && bsp_tree_is_under(tree, cell.node, front);
    return in_front ? _("in front of it") : _("behind it");
}

static char *lit_name(const Editor *editor, const BspNode *node)
{
    if (bsp_node_is_invented(node) || editor_lit_fragment(editor) == BSP_NONE)
        return g_strdup(bsp_node_is_invented(node) ? _("An invented line")
                                                   : _("The edge of a region"));
    ShortText name =
        bsp_fragment_label(&editor->world->tree->fragments[editor_lit_fragment(editor)]);
    if (node->fragment_count == 1)
        return g_strdup(name.text);
    return g_strdup_printf(_("%s with %s"), name.text,
                           text_plural(node->fragment_count - 1, "other", "others").text);
}

static char *describe_node(const Editor *editor, int index)
{
    const BspTree *tree = editor->world->tree;
    const BspNode *node = &tree->nodes[index];
    g_autofree char *name = lit_name(editor, node);
    return g_strdup_printf(
        _("%s: depth %s, %s in front and %s behind. The observer is %s."), name,
        text_count(node->depth).text, text_plural(size_of(tree, node->front), "node", "nodes").text,
        text_count(size_of(tree, node->back)).text, observer_side(editor, index));
}

char *describe_inspected(const Editor *editor, int index)
{
    enum { MOST_NAMED = 8 };
    const BspTree *tree = editor->world->tree;
    const BspNode *node = &tree->nodes[index];
    GString *out = g_string_new(bsp_node_is_invented(node) ? _("An invented line")
                                : node->fragment_count > 1 ? _("Holds fragments")
                                                           : _("Holds fragment"));
    for (int i = 0; i < MIN(node->fragment_count, MOST_NAMED); i++)
        g_string_append_printf(out, "%s %s", i > 0 ? "," : "",
                               bsp_fragment_label(&tree->fragments[node->first_fragment + i]).text);
    if (node->fragment_count > MOST_NAMED)
        g_string_append_printf(out, _(" and %d more"), node->fragment_count - MOST_NAMED);
    g_string_append_printf(out, _("%s\nLine %s to %s\nDepth %s; %s in its subtree\nObserver %s"),
                           node->pinned ? _(", pinned") : "", point_text(node->line.a).text,
                           point_text(node->line.b).text, text_count(node->depth).text,
                           text_plural(node->size, "node", "nodes").text,
                           observer_side(editor, index));
    return g_string_free(out, FALSE);
}

static char *describe_path(const Editor *editor)
{
    const BspTree *tree = editor->world->tree;
    BspCell cell = editor_observer_cell(editor);
    if (cell.node == BSP_NONE)
        return g_strdup("");
    GString *out = g_string_new(cell.side == SIDE_FRONT ? _("front") : _("back"));
    int node = cell.node;
    for (int steps = 0; node != BSP_NONE && steps < PATH_STEPS_SHOWN;
         steps++, node = tree->nodes[node].parent)
        g_string_prepend(g_string_prepend(out, " › "), tree_node_label(tree, node).text);
    g_string_prepend(out, node != BSP_NONE ? "… › " : "");
    return g_string_free(g_string_prepend(out, _("Observer’s cell: ")), FALSE);
}

char *describe_tree(const Editor *editor)
{
    int lit = editor_lit_node(editor);
    return lit != BSP_NONE ? describe_node(editor, lit) : describe_path(editor);
}
