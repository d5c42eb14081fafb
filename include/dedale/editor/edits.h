/* Edits that one command makes, each as one step of history. Those of the selection do nothing if
 * it is empty. One that fails changes nothing, and says why. */
#pragma once

#include "dedale/analysis/problems.h"
#include "dedale/editor/editor.h"

void edit_delete_selection(Editor *editor);
void edit_set_colour(Editor *editor, Colour colour);

/* Of the one wall that is selected. */
bool edit_set_ends(Editor *editor, Segment ends, GError **error);

/* Nudges that follow one another are one step. */
bool edit_move(Editor *editor, Point by, GError **error);

/* About the point of the grid that is nearest to the selection's centre. */
bool edit_rotate(Editor *editor, double degrees, GError **error);
bool edit_scale(Editor *editor, double factor, GError **error);

/* In place: left for right, or else top for bottom. */
bool edit_mirror(Editor *editor, bool left_for_right, GError **error);

/* Each wall at its middle. */
bool edit_split(Editor *editor, GError **error);
bool edit_join(Editor *editor, GError **error);

/* The selection as a list of segments, to free. */
char *edit_copy(const Editor *editor);

/* Adds and selects the walls of a text in any format, where it says; or a step of the grid away, if
 * they are there already. */
bool edit_paste(Editor *editor, const char *text, GError **error);
bool edit_duplicate(Editor *editor, GError **error);

/* 0 leaves it to be derived. */
void edit_set_height(Editor *editor, Coord height);

/* Makes the observer's pose the level's start. */
void edit_start_here(Editor *editor);

/* The problems must have been found in the editor's present level. */
void edit_repair(Editor *editor, const Problem *problems, int count);

/* Lets `change` alter the detail of each selected wall. */
bool edit_wall_details(Editor *editor, void (*change)(WallDetail *detail, const void *data),
                       const void *data, const char *name, GError **error);
