#include "open.h"
#include "table.h"

#include "dedale/analysis/timing.h"

#include <stdio.h>

static bool run(const Call *call, GError **error)
{
    g_autoptr(Reading) reading = open_level(call, error);
    if (!reading)
        return false;
    bool csv = call_text(call, "csv");
    table_print(csv, (const char *[]){"heuristic", "fragments", "splits", "nodes", "depth",
                                      "build_ms", "frame_ms", "raycast_ms", "textured_ms", NULL});
    BspOptions options = bsp_options_default();
    int rows = 0;
    for (options.heuristic = 0; options.heuristic < BSP_HEURISTIC_COUNT; options.heuristic++) {
        Measurement row;
        g_autoptr(GError) refusal = NULL;
        if (!timing_measure(reading->level, options, false, &row, &refusal)) {
            fprintf(stderr, "%s: with %s, %s\n", call->operands[0],
                    bsp_heuristic_name(options.heuristic), refusal->message);
            continue;
        }
        rows++;
        table_print(csv,
                    (const char *[]){
                        bsp_heuristic_name(options.heuristic), text_fixed(row.fragments, 0).text,
                        text_fixed(row.splits, 0).text, text_fixed(row.nodes, 0).text,
                        text_fixed(row.depth, 0).text, text_number(row.build_ms, 3).text,
                        text_number(row.frame_ms, 3).text, text_number(row.raycast_ms, 3).text,
                        text_number(row.textured_ms, 3).text, NULL});
    }
    return rows > 0 || error_set(error, DEDALE_ERROR_LIMIT, "%s: no heuristic could build it",
                                 call->operands[0]);
}

const Command command_compare = {
    .name = "compare",
    .operands = "FILE",
    .operand_count = 1,
    .reads_level = true,
    .summary = "Build a level with every heuristic, and time its frames.",
    .example = "dedale-cli compare levels/courtyard.maze --csv",
    .options = {OPTION_CSV},
    .run = run,
};
