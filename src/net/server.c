#include "dedale/net/server.h"

#include "dedale/game/course.h"
#include "dedale/net/parcel.h"
#include "dedale/net/seat.h"
#include "gate.h"
#include "link.h"

#include <errno.h>

enum { MOST_GUESTS = 64, MOST_FROM_ONE_ADDRESS = 32, PIECES_IN_FLIGHT = 16 };

/* A client sends one message in two ticks. Past its allowance, the rest are not looked at. */
enum { ALLOWANCE_PER_TICK = 2, MOST_ALLOWANCE = 120 };

/* In microseconds. */
enum {
    TIME_TO_SPEAK = 4000000,
    TIME_AT_THE_GATE = 12000000,
    TIME_TO_LOAD = 600000000,
    LONGEST_CATCH_UP = 250000,
    IDLE_WAIT = 100000
};

typedef enum { GUEST_NONE, GUEST_SILENT, GUEST_AT_GATE, GUEST_LOADING, GUEST_PLAYING } Standing;

typedef struct {
    Standing standing;
    ENetPeer *peer;
    gint64 came;
    int allowance;
    char code[NET_CODE_SIZE];
    PlayerName name;
    int player; /* from the time that it is loading */
    size_t sent;
    int in_flight;
    Seat seat;
} Guest;

struct Server {
    ServerOptions options;
    ENetHost *host;
    Atlas *atlas;
    GBytes *parcel;
    GameState state;
    Gate gate;
    Guest guests[MOST_GUESTS]; /* by ENet's number for each */
    Guest *players[GAME_MOST_PLAYERS];
    bool roster_changed;
};

static bool listen_on(Server *server, GError **error)
{
    ServerOptions options = server->options;
    ENetAddress address = {.port = (enet_uint16)options.port};
    if (options.code[0] == '\0' || strlen(options.code) >= NET_CODE_SIZE)
        return error_set(error, DEDALE_ERROR_USAGE, "the code must have 1 to %d bytes",
                         NET_CODE_SIZE - 1);
    g_strlcpy(server->gate.code, options.code, NET_CODE_SIZE);
    if (enet_address_set_host_ip(&address, options.address) != 0)
        return error_set(error, DEDALE_ERROR_USAGE, "“%s” is not an IPv4 address", options.address);
    server->host = link_open(&address, MOST_GUESTS);
    if (!server->host)
        return error_set(error, DEDALE_ERROR_IO, "cannot listen on %s:%d: %s", options.address,
                         options.port, g_strerror(errno));
    server->host->duplicatePeers = MOST_FROM_ONE_ADDRESS;
    return true;
}

Server *server_new(const Level *level, ServerOptions options, Progress *progress, GError **error)
{
    g_autoptr(Server) server = g_new0(Server, 1);
    server->options = options;
    if (!listen_on(server, error) ||
        !(server->atlas =
              course_new(level, level_scale(level), RULES_MATCH, options.seed, progress, error)))
        return NULL;
    g_autoptr(GBytes) parcel = parcel_pack(server->atlas->world->level);
    server->parcel = parcel_squeeze(parcel, error);
    server->state = game_begin(server->atlas, RULES_MATCH, options.seed);
    return server->parcel ? g_steal_pointer(&server) : NULL;
}

void server_free(Server *server)
{
    for (const Guest *guest = server->guests; guest < server->guests + MOST_GUESTS; guest++) {
        if (guest->standing != GUEST_NONE)
            enet_peer_disconnect_now(guest->peer, PARTING_QUIT);
    }
    g_clear_pointer(&server->host, enet_host_destroy);
    g_clear_pointer(&server->parcel, g_bytes_unref);
    game_clear(&server->state);
    atlas_free(server->atlas);
    g_free(server);
}

int server_port(const Server *server)
{
    return server->host->address.port;
}

static void tell(const Server *server, const Guest *guest, const char *what)
{
    const Player *player = &server->state.players[guest->player];
    g_autofree char *line = g_strdup_printf(
        "%s at %s,%s with %d points: %s", what, text_number(player->walker.body.at.x, 6).text,
        text_number(player->walker.body.at.y, 6).text, player->score, guest->name.text);
    if (server->options.tell)
        server->options.tell(line, server->options.data);
}

static void forget(Server *server, Guest *guest)
{
    if (guest->standing == GUEST_PLAYING)
        tell(server, guest, "left");
    if (guest->standing >= GUEST_LOADING) {
        server->players[guest->player] = NULL;
        server->state.players[guest->player].is_present = false;
    }
    guest->standing = GUEST_NONE;
}

static void send_away(Server *server, Guest *guest, Parting why)
{
    forget(server, guest);
    enet_peer_disconnect(guest->peer, why);
}

static void greet(Server *server, Guest *guest, const ENetEvent *event)
{
    *guest =
        (Guest){GUEST_SILENT, event->peer, g_get_monotonic_time(), .allowance = MOST_ALLOWANCE};
    link_set_patience(event->peer);
    if (event->data != NET_VERSION)
        send_away(server, guest, PARTING_VERSION);
}

