/* The scripts that `walk` plays. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/game/walker.h"

/* One line: a command, held for some ticks. */
typedef struct {
    GameCommand command;
    int64_t ticks;
} Move;

/* Appends to a GArray of Move. */
bool script_read(const char *path, GArray *moves, GError **error);
