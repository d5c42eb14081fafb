/* The editor's state in words, for the window's readouts. Each result is the caller's to free. */
#pragma once

#include "dedale/editor/editor.h"

/* "32 walls · 34 fragments · depth 7 · built in 0.1 ms" */
char *describe_figures(const Editor *editor);

/* Where the observer stands. */
char *describe_observer(const Editor *editor);

/* The pointer's place on the map, and the selection. */
char *describe_map(const Editor *editor);

/* All about a node, in a few lines. */
char *describe_inspected(const Editor *editor, int index);

/* The lit fragment's node, or else the path to the observer's cell. */
char *describe_tree(const Editor *editor);
