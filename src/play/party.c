/* Getting a game with others going. A host runs a server on a thread, and joins it as anyone does.
 */
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/net/server.h"

#include <pthread.h>

struct Party {
    Server *server; /* or NULL */
    Client *client;
    char *invitation;
    bool is_serving;
    pthread_t thread;
    Progress progress;
};

static void meeting_free(void *data)
{
    Meeting *meeting = data;
    g_clear_pointer(&meeting->level, level_unref);
    g_free(meeting->place);
    g_free(meeting->code);
    g_free(meeting->name);
    g_free(meeting);
}

void party_free(Party *party)
{
    client_free(party->client);
    atomic_store(&party->progress.cancelled, true);
    if (party->is_serving)
        pthread_join(party->thread, NULL);
    g_clear_pointer(&party->server, server_free);
    g_free(party->invitation);
    g_free(party);
}

static void *gather(void *input, Progress *progress, GError **error)
{
    const Meeting *meeting = input;
    Party *party = g_new0(Party, 1);
    g_autofree char *place = NULL;
    if (meeting->level)
        party->server = server_new(meeting->level,
                                   (ServerOptions){meeting->place, meeting->port, meeting->code,
                                                   g_random_int(), NULL, NULL},
                                   progress, error);
    if (party->server) {
        bool is_everywhere = g_str_equal(meeting->place, "0.0.0.0");
        int port = server_port(party->server);
        place = g_strdup_printf("%s:%d", is_everywhere ? SERVER_LOOPBACK : meeting->place, port);
        party->invitation = g_strdup_printf(_("Others join %s:%d with the code %s"),
                                            is_everywhere ? g_get_host_name() : meeting->place,
                                            port, meeting->code);
    }
    if (party->server || !meeting->level)
        party->client =
            client_new(place ? place : meeting->place, meeting->code, meeting->name, error);
    if (!party->client)
        g_clear_pointer(&party, party_free);
    return party;
}

static void *serve(void *party)
{
    server_run(((Party *)party)->server, &((Party *)party)->progress);
    return NULL;
}

static void deliver(void *result, const GError *error, void *owner)
{
    Play *play = owner;
    Party *party = play->party = result;
    play->job = NULL;
    if (!party) {
        play_fail(play, error->message);
        return;
    }
    play->client = party->client;
    play->invitation = party->invitation;
    party->is_serving = party->server && pthread_create(&party->thread, NULL, serve, party) == 0;
}

Play *play_together(Meeting meeting)
{
    static const JobKind gathering = {gather, meeting_free, (GDestroyNotify)party_free, deliver};
    Play *play = play_new();
    play->is_guest = !meeting.level;
    play->job = job_start(&gathering, g_memdup2(&meeting, sizeof meeting), play);
    return play;
}
