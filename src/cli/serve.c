#include "open.h"

#include "dedale/net/messages.h"
#include "dedale/net/server.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>

static void print_line(const char *line, G_GNUC_UNUSED void *data)
{
    puts(line);
    fflush(stdout);
}

static sigset_t stopping_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

static void *await_signal(void *progress)
{
    sigset_t signals = stopping_signals();
    sigwait(&signals, &(int){0});
    atomic_store(&((Progress *)progress)->cancelled, true);
    return NULL;
}

/* Until it is interrupted, so that the players can be told. */
static void serve(Server *server, ServerOptions options)
{
    Progress progress = {0};
    sigset_t signals = stopping_signals();
    pthread_t waiter;
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    if (pthread_create(&waiter, NULL, await_signal, &progress) != 0)
        return;
    printf("listening on %s:%d\ncode %s\n", options.address, server_port(server), options.code);
    fflush(stdout);
    server_run(server, &progress);
    pthread_join(waiter, NULL);
}

static bool run(const Call *call, GError **error)
{
    int64_t port = NET_PORT, seed = 1;
    if (!call_integer(call, "port", 0, G_MAXUINT16, &port, error) ||
        !call_integer(call, "seed", 0, G_MAXINT64, &seed, error))
        return false;
    ShortText made = server_make_code();
    const char *address = call_text(call, "listen"), *code = call_text(call, "code");
    ServerOptions options = {address ? address : SERVER_LOOPBACK,
                             (int)port,
                             code ? code : made.text,
                             (uint64_t)seed,
                             print_line,
                             NULL};
    g_autoptr(Reading) reading = open_level(call, error);
    g_autoptr(Server) server = reading ? server_new(reading->level, options, NULL, error) : NULL;
    if (server)
        serve(server, options);
    return server != NULL;
}

const Command command_serve = {
    .name = "serve",
    .operands = "FILE",
    .operand_count = 1,
    .reads_level = true,
    .summary = "Host a game for up to 16 players, until interrupted. Traffic is not encrypted.",
    .example = "dedale-cli serve levels/castle.maze --port 0",
    .options = {{"listen", 0, "ADDRESS",
                 "0.0.0.0 lets other computers join (default: 127.0.0.1, this one alone)"},
                {"port", 0, "N", "UDP port; 0 takes a free one (default: 7457)"},
                {"code", 0, "WORD", "What players must give (default: one is made, and printed)"},
                {"seed", 0, "N", "For what is scattered, and the robots' whims (default: 1)"}},
    .run = run,
};
