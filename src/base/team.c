#include "dedale/base/team.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { MOST_USEFUL = 8, PATIENCE_MICROSECONDS = 200 };

struct Team {
    pthread_t *helpers;
    int helper_count;
    pthread_mutex_t lock;
    pthread_cond_t roused;
    unsigned rousings; /* these two are under the lock */
    bool ending;

    void (*function)(int index, void *data);
    void *data;
    /* The first index that is not taken and, in the high half, the end of those. The caller takes
     * them from the first and the helpers from the last, so that each keeps to the memory that its
     * cache held the time before. */
    _Atomic uint64_t left;
    atomic_int unfinished;
};

static bool do_one(Team *team, bool from_last)
{
    uint64_t left = atomic_load(&team->left);
    uint32_t first, end;
    do {
        first = (uint32_t)left;
        end = (uint32_t)(left >> 32);
        if (first == end)
            return false;
    } while (!atomic_compare_exchange_weak(&team->left, &left,
                                           from_last ? left - ((uint64_t)1 << 32) : left + 1));
    team->function((int)(from_last ? end - 1 : first), team->data);
    atomic_fetch_sub(&team->unfinished, 1);
    return true;
}

/* Until none has come for a while. */
static void look_for_work(Team *team)
{
    for (gint64 last = g_get_monotonic_time();
         g_get_monotonic_time() < last + PATIENCE_MICROSECONDS;) {
        while (do_one(team, true))
            last = g_get_monotonic_time();
        sched_yield();
    }
}

static void *help(void *data)
{
    Team *team = data;
    pthread_mutex_lock(&team->lock);
    for (unsigned answered = 0; !team->ending;) {
        if (answered == team->rousings) {
            pthread_cond_wait(&team->roused, &team->lock);
            continue;
        }
        answered = team->rousings;
        pthread_mutex_unlock(&team->lock);
        look_for_work(team);
        pthread_mutex_lock(&team->lock);
    }
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

Team *team_new(int threads)
{
    if (threads == 0)
        threads = MIN((int)g_get_num_processors(), MOST_USEFUL);
    Team *team = g_new(Team, 1);
    *team = (Team){.helpers = g_new(pthread_t, (guint)threads),
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .roused = PTHREAD_COND_INITIALIZER};
    while (team->helper_count < threads - 1 &&
           pthread_create(&team->helpers[team->helper_count], NULL, help, team) == 0)
        team->helper_count++;
    return team;
}

static void wake(Team *team, bool to_end)
{
    pthread_mutex_lock(&team->lock);
    team->rousings++;
    team->ending = to_end;
    pthread_cond_broadcast(&team->roused);
    pthread_mutex_unlock(&team->lock);
}

void team_free(Team *team)
{
    if (!team)
        return;
    wake(team, true);
    for (int i = 0; i < team->helper_count; i++)
        pthread_join(team->helpers[i], NULL);
    g_free(team->helpers);
    g_free(team);
}

void team_rouse(Team *team)
{
    if (team)
        wake(team, false);
}

void team_run(Team *team, int count, void (*function)(int index, void *data), void *data)
{
    if (!team) {
        for (int i = 0; i < count; i++)
            function(i, data);
        return;
    }
    team->function = function;
    team->data = data;
    atomic_store(&team->unfinished, count);
    atomic_store(&team->left, (uint64_t)count << 32);
    team_rouse(team);
    while (do_one(team, false))
        continue;
    while (atomic_load(&team->unfinished) > 0)
        sched_yield();
}
