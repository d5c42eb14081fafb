/* A text field of the panel. Enter or leaving it applies it, and Esc puts it back. */
#pragma once

#include "ui.h"

typedef struct {
    /* Returns whether the text was good. */
    bool (*apply)(void *part, GtkWidget *entry, bool entered);
    void (*fill)(void *part);
} EntryHandlers;

void entry_attach(GtkBuilder *ui, const char *id, const EntryHandlers *handlers, void *part);

/* An empty field is 0. */
bool entry_read_number(GtkEntry *entry, Coord *value, GError **error);
