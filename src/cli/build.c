#include "open.h"
#include "report.h"

#include "dedale/draw/export.h"

static bool run(const Call *call, GError **error)
{
    const char *tree_path = call_text(call, "tree");
    bool tree_is_result = g_strcmp0(tree_path, "-") == 0;
    if (tree_path && !tree_is_result && !export_is_tree(tree_path))
        return call_refuse(call, "tree",
                           "a name that ends in .json, .dot, .txt, .svg, .pdf or .png", error);
    World *world = open_world(call, error);
    if (!world)
        return false;
    g_autoptr(Editor) editor = editor_new_for_world(world, call->operands[0]);
    if (tree_path && export_is_picture(tree_path))
        editor_go_to_start(editor);
    if (tree_path && !export_tree(tree_path, editor, error))
        return false;

    if (tree_is_result)
        return true;

    const BspTree *tree = world->tree;
    Report report = report_begin(call);
    report_integer(&report, "walls", world->level->wall_count);
    if (world->borders)
        report_integer(&report, "edges", tree->segment_count - world->level->wall_count);
    report_integer(&report, "fragments", tree->fragment_count);
    report_integer(&report, "splits", bsp_tree_splits(tree));
    report_integer(&report, "nodes", tree->node_count);
    report_integer(&report, "depth", tree->depth);
    report_value(&report, "build_ms", text_number(world->build_ms, 3).text);
    report_value(&report, "optimal", tree->optimal ? "true" : "false");
    return report_end(&report, error);
}

const Command command_build = {
    .name = "build",
    .operands = "FILE",
    .operand_count = 1,
    .reads_level = true,
    .summary = "Build a level's BSP tree and print its size.",
    .example = "dedale-cli build levels/assignment.maze --heuristic first --tree tree.json",
    .options = {OPTION_HEURISTIC,
                {"seed", 0, "N", "Seed of the heuristic's random choices (default: 1)"},
                {"effort", 0, "N", "Multiplies the work that smallest does (default: 1)"},
                OPTION_THREADS,
                OPTION_JSON,
                {"tree", 0, "OUT", "Also write the tree: .json, .dot, .txt, .svg, .pdf or .png"}},
    .run = run,
};
