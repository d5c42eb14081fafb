/* Working an editor as a person would, on a map of 20 pixels to the unit. */
#pragma once

#include "dedale/editor/editor.h"
#include "support.h"

/* With its first tree built. */
Editor *editor_from_level(const Level *level);
Editor *editor_from_text(const char *text);

/* Runs the main loop until the tree is up to date. */
void editor_settle(Editor *editor);

Pointer pointer_at(double x, double y);
void hands_click(Editor *editor, double x, double y);
void hands_drag(Editor *editor, Vec from, Vec to);

/* Asserts the level's walls, written as in a file with a "; " between them. */
void assert_walls(const Editor *editor, const char *expected);
