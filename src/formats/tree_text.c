#include "dedale/formats/tree_text.h"

#include "dedale/base/words.h"

#define COLLAPSED N_("%s of %s nodes, below depth %d, are collapsed.")

enum { MOST_NODES = 2000, MOST_DEPTH = 100, MOST_LABELS = 12 };

static ShortText count_nodes(int count)
{
    ShortText text = text_count_plainly(count);
    g_strlcat(text.text, count == 1 ? " node" : " nodes", sizeof text.text);
    return text;
}

static void write_labels(GString *out, const BspTree *tree, const BspNode *node)
{
    if (bsp_node_is_invented(node))
        g_string_append_printf(out, "L%d", (int)(node - tree->nodes) + 1);
    for (int i = 0; i < MIN(node->fragment_count, MOST_LABELS); i++)
        g_string_append_printf(out, "%s%s", i > 0 ? ", " : "",
                               bsp_fragment_label(&tree->fragments[node->first_fragment + i]).text);
    if (node->fragment_count > MOST_LABELS)
        g_string_append_printf(out, " +%d", node->fragment_count - MOST_LABELS);
    if (node->pinned)
        g_string_append(out, " (pinned)");
}

static bool is_front_child(const BspTree *tree, int node)
{
    return tree->nodes[tree->nodes[node].parent].front == node;
}

/* Writes each node down to the cut-off, with how many are collapsed under it. */
static void write_nodes(GString *out, const BspTree *tree, const char *comment,
                        void (*write)(GString *out, const BspTree *tree, int node, int collapsed))
{
    int depth = MIN(bsp_tree_depth_holding(tree, MOST_NODES), MOST_DEPTH), shown = 0;
    for (int node = 0; node < tree->node_count; shown++) {
        int collapsed = tree->nodes[node].depth == depth ? tree->nodes[node].size - 1 : 0;
        write(out, tree, node, collapsed);
        node += 1 + collapsed;
    }
    g_autofree char *note = tree_collapse_note(tree, shown, depth, false);
    if (shown < tree->node_count)
        g_string_append_printf(out, "%s %s\n", comment, note);
}

static void write_line(GString *out, const BspTree *tree, int node, int collapsed)
{
    if (node > 0)
        g_string_append_printf(out, "%*s%s ", 2 * (tree->nodes[node].depth - 1), "",
                               is_front_child(tree, node) ? "front" : "back");
    write_labels(out, tree, &tree->nodes[node]);
    if (collapsed > 0)
        g_string_append_printf(out, " (%s collapsed)", count_nodes(collapsed).text);
    g_string_append_c(out, '\n');
}

GString *tree_text(const BspTree *tree)
{
    GString *out = g_string_new(NULL);
    write_nodes(out, tree, "#", write_line);
    return out;
}

/* The edges are labelled, since Graphviz puts a lone child straight below its parent. */
static void write_statement(GString *out, const BspTree *tree, int node, int collapsed)
{
    g_string_append_printf(out, "  n%d [label=\"", node);
    write_labels(out, tree, &tree->nodes[node]);
    if (collapsed > 0)
        g_string_append_printf(out, "\\n%s collapsed\", shape=\"box", count_nodes(collapsed).text);
    g_string_append(out, "\"];\n");
    if (node > 0)
        g_string_append_printf(out, "  n%d -> n%d [label=%s];\n", tree->nodes[node].parent, node,
                               is_front_child(tree, node) ? "front" : "back");
}

GString *tree_dot(const BspTree *tree)
{
    GString *out = g_string_new("digraph tree {\n  ordering=out;\n");
    write_nodes(out, tree, "  //", write_statement);
    return g_string_append(out, "}\n");
}

char *tree_collapse_note(const BspTree *tree, int shown, int depth, bool for_picture)
{
    ShortText (*count)(int64_t) = for_picture ? text_count : text_count_plainly;
    return g_strdup_printf(for_picture ? _(COLLAPSED) : COLLAPSED,
                           count(tree->node_count - shown).text, count(tree->node_count).text,
                           depth);
}
