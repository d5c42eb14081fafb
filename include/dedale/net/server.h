/* The host of a match, who alone decides what happens in it. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/base/progress.h"
#include "dedale/level/scale.h"

typedef struct Server Server;

typedef struct {
    const char *address; /* to listen on, in figures */
    int port;            /* 0 for any that is free */
    const char *code;
    uint64_t seed;
    void (*tell)(const char *line, void *data); /* who comes and goes; may be NULL */
    void *data;
} ServerOptions;

#define SERVER_LOOPBACK "127.0.0.1"

ShortText server_make_code(void);

Server *server_new(const Level *level, ServerOptions options, Progress *progress, GError **error);

/* Tells the players that the game is over. */
void server_free(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_free)

int server_port(const Server *server);

/* Until that is cancelled. */
void server_run(Server *server, const Progress *progress);
