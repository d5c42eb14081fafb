/* Shows a long build's progress on standard error, if that is a terminal. */
#pragma once

#include "dedale/base/progress.h"

#include <glib.h>

typedef struct {
    Progress progress;
    GThread *thread;
    GAsyncQueue *stop;
} Meter;

void meter_start(Meter *meter);

/* Also wipes what it showed. */
void meter_stop(Meter *meter);
