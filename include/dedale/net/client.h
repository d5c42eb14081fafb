/* A player of someone's match. Nothing here waits, but for the looking up of a name in client_new.
 */
#pragma once

#include "dedale/base/error.h"
#include "dedale/net/mirror.h"

typedef enum {
    CLIENT_CALLING,
    CLIENT_RECEIVING,
    CLIENT_BUILDING,
    CLIENT_PLAYING,
    CLIENT_FAILED
} ClientPhase;

typedef struct ClientLine ClientLine;

typedef struct {
    ClientPhase phase;
    double fraction; /* of that phase */
    GError *failure;
    Mirror *mirror; /* once it is playing */
    PlayerName names[GAME_MOST_PLAYERS];
    ClientLine *line; /* private */
} Client;

/* `place` is HOST or HOST:PORT. */
Client *client_new(const char *place, const char *code, const char *name, GError **error);
void client_free(Client *client);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Client, client_free)

/* Takes what has come, waiting so long if nothing has. */
void client_poll(Client *client, int milliseconds);

void client_tick(Client *client, GameCommand command);

/* Sends again what has not been answered. Returns whether there was any. */
bool client_repeat(Client *client);
