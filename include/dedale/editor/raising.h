/* Raising floors, ceilings and walls with the wheel. */
#pragma once

#include "dedale/editor/editor.h"

/* Raises what was picked in the 3D view by so many notches. */
bool raise_picked(Editor *editor, Pick pick, int notches, GError **error);

/* The same thing further, as part of the same step. False if the last step raised nothing. */
bool raise_again(Editor *editor, int notches, GError **error);
