#include "dedale/net/client.h"

#include "dedale/base/words.h"
#include "dedale/game/course.h"
#include "dedale/net/parcel.h"
#include "link.h"

#include <gio/gio.h>
#include <pthread.h>

enum { TICKS_PER_PACKET = 2, MOST_EVENTS = 64 };

/* In microseconds: a host may answer and yet say nothing. */
enum { LONGEST_SILENCE = 15000000 };

struct ClientLine {
    char *place;
    Message hello;
    ENetHost *host;
    ENetPeer *peer;
    bool was_answered;
    gint64 last_heard;
    GByteArray *parcel;
    int parcel_size;

    /* The world is built on another thread, while this one keeps the line alive. */
    pthread_t builder;
    bool is_building;
    atomic_bool is_built;
    Progress progress;
    Atlas *atlas;
    GError *build_error;
};

static bool find_address(const char *place, ENetAddress *address, GError **error)
{
    g_autoptr(GSocketConnectable) parts = g_network_address_parse(place, NET_PORT, NULL);
    const char *name = parts ? g_network_address_get_hostname(G_NETWORK_ADDRESS(parts)) : "";
    if (name[0] == '\0')
        return error_set(error, DEDALE_ERROR_USAGE, "expected HOST:PORT, and not “%s”", place);
    address->port = g_network_address_get_port(G_NETWORK_ADDRESS(parts));
    return enet_address_set_host(address, name) == 0 ||
           error_set(error, DEDALE_ERROR_IO, "%s: no IPv4 address is known for that name", name);
}

Client *client_new(const char *place, const char *code, const char *name, GError **error)
{
    ENetAddress address;
    if (!find_address(place, &address, error))
        return NULL;
    ENetHost *host = link_open(NULL, 1);
    if (!host) {
        error_put(error, DEDALE_ERROR_IO, "the network cannot be used");
        return NULL;
    }
    Client *client = g_new0(Client, 1);
    ClientLine *line = client->line = g_new0(ClientLine, 1);
    line->place = g_strdup(place);
    line->hello.hello.name = player_name_from(name);
    g_strlcpy(line->hello.hello.code, code, NET_CODE_SIZE);
    line->host = host;
    line->peer = enet_host_connect(host, &address, LINK_CHANNELS, NET_VERSION);
    line->last_heard = g_get_monotonic_time();
    line->parcel = g_byte_array_new();
    link_set_patience(line->peer);
    return client;
}

void client_free(Client *client)
{
    if (!client)
        return;
    ClientLine *line = client->line;
    atomic_store(&line->progress.cancelled, true);
    if (line->is_building)
        pthread_join(line->builder, NULL);
    enet_peer_disconnect_now(line->peer, PARTING_QUIT);
    enet_host_destroy(line->host);
    mirror_free(client->mirror);
    atlas_free(line->atlas);
    g_clear_pointer(&line->parcel, g_byte_array_unref);
    g_clear_error(&line->build_error);
    g_clear_error(&client->failure);
    g_free(line->place);
    g_free(line);
    g_free(client);
}

static void fail(Client *client, const char *why)
{
    if (client->phase != CLIENT_FAILED)
        error_put(&client->failure, DEDALE_ERROR_IO, "%s: %s", client->line->place, why);
    client->phase = CLIENT_FAILED;
    enet_peer_disconnect_now(client->line->peer, PARTING_QUIT);
}

static void part(Client *client, enet_uint32 why)
{
    static const char *const reasons[] = {
        [PARTING_UNSAID] = N_("the host has stopped answering"),
        [PARTING_CODE] = N_("that is not the game’s code"),
        [PARTING_VERSION] = N_("the host has another version of Dédale"),
        [PARTING_FULL] = N_("the game is full, with 16 players"),
        [PARTING_BUSY] = N_("too many wrong codes have been tried; wait, and try again"),
        [PARTING_QUIT] = N_("the host has ended the game"),
        [PARTING_NONSENSE] = N_("the host did not understand us")};
    fail(client, client->line->was_answered || why != PARTING_UNSAID
                     ? _(reasons[why < G_N_ELEMENTS(reasons) ? why : 0])
                     : _("no game answers there"));
}

