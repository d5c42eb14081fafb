#include "open.h"
#include "report.h"

#include "dedale/physics/start.h"

static void report_bounds(Report *report, Box bounds)
{
    if (box_is_empty(bounds))
        report_value(report, "bounds", "null");
    else
        report_numbers(report, "bounds",
                       (double[]){bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y}, 4);
}

/* The level's own start as it is written, or the one that the window would find. */
static void report_start(Report *report, const Level *level, LevelScale scale)
{
    Pose start = {point_to_vec(level->start), coord_to_units(level->heading)};
    if (!level->has_start) {
        g_autoptr(World) world = world_compile(level, scale, bsp_options_default(), NULL);
        if (!world) {
            report_value(report, "start", "null");
            return;
        }
        start = start_pose(world);
    }
    report_numbers(report, "start", (double[]){start.at.x, start.at.y, start.heading}, 3);
}

static bool run(const Call *call, GError **error)
{
    g_autoptr(Reading) reading = open_level(call, error);
    if (!reading)
        return false;
    LevelScale scale = level_scale(reading->level);
    Report report = report_begin(call);
    report_string(&report, "format", reading->format);
    report_integer(&report, "walls", reading->level->wall_count);
    report_bounds(&report, level_bounds(reading->level));
    report_start(&report, reading->level, scale);
    report_value(&report, "height", text_number(scale.height, 6).text);
    report_value(&report, "radius", text_number(scale.radius, 6).text);
    report_value(&report, "speed", text_number(scale.speed, 6).text);
    if (reading->maps->len > 0)
        report_strings(&report, "maps", reading->maps);
    if (level_region_count(reading->level) > 0)
        report_integer(&report, "regions", level_region_count(reading->level));
    report_strings(&report, "notes", reading->notes);
    return report_end(&report, error);
}

const Command command_info = {
    .name = "info",
    .operands = "FILE",
    .operand_count = 1,
    .reads_level = true,
    .summary = "Describe a level: its format, size, start and scale.",
    .example = "dedale-cli info levels/assignment.maze --json",
    .options = {OPTION_JSON},
    .run = run,
};
