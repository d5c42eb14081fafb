/* Edits that one command makes, each as one step of history. */
#pragma once

#include "dedale/editor/editor.h"

void edit_delete_selection(Editor *editor);

/* Makes the observer's pose the level's start. */
void edit_start_here(Editor *editor);