static void *build(void *data)
{
    ClientLine *line = data;
    g_autoptr(GBytes) squeezed = g_byte_array_free_to_bytes(g_steal_pointer(&line->parcel));
    g_autoptr(GBytes) parcel = parcel_swell(squeezed, &line->build_error);
    g_autoptr(Level) level =
        parcel ? parcel_unpack(parcel, &line->progress, &line->build_error) : NULL;
    if (level)
        line->atlas = course_new(level, level_scale(level), RULES_MATCH, 0, &line->progress,
                                 &line->build_error);
    atomic_store(&line->is_built, true);
    return NULL;
}

static bool take_piece(Client *client, const Message *message)
{
    ClientLine *line = client->line;
    line->parcel_size = line->parcel_size > 0 ? line->parcel_size : message->piece.whole_size;
    if (client->phase > CLIENT_RECEIVING ||
        (int)line->parcel->len + message->piece.size > line->parcel_size)
        return false;
    g_byte_array_append(line->parcel, message->piece.bytes, (guint)message->piece.size);
    client->fraction = (double)line->parcel->len / line->parcel_size;
    client->phase = (int)line->parcel->len < line->parcel_size ? CLIENT_RECEIVING : CLIENT_BUILDING;
    return client->phase == CLIENT_RECEIVING ||
           (line->is_building = pthread_create(&line->builder, NULL, build, line) == 0);
}

/* Returns whether it made sense. */
static bool hear(Client *client, const ENetPacket *packet)
{
    Message message;
    if (!message_decode(&message, packet->data, packet->dataLength))
        return false;
    if (message.kind == MESSAGE_PIECE)
        return take_piece(client, &message);
    if (client->line->is_building || !client->line->atlas)
        return false;
    if (message.kind == MESSAGE_ROSTER) {
        memcpy(client->names, message.roster.names, sizeof client->names);
        client->mirror =
            client->mirror ? client->mirror : mirror_new(client->line->atlas, message.roster.self);
    } else if (message.kind == MESSAGE_SNAPSHOT && client->mirror) {
        mirror_hear(client->mirror, &message.snapshot);
        client->phase = CLIENT_PLAYING;
    }
    return message.kind >= MESSAGE_ROSTER;
}

static void handle(Client *client, const ENetEvent *event)
{
    ClientLine *line = client->line;
    line->last_heard = g_get_monotonic_time();
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        line->was_answered = true;
        link_send(line->peer, &line->hello);
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        part(client, event->data);
    } else {
        if (!hear(client, event->packet))
            fail(client, _("the host’s messages make no sense"));
        enet_packet_destroy(event->packet);
    }
}

static void follow_build(Client *client)
{
    ClientLine *line = client->line;
    client->fraction = atomic_load(&line->progress.fraction);
    line->last_heard = g_get_monotonic_time();
    if (!atomic_load(&line->is_built))
        return;
    pthread_join(line->builder, NULL);
    line->is_building = false;
    if (line->atlas)
        link_send(line->peer, &(Message){.kind = MESSAGE_READY});
    else
        fail(client, line->build_error->message);
}

void client_poll(Client *client, int milliseconds)
{
    ClientLine *line = client->line;
    if (client->phase == CLIENT_BUILDING && line->is_building)
        follow_build(client);
    ENetEvent event;
    for (int events = 0;
         events < MOST_EVENTS && client->phase != CLIENT_FAILED &&
         enet_host_service(line->host, &event, events == 0 ? (enet_uint32)milliseconds : 0) > 0;
         events++)
        handle(client, &event);
    if (g_get_monotonic_time() - line->last_heard > LONGEST_SILENCE)
        part(client, PARTING_UNSAID);
}

bool client_repeat(Client *client)
{
    Message message;
    if (client->phase != CLIENT_PLAYING || !mirror_orders(client->mirror, &message))
        return false;
    link_send(client->line->peer, &message);
    enet_host_flush(client->line->host);
    return true;
}

void client_tick(Client *client, GameCommand command)
{
    mirror_tick(client->mirror, command);
    if (client->mirror->last_order % TICKS_PER_PACKET == 0)
        client_repeat(client);
}
