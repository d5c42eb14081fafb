#include "script.h"

#include "dedale/base/file.h"
#include "dedale/formats/row.h"

enum { MOST_HOURS = 10, MOST_TICKS = MOST_HOURS * 3600 * GAME_TICKS_PER_SECOND };

#define VERBS "forward, back, left, right, wait, crouch, crawl, turn, jump, use or fire"

static const struct {
    const char *verb;
    GameCommand command;
} TIMED[] = {
    {"forward", {.forward = 1}},
    {"back", {.forward = -1}},
    {"left", {.left = 1}},
    {"right", {.left = -1}},
    {"wait", {.forward = 0}},
    {"crouch", {.crouch = true}},
    {"crawl", {.forward = 1, .crouch = true}},
};

/* These take one tick. */
static const struct {
    const char *verb;
    GameCommand command;
} INSTANT[] = {{"jump", {.jump = true}}, {"use", {.use = true}}, {"fire", {.fire = true}}};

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

bool script_read(const char *path, GArray *moves, GError **error)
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
