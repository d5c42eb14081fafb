#include "command.h"
#include "table.h"

#include "dedale/draw/export.h"
#include "dedale/draw/plot.h"

static bool run(const Call *call, GError **error)
{
    const char *path = call_text(call, "plot");
    bool csv = call_text(call, "csv");
    int64_t most = 1000000;
    if (path && !export_is_picture(path))
        return call_refuse(call, "plot", "a name that ends in .svg, .pdf or .png", error);
    if (!call_integer(call, "walls", 100, most, &most, error))
        return false;
    table_print(csv,
                (const char *[]){"walls", "fragments", "nodes", "depth", "build_ms", "frame_ms",
                                 "unculled_frame_ms", "raycast_ms", "textured_ms", NULL});
    Plot plot = {.palette = palette_new(false)};
    for (; plot.count < SCALING_STEPS && timing_scaling_walls(plot.count) <= most; plot.count++) {
        Measurement *row = &plot.points[plot.count];
        if (!timing_scaling_step(plot.count, NULL, row, error))
            return false;
        table_print(csv, (const char *[]){
                             text_fixed(row->walls, 0).text, text_fixed(row->fragments, 0).text,
                             text_fixed(row->nodes, 0).text, text_fixed(row->depth, 0).text,
                             text_number(row->build_ms, 3).text, text_number(row->frame_ms, 3).text,
                             text_number(row->unculled_frame_ms, 3).text,
                             text_number(row->raycast_ms, 3).text,
                             text_number(row->textured_ms, 3).text, NULL});
    }
    return !path || export_picture(path, PLOT_WIDTH, PLOT_HEIGHT, 2, plot_draw, &plot, error);
}

const Command command_scaling = {
    .name = "scaling",
    .operands = "",
    .summary = "Time the build and the three renderers on mazes of rising size.",
    .example = "dedale-cli scaling --walls 1000 --plot scaling.svg",
    .options = {OPTION_CSV,
                {"plot", 0, "OUT.svg", "Also draw the plot: .svg, .pdf or .png"},
                {"walls", 0, "N", "Stop at this size (default: 1,000,000)"}},
    .run = run,
};
