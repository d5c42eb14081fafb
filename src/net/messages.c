#include "dedale/net/messages.h"

#include "dedale/net/wire.h"

enum { FULL_STICK = 127, FULL_TURN = 65536, LONG_TIME = 65535 };
enum {
    BUTTON_RUN = 1,
    BUTTON_JUMP = 2,
    BUTTON_CROUCH = 4,
    BUTTON_USE = 8,
    BUTTON_FIRE = 16,
    BUTTONS = 31
};

/* In units: well outside any level, and well inside what exact coordinates hold. */
#define FAR 1e9

PlayerName player_name_from(const char *text)
{
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(text, -1));
    PlayerName name = {""};
    int letters = 0, size = 0;
    for (const char *at = valid; *at && letters < NET_NAME_LETTERS; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isgraph(letter) || (letter == ' ' && letters > 0)) {
            size += g_unichar_to_utf8(letter, name.text + size);
            letters++;
        }
    }
    return letters > 0 ? name : (PlayerName){NET_NAMELESS};
}

Order order_from_command(GameCommand command, double heading)
{
    return (Order){(int)lround(CLAMP(command.forward, -1, 1) * FULL_STICK),
                   (int)lround(CLAMP(command.left, -1, 1) * FULL_STICK),
                   (int)lround(heading_wrap(heading) / 360 * FULL_TURN) % FULL_TURN,
                   command.run * BUTTON_RUN + command.jump * BUTTON_JUMP +
                       command.crouch * BUTTON_CROUCH + command.use * BUTTON_USE +
                       command.fire * BUTTON_FIRE};
}

GameCommand order_command(Order order, const Walker *walker)
{
    return (GameCommand){.forward = (double)order.forward / FULL_STICK,
                         .left = (double)order.left / FULL_STICK,
                         .turn = order.heading * 360.0 / FULL_TURN - walker->heading,
                         .run = order.buttons & BUTTON_RUN,
                         .jump = order.buttons & BUTTON_JUMP,
                         .crouch = order.buttons & BUTTON_CROUCH,
                         .use = order.buttons & BUTTON_USE,
                         .fire = order.buttons & BUTTON_FIRE};
}

static void wire_orders(Wire *wire, Message *message)
{
    wire_int(wire, &message->orders.first, 1, G_MAXINT - NET_MOST_ORDERS);
    wire_int(wire, &message->orders.count, 1, NET_MOST_ORDERS);
    for (Order *order = message->orders.each; order < message->orders.each + message->orders.count;
         order++) {
        wire_int(wire, &order->forward, -FULL_STICK, FULL_STICK);
        wire_int(wire, &order->left, -FULL_STICK, FULL_STICK);
        wire_int(wire, &order->heading, 0, FULL_TURN - 1);
        wire_int(wire, &order->buttons, 0, BUTTONS);
    }
}

static void wire_name(Wire *wire, PlayerName *name)
{
    wire_text(wire, name->text, sizeof name->text);
    *name = player_name_from(name->text);
}

static void wire_player(Wire *wire, Player *player)
{
    Walker *walker = &player->walker;
    double *const numbers[] = {&walker->body.at.x, &walker->body.at.y, &walker->body.z,
                               &walker->climb,     &walker->sink,      &walker->heading};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        wire_double(wire, numbers[i], FAR);
    wire_double(wire, &walker->body.stoop, 0.5);
    wire_bool(wire, &walker->body.airborne);
    int *const counts[] = {&player->wins, &player->reload, &player->shield, &player->stunned,
                           &player->news_time};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        wire_int(wire, counts[i], 0, LONG_TIME);
    wire_int(wire, &player->score, 0, G_MAXINT);
    wire_int(wire, (int *)&player->keys, 0, ALL_KEYS);
    wire_int(wire, (int *)&player->news, 0, NEWS_KINDS - 1);
    wire_int(wire, (int *)&player->news_key, 0, KEY_COLOURS - 1);
}

