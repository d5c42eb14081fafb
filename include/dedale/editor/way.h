/* Showing the way from the observer, and walking it. */
#pragma once

#include "dedale/editor/editor.h"

/* To a point; or with NULL, to the nearest exit. It comes with CHANGE_WAY, or else a note does. */
void way_find(Editor *editor, const Vec *to);
void way_walk(Editor *editor);

/* The first tells the watchers, and the second nobody. */
void way_dismiss(Editor *editor);
void way_forget(Editor *editor);
