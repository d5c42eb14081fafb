/* TARGET is "to-server" or "to-client", for messages, each after a byte that gives its length;
 * or "parcel". What decodes is acted on, and must encode to what decodes the same. */
#include "target.h"

#include "dedale/formats/formats.h"
#include "dedale/game/cast.h"
#include "dedale/game/course.h"
#include "dedale/net/mirror.h"
#include "dedale/net/parcel.h"
#include "dedale/net/seat.h"
#include "dedale/render/sight.h"

static const char LEVEL[] = "start 1 1 0\nheight 2\n0 0 9 0\n9 0 9 9 kind=door\n0 9 0 0\ntreasure "
                            "8 8\nrobot 5 5\nregion 3 0 4 0 4 2 moves=lift\n";

static void serve(Seat *seat, GameState *state, const Message *message)
{
    if (message->kind == MESSAGE_ORDERS)
        seat_hear(seat, message);
    Vec before = state->players->walker.body.at;
    const World *world = state->atlas->world;
    game_tick(state, world, (GameCommand[]){seat_next_command(seat, &state->players->walker)});
    g_assert_true(vec_distance(before, state->players->walker.body.at) < world->scale.speed / 15 ||
                  state->players->shield > GAME_NEWS_TIME);
    g_autoptr(GByteArray) answer =
        message_encode(&(Message){MESSAGE_SNAPSHOT, .snapshot = seat_snapshot(seat, state, 0)});
    g_assert_true(message_decode(&(Message){0}, answer->data, answer->len));
}

static void follow(Mirror *mirror, const Message *message)
{
    if (message->kind != MESSAGE_SNAPSHOT)
        return;
    mirror_hear(mirror, &message->snapshot);
    mirror_tick(mirror, (GameCommand){.forward = 1, .jump = true});
    mirror_orders(mirror, &(Message){0});
    const World *world = mirror->state.atlas->world;
    Walker walker = mirror_show(mirror, 0.5);
    g_autoptr(GArray) figures = cast_figures(&mirror->state, 0, 0.5);
    sight_free(sight_new_with(
        world, (Camera){walker_pose(&walker), walker_eye(&walker, world), 90, 16, 16, 0, false},
        (SightOptions){mirror->state.machinery.progress, .figures = figures}));
}

/* Made once, since that takes far longer than an input does. */
static void *prepare(G_GNUC_UNUSED void *nothing)
{
    g_autoptr(Reading) reading = formats_parse("a.maze", LEVEL, strlen(LEVEL), NULL, NULL);
    return course_new(reading->level, level_scale(reading->level), RULES_MATCH, 0, NULL, NULL);
}

static void take_messages(const uint8_t *data, size_t size)
{
    static GOnce atlas = G_ONCE_INIT;
    g_autoptr(Mirror) mirror = mirror_new(g_once(&atlas, prepare, NULL), 0);
    Seat seat = {0};
    game_join(&mirror->state, 0);
    for (size_t length; size > 0; data += length + 1, size -= length + 1) {
        Message message;
        length = MIN(data[0], size - 1);
        if (!message_decode(&message, data + 1, length))
            continue;
        g_autoptr(GByteArray) again = message_encode(&message);
        g_assert_true(message_decode(&(Message){0}, again->data, again->len));
        if (g_str_equal(TARGET, "to-server"))
            serve(&seat, &mirror->state, &message);
        else
            follow(mirror, &message);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(Level) level =
        g_str_equal(TARGET, "parcel") ? parcel_unpack(bytes, NULL, NULL) : NULL;
    if (level)
        g_bytes_unref(parcel_pack(level));
    else if (!g_str_equal(TARGET, "parcel"))
        take_messages(data, size);
    return 0;
}
