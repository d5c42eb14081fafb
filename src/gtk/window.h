/* The main window, put together from its parts. */
#pragma once

#include "dedale/editor/editor.h"
#include "ui.h"

/* Shows the window. The result holds its parts: release it once the main loop has ended. */
GtkBuilder *window_open(GtkApplication *application, Editor *editor, const char *path);
