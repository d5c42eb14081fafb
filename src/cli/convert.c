#include "open.h"

static bool run(const Call *call, GError **error)
{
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
    .summary = "Write a level as .maze, .txt or .csv, by the end of OUT's name.",
    .example = "dedale-cli convert levels/assignment.maze walls.csv",
    .run = run,
};
