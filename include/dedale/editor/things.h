/* Placing and changing things, each as one step of history. */
#pragma once

#include "dedale/editor/editor.h"

/* The selected one, or NULL. */
const Thing *things_selected(const Editor *editor);
void things_select(Editor *editor, int id);

/* The nearest within reach of the pointer, or NULL. */
const Thing *things_find(const Editor *editor, Pointer pointer);

/* On the observer's storey. It gives the thing its lift. */
bool things_add(Editor *editor, Thing thing, GError **error);
bool things_change(Editor *editor, Thing thing, const char *name, GError **error);
void things_delete_selected(Editor *editor);

/* Of the selected robot's round. */
bool things_add_stop(Editor *editor, Point stop, GError **error);
void things_clear_stops(Editor *editor);
