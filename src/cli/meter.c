#include "meter.h"

#include <stdio.h>
#include <unistd.h>

enum { INTERVAL_MICROSECONDS = 250000 };

static void *show(void *data)
{
    Meter *meter = data;
    bool shown = false;
    for (; !g_async_queue_timeout_pop(meter->stop, INTERVAL_MICROSECONDS); shown = true)
        fprintf(stderr, "\rBuilding the tree: %3d%%", (int)(100 * meter->progress.fraction));
    if (shown)
        fputs("\r\033[K", stderr);
    return NULL;
}

void meter_start(Meter *meter)
{
    *meter = (Meter){.stop = g_async_queue_new()};
    if (isatty(STDERR_FILENO))
        meter->thread = g_thread_new("meter", show, meter);
}

void meter_stop(Meter *meter)
{
    g_async_queue_push(meter->stop, meter);
    if (meter->thread)
        g_thread_join(meter->thread);
    g_async_queue_unref(meter->stop);
}
