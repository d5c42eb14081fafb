/* The code that lets a player in. Each wrong guess makes its address wait longer for the next. */
#pragma once

#include "dedale/net/messages.h"

enum { GATE_QUEUES = 256 };

typedef struct {
    char code[NET_CODE_SIZE];
    struct {
        gint64 next_try;
        int wrong;
    } queues[GATE_QUEUES]; /* addresses share them, so that no number of them fills the table */
} Gate;

typedef enum { VERDICT_WAIT, VERDICT_WRONG, VERDICT_RIGHT } Verdict;

/* Times are in microseconds. Case does not count. */
Verdict gate_try(Gate *gate, guint32 address, const char *code, gint64 now);
