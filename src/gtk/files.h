/* What the file commands share with the start-up. */
#pragma once

#include "busy.h"
#include "parts.h"

#include "dedale/editor/loading.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    GtkWindow *window;
    Job *loading;
    Busy busy;
    char *tried_path; /* the last that was asked for */
    GPtrArray *maps;  /* of the open WAD; or NULL */
} Files;

/* Whether the open level may be dropped. A load under way is given up: this request is newer. */
bool files_may_drop(Files *files);

void files_load(Files *files, const char *path, ReadOptions options);
void files_open_loaded(Files *files, Loaded *loaded);

/* A job of one's own in place of a load. Its delivery must end it. */
void files_start_loading(Files *files, const JobKind *kind, void *input, void *owner);
void files_end_loading(Files *files);

void starting_attach(Files *files, const Launch *launch);
