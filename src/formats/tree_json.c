#include "dedale/formats/tree_json.h"

/* Three more than the input has, since cuts fall between millionths. */
enum { CUT_DECIMALS = 9 };

static ShortText index_text(int index)
{
    return index == BSP_NONE ? (ShortText){"null"} : text_fixed(index, 0);
}

/* A value that is a whole number of millionths, to within a double's error, is written as one. */
static ShortText end_text(double value)
{
    Coord nearest = coord_from_units(value);
    return coord_to_units(nearest) == value ? coord_text(nearest)
                                            : text_number(value, CUT_DECIMALS);
}

static void write_fragment(GString *out, const BspFragment *fragment)
{
    g_string_append_printf(
        out, "{\"wall\": %s, \"label\": \"%s\", \"from\": [%s, %s], \"to\": [%s, %s]}",
        fragment->is_edge ? "null" : text_fixed(fragment->segment + 1, 0).text,
        bsp_fragment_label(fragment).text, end_text(fragment->from.x).text,
        end_text(fragment->from.y).text, end_text(fragment->to.x).text,
        end_text(fragment->to.y).text);
}

static void write_node(GString *out, const BspTree *tree, const BspNode *node)
{
    g_string_append_printf(
        out, "{\"line\": [%s, %s, %s, %s], \"front\": %s, \"back\": %s, \"fragments\": [",
        coord_text(node->line.a.x).text, coord_text(node->line.a.y).text,
        coord_text(node->line.b.x).text, coord_text(node->line.b.y).text,
        index_text(node->front).text, index_text(node->back).text);
    for (int i = 0; i < node->fragment_count; i++) {
        g_string_append(out, i > 0 ? ", " : "");
        write_fragment(out, &tree->fragments[node->first_fragment + i]);
    }
    g_string_append(out, bsp_node_is_invented(node) ? "], \"invented\": true}" : "]}");
}

GString *tree_json(const BspTree *tree)
{
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "{\"root\": %s, \"nodes\": [",
                           index_text(tree->node_count > 0 ? 0 : BSP_NONE).text);
    for (int i = 0; i < tree->node_count; i++) {
        g_string_append(out, i > 0 ? ",\n  " : "\n  ");
        write_node(out, tree, &tree->nodes[i]);
    }
    return g_string_append(out, "\n]}\n");
}
