#include "open.h"

#include "dedale/draw/export.h"

static bool draw_map(const Call *call, GError **error)
{
    World *world = open_world(call, error);
    if (!world)
        return false;
    g_autoptr(Editor) editor = editor_new_for_world(world, call->operands[0]);
    editor_go_to_start(editor);
    return export_map(call->operands[1], editor, error);
}

static bool run(const Call *call, GError **error)
{
    if (export_is_picture(call->operands[1]))
        return draw_map(call, error);
    g_autoptr(Reading) reading = open_level(call, error);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    if (!reading || !formats_write(call->operands[1], reading->level, notes, error))
        return false;
    print_notes(notes);
    return true;
}

const Command command_convert = {
    .name = "convert",
    .operands = "IN OUT",
    .operand_count = 2,
    .reads_level = true,
    .summary = "Write a level as .maze, .txt or .csv, or its map as .svg, .pdf or .png.",
    .example = "dedale-cli convert levels/assignment.maze walls.csv",
    .run = run,
};
