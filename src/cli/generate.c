#include "open.h"

#include "dedale/level/generate.h"

#define KINDS "maze, rooms, circular, scatter or polygon"

static bool run(const Call *call, GError **error)
{
    GenerateOptions options = {.braid = 0};
    int64_t walls = 0, seed = 1;
    const char *path = call_text(call, "output");
    if (!generate_kind_find(call->operands[0], &options.kind))
        return error_set(error, DEDALE_ERROR_USAGE, "KIND is " KINDS ", not “%s”",
                         call->operands[0]);
    if (!path || !call_text(call, "walls"))
        return error_set(error, DEDALE_ERROR_USAGE, "expected --walls N and -o OUT");
    if (!call_integer(call, "walls", GENERATE_FEWEST_WALLS, G_MAXINT64, &walls, error) ||
        !call_integer(call, "seed", 0, G_MAXINT64, &seed, error) ||
        !call_number(call, "braid", 0, 1, &options.braid, error))
        return false;
    if (walls > LEVEL_WALL_LIMIT)
        return error_set(error, DEDALE_ERROR_LIMIT, "%s walls is past the limit of %s",
                         text_count(walls).text, text_count(LEVEL_WALL_LIMIT).text);
    options.walls = (int)walls;
    options.seed = (uint64_t)seed;
    g_autoptr(Level) level = generate_level(options);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    return formats_write(path, level, notes, error);
}

const Command command_generate = {
    .name = "generate",
    .operands = "KIND",
    .operand_count = 1,
    .summary = "Make a level: " KINDS ".",
    .example = "dedale-cli generate maze --walls 400 --seed 7 -o maze.maze",
    .options = {{"walls", 0, "N", "How many walls; mazes and rooms come as near as they can"},
                {"seed", 0, "N", "Another seed gives another level (default: 1)"},
                {"braid", 0, "SHARE",
                 "Share of a maze's dead ends to open, from 0 to 1 (default: 0)"},
                {"output", 'o', "OUT", "Where to write it: .maze, .txt or .csv"}},
    .run = run,
};
