#include "command.h"

/* With the options that go with reading a level, if it reads one. */
static Command completed(Command command)
{
    static const Option reading[] = {
        {"format", 0, "NAME",
         "maze, segments, cub, grid, ascii, svg, wad, umons or paris-sud (default: told from the "
         "file)"},
        {"columns", 0, "LIST", "Of a segment list: such as id,x1,y1,x2,y2, or 2,3,4,5"},
        {"map", 0, "NAME", "Of a WAD: such as MAP01 or E1M1 (default: the first)"},
        {"iwad", 0, "FILE",
         "The game that a PWAD takes its pictures from (default: one that is found)"}};
    int count = 0;
    while (command.options[count].name)
        count++;
    if (command.reads_level)
        memcpy(&command.options[count], reading, sizeof reading);
    return command;
}

static GOptionContext *describe(const Command *command, char *texts[], gboolean flags[])
{
    GOptionContext *context = g_option_context_new(command->operands);
    g_autofree char *example = g_strdup_printf("Example:\n  %s\n", command->example);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, example);
    for (int i = 0; i < MOST_OPTIONS && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        /* As file names, so that values arrive as typed whatever the locale. */
        const GOptionEntry entries[] = {{option->name, option->letter, 0,
                                         option->value ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE,
                                         option->value ? (void *)&texts[i] : (void *)&flags[i],
                                         option->help, option->value},
                                        {0}};
        g_option_context_add_main_entries(context, entries, NULL);
    }
    return context;
}

bool command_call(const Command *given, int argc, char **argv, GError **error)
{
    const Command whole = completed(*given), *command = &whole;
    char *texts[MOST_OPTIONS] = {0};
    gboolean flags[MOST_OPTIONS] = {0};
    g_autoptr(GOptionContext) context = describe(command, texts, flags);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return false;

    g_autoptr(GHashTable) options = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (int i = 0; i < MOST_OPTIONS; i++) {
        if (texts[i] || flags[i])
            g_hash_table_insert(options, (char *)command->options[i].name,
                                texts[i] ? texts[i] : g_strdup(""));
    }
    int first = argc > 1 && g_str_equal(argv[1], "--") ? 2 : 1;
    if (argc - first != command->operand_count - g_hash_table_contains(options, "join"))
        return error_set(error, DEDALE_ERROR_USAGE, "expected %s",
                         command->operand_count > 0 ? command->operands : "options only");
    return command->run(&(Call){argv + first, options}, error);
}

const char *call_text(const Call *call, const char *name)
{
    return g_hash_table_lookup(call->options, name);
}

bool call_refuse(const Call *call, const char *name, const char *expected, GError **error)
{
    return error_set(error, DEDALE_ERROR_USAGE, "--%s takes %s, not “%s”", name, expected,
                     call_text(call, name));
}

bool call_number(const Call *call, const char *name, double low, double high, double *value,
                 GError **error)
{
    const char *text = call_text(call, name);
    if (!text)
        return true;
    Coord exact;
    bool valid = coord_parse(text, strlen(text), &exact) <= COORD_ROUNDED;
    *value = coord_to_units(exact);
    g_autofree char *expected = g_strdup_printf("a number from %s to %s", text_number(low, 6).text,
                                                text_number(high, 6).text);
    return (valid && *value >= low && *value <= high) || call_refuse(call, name, expected, error);
}

bool call_integer(const Call *call, const char *name, int64_t low, int64_t high, int64_t *value,
                  GError **error)
{
    const char *text = call_text(call, name);
    if (!text || g_ascii_string_to_signed(text, 10, low, high, value, NULL))
        return true;
    g_autofree char *expected =
        high == G_MAXINT64 ? g_strdup_printf("a whole number from %s up", text_count(low).text)
                           : g_strdup_printf("a whole number from %s to %s", text_count(low).text,
                                             text_count(high).text);
    return call_refuse(call, name, expected, error);
}
