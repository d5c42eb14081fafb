/* Work that a command has to wait for, and that takes a noticeable time on a huge level. */
#pragma once

#include "dedale/base/error.h"

typedef struct Editor Editor;

typedef struct {
    const char *doing; /* such as "Saving" */
    bool (*work)(void *data, GError **error);
    void *data;
} Chore;

/* A window's way of waiting: the work is on another thread, and the main loop runs meanwhile. */
typedef struct {
    bool (*wait)(void *self, Chore chore, GError **error);
    void *self;
} Waiter;

/* The work must not touch the editor, since jobs may be delivered to that. */
bool chore_run(const Editor *editor, Chore chore, GError **error);

/* The same for the making of a step, which fails if the level has been reloaded meanwhile. */
bool chore_run_for_step(const Editor *editor, Chore chore, GError **error);
