/* Shows the progress of a job that is taking a while, with a button that cancels it. */
#pragma once

#include "dedale/editor/job.h"
#include "ui.h"

typedef struct {
    GtkBuilder *ui;
    const char *text;
    Job *const *job; /* wherever its owner keeps it; NULL there when none is running */
    guint timer;
    bool shown;
} Busy;

/* Call whenever the job begins or ends. */
void busy_update(Busy *busy);
void busy_clear(Busy *busy);
