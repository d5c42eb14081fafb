/* What the commands share: their description, their options, and opening a level. */
#pragma once

#include "dedale/formats/formats.h"
#include "dedale/render/view.h"

typedef struct Command Command;

/* One run of a command. */
typedef struct {
    char **operands;
    GHashTable *options; /* by long name; a flag that is set maps to "" */
} Call;

typedef struct {
    const char *name;
    char letter;
    const char *value; /* what it takes, as shown in the help; NULL for a flag */
    const char *help;
} Option;

enum { MOST_OPTIONS = 20 };

struct Command {
    const char *name, *operands, *summary, *example;
    int operand_count;
    bool reads_level; /* its first operand */
    Option options[MOST_OPTIONS];
    bool (*run)(const Call *call, GError **error);
};

extern const Command command_info, command_check, command_convert, command_generate, command_build,
    command_compare, command_scaling, command_render, command_bench, command_walk, command_serve;

// clang-format off
#define OPTION_JSON {"json", 0, NULL, "Print the result as JSON"}
#define OPTION_CSV {"csv", 0, NULL, "Print the table as CSV"}
#define OPTION_HEURISTIC {"heuristic", 0, "NAME", "small (default), smallest, balanced, first, random, free-splits, least-splits or thibault-naylor"}
#define OPTION_THREADS {"threads", 0, "N", "Threads to work on (default: every core)"}
#define OPTION_SIZE {"size", 0, "WxH", "Size of the picture (default: 1280x720)"}
#define OPTION_FOV {"fov", 0, "D", "Horizontal field of view in degrees (default: 90)"}
#define OPTION_MODE {"mode", 0, "MODE", "How to draw: painter (default), textured or raycast"}
// clang-format on

/* Parses the arguments that follow the command's name, and runs it. */
bool command_call(const Command *given, int argc, char **argv, GError **error);

/* An option's text, or NULL if it was not given. */
const char *call_text(const Call *call, const char *name);

/* These leave `value` as it is if the option was not given. */
bool call_number(const Call *call, const char *name, double low, double high, double *value,
                 GError **error);
bool call_integer(const Call *call, const char *name, int64_t low, int64_t high, int64_t *value,
                  GError **error);

/* Always fails, saying what the option should have been. */
bool call_refuse(const Call *call, const char *name, const char *expected, GError **error);
