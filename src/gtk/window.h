/* The main window, put together from its parts. */
#pragma once

#include "dedale/editor/editor.h"
#include "ui.h"

/* What the command line says. Each may be NULL, and must outlast the window. */
typedef struct {
    char *path, *map, *iwad, *join, *code;
} Launch;

/* Shows the window. The result holds its parts: release it once the main loop has ended. */
GtkBuilder *window_open(GtkApplication *application, Editor *editor, const Launch *launch);
