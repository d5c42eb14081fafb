/* Threads that stay, for work that is too brief to start them for: the bands of a frame. */
#pragma once

#include <glib.h>

typedef struct Team Team;

/* The caller counts as one of the threads. 0 is as many as are worth having. */
Team *team_new(int threads);
void team_free(Team *team);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Team, team_free)

/* Says that work is about to come, since waking takes a thread a good part of a frame. */
void team_rouse(Team *team);

/* Calls `function` with each index below `count`. With a NULL team the caller does them all. */
void team_run(Team *team, int count, void (*function)(int index, void *data), void *data);
