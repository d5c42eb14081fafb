#include "open.h"

#include "dedale/analysis/problems.h"
#include "dedale/base/file.h"

static bool run(const Call *call, GError **error)
{
    g_autoptr(Reading) reading = open_quietly(call, error);
    if (!reading)
        return false;
    bool is_clean = reading->notes->len == 0;
    g_ptr_array_set_size(reading->notes, (int)reading->notes->len - reading->notes_of_faults);
    print_notes(reading->notes);
    const char *path = call->operands[0];
    g_autoptr(GArray) problems =
        problems_find(reading->level, level_scale(reading->level), path, NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = &g_array_index(problems, Problem, i);
        g_autofree char *text = problem_describe(problem, reading->level);
        const Fault *fault = problem_fault(problem, reading->level);
        if (fault) {
            g_string_append_printf(out, "%s:%d:%d: %s\n", path, fault->line, fault->column, text);
            continue;
        }
        is_clean &= !problem_is_of_thing(problem);
        int line = problem_is_of_thing(problem)
                       ? g_array_index(reading->thing_lines, int, problem->other)
                       : g_array_index(reading->wall_lines, int,
                                       level_index_of(reading->level, problem->wall));
        g_string_append_printf(out, "%s:%d:1: %s at %s\n", path, line, text,
                               point_text(problem->at).text);
    }
    g_string_append_printf(
        out, "%s: %s\n", path,
        problems->len > 0 ? text_plural(problems->len, "problem", "problems").text : "no problems");
    if (!file_save("-", out, error))
        return false;
    return !call_text(call, "strict") || is_clean ||
           error_set(error, DEDALE_ERROR_INPUT, "%s: not strictly valid: see above", path);
}

const Command command_check = {
    .name = "check",
    .operands = "FILE",
    .operand_count = 1,
    .reads_level = true,
    .summary = "List duplicates, overlaps, near misses, what cannot be reached, and the cub3D "
               "rules that a map breaks.",
    .example = "dedale-cli check levels/hedges.maze",
    .options = {{"strict", 0, NULL,
                 "Fail if a rule is broken, a game cannot be won, or anything had to be dropped, "
                 "skipped or rounded"}},
    .run = run,
};