static void wire_glimpse(Wire *wire, Glimpse *glimpse, const Body *near, bool is_player)
{
    wire_int(wire, &glimpse->index, 0, (is_player ? GAME_MOST_PLAYERS : GAME_MOST_ROBOTS) - 1);
    wire_near(wire, &glimpse->place.at.x, near->at.x, FAR);
    wire_near(wire, &glimpse->place.at.y, near->at.y, FAR);
    wire_near(wire, &glimpse->place.z, near->z, FAR);
    wire_int(wire, &glimpse->heading, 0, 255);
    wire_int(wire, &glimpse->mood, 0, MOOD_ALL);
    if (is_player) {
        wire_int(wire, &glimpse->score, 0, (1 << 24) - 1);
        wire_int(wire, &glimpse->wins, 0, 255);
    }
}

static void wire_mover(Wire *wire, MoverGlimpse *mover)
{
    int drive = mover->drive.wait << 2 | mover->drive.has_served << 1 | mover->drive.is_bound_out;
    wire_int(wire, &mover->index, 0, (1 << 24) - 1);
    wire_near(wire, &mover->progress, 0.5, 0.5);
    wire_int(wire, &drive, 0, 255);
    mover->drive = (Drive){drive & 1, drive & 2, drive >> 2};
}

static void wire_snapshot(Wire *wire, Snapshot *snapshot)
{
    int *const counts[] = {&snapshot->tick, &snapshot->last_order, &snapshot->round,
                           &snapshot->clock, &snapshot->treasures_left};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        wire_int(wire, counts[i], 0, G_MAXINT);
    wire_bool(wire, &snapshot->is_over);
    wire_player(wire, &snapshot->self);
    wire_int(wire, &snapshot->player_count, 0, GAME_MOST_PLAYERS - 1);
    for (int i = 0; i < snapshot->player_count; i++)
        wire_glimpse(wire, &snapshot->players[i], &snapshot->self.walker.body, true);
    wire_int(wire, &snapshot->robot_count, 0, NET_MOST_ROBOTS);
    for (int i = 0; i < snapshot->robot_count; i++)
        wire_glimpse(wire, &snapshot->robots[i], &snapshot->self.walker.body, false);
    wire_int(wire, &snapshot->mover_count, 0, NET_MOST_MOVERS);
    for (int i = 0; i < snapshot->mover_count; i++)
        wire_mover(wire, &snapshot->movers[i]);
    wire_int(wire, &snapshot->first_treasure, 0, LEVEL_THING_LIMIT);
    wire_int(wire, &snapshot->treasure_bytes, 0, sizeof snapshot->taken);
    const guint8 *taken = snapshot->taken;
    wire_bytes(wire, &taken, (size_t)snapshot->treasure_bytes);
    if (taken)
        memmove(snapshot->taken, taken, (size_t)snapshot->treasure_bytes);
}

static void wire_message(Wire *wire, Message *message)
{
    wire_int(wire, (int *)&message->kind, 0, MESSAGE_SNAPSHOT);
    switch (message->kind) {
    case MESSAGE_HELLO:
        wire_text(wire, message->hello.code, sizeof message->hello.code);
        wire_name(wire, &message->hello.name);
        break;
    case MESSAGE_READY:
        break;
    case MESSAGE_ORDERS:
        wire_orders(wire, message);
        break;
    case MESSAGE_PIECE:
        wire_int(wire, &message->piece.whole_size, 1, NET_MOST_PARCEL);
        wire_int(wire, &message->piece.size, 1, NET_PIECE_SIZE);
        wire_bytes(wire, &message->piece.bytes, (size_t)message->piece.size);
        break;
    case MESSAGE_ROSTER:
        wire_int(wire, &message->roster.self, 0, GAME_MOST_PLAYERS - 1);
        for (int i = 0; i < GAME_MOST_PLAYERS; i++)
            wire_name(wire, &message->roster.names[i]);
        break;
    case MESSAGE_SNAPSHOT:
        wire_snapshot(wire, &message->snapshot);
        break;
    }
}

GByteArray *message_encode(Message *message)
{
    Wire wire = {.out = g_byte_array_new()};
    wire_message(&wire, message);
    return wire.out;
}

bool message_decode(Message *message, const guint8 *bytes, size_t size)
{
    Wire wire = {.in = bytes, .left = size};
    memset(message, 0, sizeof *message);
    wire_message(&wire, message);
    return !wire.failed && wire.left == 0;
}
