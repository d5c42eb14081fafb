#include "open.h"
#include "script.h"

#include "dedale/base/file.h"
#include "dedale/net/client.h"

enum { LINGER_MS = 30, MOST_LINGERS = 100 };

static void write_row(GString *out, int64_t tick, const Player *player, const World *world,
                      bool scored)
{
    if (tick == 0)
        g_string_append(out, scored ? "tick,x,y,z,heading,score\n" : "tick,x,y,z,heading\n");
    g_string_append_printf(out, "%s,%s,%s,%s,%s", text_fixed(tick, 0).text,
                           text_number(player->walker.body.at.x, 6).text,
                           text_number(player->walker.body.at.y, 6).text,
                           text_number(walker_eye(&player->walker, world), 6).text,
                           text_number(player->walker.heading, 6).text);
    g_string_append_printf(out, scored ? ",%d\n" : "\n", player->score);
}

static bool walk_alone(const Call *call, const GArray *moves, GString *out, GError **error)
{
    g_autoptr(World) world = open_world(call, error);
    bool is_hunt = world && level_count_things(world->level, THING_TREASURE) > 0;
    g_autoptr(Atlas) atlas = is_hunt ? atlas_new(world, NULL, error) : NULL;
    if (!world || (is_hunt && !atlas))
        return false;
    g_auto(GameState) state = is_hunt ? game_begin(atlas, RULES_HUNT, world->options.seed)
                                      : game_stroll(world, walker_at_start(world));
    write_row(out, 0, state.players, world, is_hunt);
    for (guint i = 0; i < moves->len; i++) {
        Move move = g_array_index(moves, Move, i);
        for (int64_t tick = 0; tick < move.ticks; tick++) {
            game_tick(&state, world, &move.command);
            write_row(out, state.tick, state.players, world, is_hunt);
        }
    }
    return true;
}

static void await_tick(Client *client, gint64 began, int64_t tick)
{
    gint64 due = began + tick * G_USEC_PER_SEC / GAME_TICKS_PER_SECOND;
    for (gint64 left; client->phase == CLIENT_PLAYING && (left = due - g_get_monotonic_time()) > 0;)
        client_poll(client, (int)(left + 999) / 1000);
}

/* As the player would see it. */
static void write_shown(GString *out, Mirror *mirror)
{
    Player shown = mirror->state.players[mirror->self];
    shown.walker = mirror_show(mirror, 1);
    write_row(out, mirror->last_order, &shown, mirror->state.atlas->world, true);
}

/* In real time. */
static bool walk_with_others(const Call *call, const GArray *moves, GString *out, GError **error)
{
    const char *code = call_text(call, "code"), *name = call_text(call, "name");
    if (!code)
        return error_set(error, DEDALE_ERROR_INPUT, "--join needs the game's --code");
    g_autoptr(Client) client = client_new(call_text(call, "join"), code, name ? name : "", error);
    if (!client)
        return false;
    while (client->phase < CLIENT_PLAYING)
        client_poll(client, 5);
    gint64 began = g_get_monotonic_time();
    if (client->phase == CLIENT_PLAYING)
        write_shown(out, client->mirror);
    for (guint i = 0; i < moves->len; i++) {
        Move move = g_array_index(moves, Move, i);
        for (int64_t tick = 0; tick < move.ticks && client->phase == CLIENT_PLAYING; tick++) {
            client_tick(client, move.command);
            write_shown(out, client->mirror);
            await_tick(client, began, client->mirror->last_order);
        }
    }
    if (client->failure) {
        g_propagate_error(error, g_error_copy(client->failure));
        return false;
    }
    for (int i = 0; i < MOST_LINGERS && client_repeat(client); i++)
        client_poll(client, LINGER_MS);
    return true;
}

static bool run(const Call *call, GError **error)
{
    const char *script = call_text(call, "script");
    if (!script)
        return error_set(error, DEDALE_ERROR_USAGE, "expected --script FILE");
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autoptr(GString) out = g_string_new(NULL);
    return script_read(script, moves, error) &&
           (call_text(call, "join") ? walk_with_others : walk_alone)(call, moves, out, error) &&
           file_save("-", out, error);
}

const Command command_walk = {
    .name = "walk",
    .operands = "FILE|--join HOST:PORT",
    .operand_count = 1,
    .reads_level = true,
    .summary = "Play a script of moves, and print where the observer is at each tick.",
    .example =
        "printf 'forward 2\\nturn 90\\n' | dedale-cli walk levels/assignment.maze --script -",
    .options = {{"script", 0, "FILE",
                 "Lines of forward, back, left, right, wait, crouch or crawl SECONDS; turn "
                 "DEGREES; jump; use; fire"},
                {"seed", 0, "N", "For the robots' whims (default: 1)"},
                {"join", 0, "HOST:PORT", "Play in that game, in real time, in place of a FILE"},
                {"code", 0, "WORD", "The game's code"},
                {"name", 0, "NAME", "The player's name"}},
    .run = run,
};
