#include "command.h"

#include <locale.h>
#include <stdio.h>

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

static const Command *const COMMANDS[] = {&command_info,     &command_check,  &command_convert,
                                          &command_generate, &command_build,  &command_compare,
                                          &command_scaling,  &command_render, &command_bench,
                                          &command_walk,     &command_serve};

static void print_help(FILE *stream)
{
    fputs(
        "Usage: dedale-cli COMMAND [OPTION…]\n\nBSP-tree mazes, without a display.\n\nCommands:\n",
        stream);
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        fprintf(stream, "  %-9s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs(
        "\nA FILE of - is standard input. For options and an example: dedale-cli COMMAND --help\n",
        stream);
}

static int run(const Command *command, int argc, char **argv)
{
    g_autofree char *name = g_strconcat("dedale-cli ", command->name, NULL);
    g_set_prgname(name);
    g_autoptr(GError) error = NULL;
    if (command_call(command, argc, argv, &error))
        return EXIT_DONE;
    if (error->domain == G_OPTION_ERROR ||
        g_error_matches(error, DEDALE_ERROR, DEDALE_ERROR_USAGE)) {
        fprintf(stderr, "%s: %s\nTry: %s --help\n", name, error->message, name);
        return EXIT_USAGE;
    }
    fprintf(stderr, "%s\n", error->message);
    return EXIT_FAILED;
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "C.UTF-8"); /* for GLib's help text; numbers never go through the locale */
    const char *word = argc > 1 ? argv[1] : "";
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (g_str_equal(word, COMMANDS[i]->name))
            return run(COMMANDS[i], argc - 1, argv + 1);
        if (g_str_equal(word, "help") && argc > 2 && g_str_equal(argv[2], COMMANDS[i]->name))
            return run(COMMANDS[i], 2, (char *[]){argv[2], "--help", NULL});
    }
    if (g_str_equal(word, "--version")) {
        puts("dedale-cli " DEDALE_VERSION);
        return EXIT_DONE;
    }
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help")) {
        print_help(stdout);
        return EXIT_DONE;
    }
    if (argc > 1)
        fprintf(stderr, "dedale-cli: there is no command “%s”\n\n", word);
    print_help(stderr);
    return EXIT_USAGE;
}
