#include "open.h"

#include "dedale/base/file.h"
#include "dedale/formats/row.h"
#include "dedale/game/game.h"

enum { MOST_HOURS = 10, MOST_TICKS = MOST_HOURS * 3600 * GAME_TICKS_PER_SECOND };

#define VERBS "forward, back, left, right, wait, crouch, turn, jump or use"

/* One line of a script: a command, held for some ticks. */
typedef struct {
    GameCommand command;
    int64_t ticks;
} Move;

static const struct {
    const char *verb;
    GameCommand command;
} TIMED[] = {
    {"forward", {.forward = 1}}, {"back", {.forward = -1}}, {"left", {.left = 1}},
    {"right", {.left = -1}},     {"wait", {.forward = 0}},  {"crouch", {.crouch = true}},
};

/* These take one tick. Doors and lifts need no asking. */
static const struct {
    const char *verb;
    GameCommand command;
} INSTANT[] = {{"jump", {.jump = true}}, {"use", {.forward = 0}}};

static bool read_move(const Lines *lines, Move *move, GError **error)
{
    Span rest = lines->content;
    Span verb = span_take_word(&rest);
    for (size_t i = 0; i < G_N_ELEMENTS(INSTANT); i++) {
        if (span_is(verb, INSTANT[i].verb)) {
            *move = (Move){INSTANT[i].command, 1};
            return rest.length == 0 || lines_fail(lines, rest.text, error, "expected nothing more");
        }
    }
    size_t timed = 0;
    while (timed < G_N_ELEMENTS(TIMED) && !span_is(verb, TIMED[timed].verb))
        timed++;
    bool turns = span_is(verb, "turn");
    if (timed == G_N_ELEMENTS(TIMED) && !turns)
        return lines_fail(lines, verb.text, error, "“%s” is not a move; expected " VERBS,
                          span_excerpt(verb).text);
    Row row;
    row_split(&row, rest, 1);
    if (!row_check_number(&row, 0, lines, turns ? "degrees" : "seconds", error))
        return false;
    double amount = coord_to_units(row.fields[0].value);
    if (row.count > 1)
        return lines_fail(lines, row.fields[1].text.text, error, "expected one number only");
    if (!turns && amount < 0)
        return lines_fail(lines, rest.text, error, "a time cannot be negative");
    *move = turns ? (Move){{.turn = amount}, 1}
                  : (Move){TIMED[timed].command, llround(amount * GAME_TICKS_PER_SECOND)};
    return true;
}

static bool read_script(const char *path, GArray *moves, GError **error)
{
    g_autoptr(GString) text = file_read(path, error);
    Lines lines;
    if (!text || !lines_open(&lines, path, (Span){text->str, text->len}, error))
        return false;
    for (int64_t ticks = 0; lines_next_content(&lines);) {
        Move move = {0};
        if (!read_move(&lines, &move, error))
            return false;
        ticks += move.ticks;
        if (ticks > MOST_TICKS)
            return lines_fail(&lines, lines.start, error, "past the limit of %d hours", MOST_HOURS);
        g_array_append_val(moves, move);
    }
    return true;
}

static void write_row(GString *out, const GameState *state, const World *world)
{
    g_string_append_printf(out, "%s,%s,%s,%s,%s\n", text_fixed(state->tick, 0).text,
                           text_number(state->player.body.at.x, 6).text,
                           text_number(state->player.body.at.y, 6).text,
                           text_number(walker_eye(&state->player, world), 6).text,
                           text_number(state->player.heading, 6).text);
}

static bool run(const Call *call, GError **error)
{
    const char *script = call_text(call, "script");
    if (!script)
        return error_set(error, DEDALE_ERROR_USAGE, "expected --script FILE");
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    if (!read_script(script, moves, error))
        return false;
    g_autoptr(World) world = open_world(call, error);
    if (!world)
        return false;

    g_autoptr(GString) out = g_string_new("tick,x,y,z,heading\n");
    g_auto(GameState) state = game_begin(world, walker_at_start(world));
    write_row(out, &state, world);
    for (guint i = 0; i < moves->len; i++) {
        Move move = g_array_index(moves, Move, i);
        for (int64_t tick = 0; tick < move.ticks; tick++) {
            game_tick(&state, world, move.command);
            write_row(out, &state, world);
        }
    }
    return file_save("-", out, error);
}

const Command command_walk = {
    .name = "walk",
    .operands = "FILE",
    .operand_count = 1,
    .reads_level = true,
    .summary = "Play a script of moves, and print where the observer is at each tick.",
    .example =
        "printf 'forward 2\\nturn 90\\n' | dedale-cli walk levels/assignment.maze --script -",
    .options =
        {{"script", 0, "FILE",
          "Lines of forward, back, left, right, wait or crouch SECONDS; turn DEGREES; jump"}},
    .run = run,
};