static void hear(Server *server, Guest *guest, const ENetPacket *packet)
{
    Message message;
    if (guest->standing == GUEST_NONE || guest->allowance == 0)
        return;
    guest->allowance--;
    bool is_sound = message_decode(&message, packet->data, packet->dataLength);
    if (is_sound && message.kind == MESSAGE_HELLO && guest->standing == GUEST_SILENT) {
        guest->standing = GUEST_AT_GATE;
        guest->name = message.hello.name;
        memcpy(guest->code, message.hello.code, NET_CODE_SIZE);
    } else if (is_sound && message.kind == MESSAGE_READY && guest->standing == GUEST_LOADING) {
        guest->standing = GUEST_PLAYING;
        if (g_str_equal(guest->name.text, NET_NAMELESS))
            g_snprintf(guest->name.text, sizeof guest->name.text, NET_NAMELESS " %d",
                       guest->player + 1);
        game_join(&server->state, guest->player);
        server->roster_changed = true;
        tell(server, guest, "joined");
    } else if (is_sound && message.kind == MESSAGE_ORDERS && guest->standing == GUEST_PLAYING) {
        seat_hear(&guest->seat, &message);
    } else {
        send_away(server, guest, PARTING_NONSENSE);
    }
}

static void handle(Server *server, const ENetEvent *event)
{
    Guest *guest = &server->guests[event->peer->incomingPeerID];
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        greet(server, guest, event);
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        forget(server, guest);
    } else {
        hear(server, guest, event->packet);
        enet_packet_destroy(event->packet);
    }
}

static void admit(Server *server, Guest *guest, gint64 now)
{
    Verdict verdict = gate_try(&server->gate, guest->peer->address.host, guest->code, now);
    int player = 0;
    while (player < GAME_MOST_PLAYERS && server->players[player])
        player++;
    if (verdict == VERDICT_WRONG) {
        send_away(server, guest, PARTING_CODE);
    } else if (verdict == VERDICT_WAIT) {
        if (now - guest->came > TIME_AT_THE_GATE)
            send_away(server, guest, PARTING_BUSY);
    } else if (player == GAME_MOST_PLAYERS) {
        send_away(server, guest, PARTING_FULL);
    } else {
        guest->standing = GUEST_LOADING;
        guest->player = player;
        server->players[player] = guest;
    }
}

static void piece_landed(ENetPacket *packet)
{
    ((Guest *)packet->userData)->in_flight--;
}

/* A few at a time, so that a slow guest costs no memory. */
static void send_pieces(const Server *server, Guest *guest)
{
    size_t whole;
    const guint8 *bytes = g_bytes_get_data(server->parcel, &whole);
    while (guest->sent < whole && guest->in_flight < PIECES_IN_FLIGHT) {
        size_t size = MIN(whole - guest->sent, NET_PIECE_SIZE);
        ENetPacket *packet = link_send(
            guest->peer,
            &(Message){MESSAGE_PIECE, .piece = {(int)whole, (int)size, bytes + guest->sent}});
        if (!packet)
            return;
        packet->userData = guest;
        packet->freeCallback = piece_landed;
        guest->in_flight++;
        guest->sent += size;
    }
}

static void inform(const Server *server, const Guest *guest)
{
    if (server->roster_changed) {
        Message roster = {MESSAGE_ROSTER, .roster = {.self = guest->player}};
        for (int i = 0; i < GAME_MOST_PLAYERS; i++)
            roster.roster.names[i] =
                server->players[i] ? server->players[i]->name : (PlayerName){""};
        link_send(guest->peer, &roster);
    }
    if ((server->state.tick + guest->player) % NET_TICKS_PER_SNAPSHOT == 0)
        link_send(guest->peer,
                  &(Message){MESSAGE_SNAPSHOT, .snapshot = seat_snapshot(
                                                   &guest->seat, &server->state, guest->player)});
}

/* The game waits while nobody is in it. Returns whether anyone is there at all. */
static bool tick(Server *server, gint64 now)
{
    GameCommand commands[GAME_MOST_PLAYERS] = {0};
    bool has_players = false, has_guests = false;
    for (Guest *guest = server->guests; guest < server->guests + MOST_GUESTS; guest++) {
        guest->allowance = MIN(guest->allowance + ALLOWANCE_PER_TICK, MOST_ALLOWANCE);
        if ((guest->standing == GUEST_SILENT && now - guest->came > TIME_TO_SPEAK) ||
            (guest->standing == GUEST_LOADING && now - guest->came > TIME_TO_LOAD))
            send_away(server, guest, PARTING_NONSENSE);
        if (guest->standing == GUEST_AT_GATE)
            admit(server, guest, now);
        if (guest->standing == GUEST_LOADING)
            send_pieces(server, guest);
        if (guest->standing == GUEST_PLAYING)
            commands[guest->player] =
                seat_next_command(&guest->seat, &server->state.players[guest->player].walker);
        has_players |= guest->standing == GUEST_PLAYING;
        has_guests |= guest->standing != GUEST_NONE;
    }
    if (has_players)
        game_tick(&server->state, server->atlas->world, commands);
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        if (server->state.players[i].is_present)
            inform(server, server->players[i]);
    }
    server->roster_changed = false;
    return has_guests;
}

void server_run(Server *server, const Progress *progress)
{
    for (double due = (double)g_get_monotonic_time(); !progress_is_cancelled(progress);) {
        gint64 now = g_get_monotonic_time();
        if ((double)now >= due)
            due = MAX(due, (double)(now - LONGEST_CATCH_UP)) +
                  (tick(server, now) ? (double)G_USEC_PER_SEC / GAME_TICKS_PER_SECOND : IDLE_WAIT);
        ENetEvent event;
        if (enet_host_service(server->host, &event,
                              (enet_uint32)ceil(MAX(due - (double)now, 0) / 1000)) > 0)
            handle(server, &event);
    }
}
