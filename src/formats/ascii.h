/* What the two kinds of maze drawn in characters share. */
#pragma once

#include "cells.h"

/* The arms of a character that draws lines. Such characters are held as RAIL and their arms. */
enum { ARM_EAST = 1, ARM_NORTH = 2, ARM_WEST = 4, ARM_SOUTH = 8, RAIL = 128 };

guint8 ascii_translate(gunichar character);

/* Where the marks are, in characters; x is negative for one that is absent. */
typedef struct {
    int x, y;
} Mark;

bool ascii_is_start(guint8 character);
bool ascii_is_goal(guint8 character);
bool ascii_add_goal(Reader *reader, Point at);

/* Draws a maze of | and _ again, with a line of posts and rails under each of its lines. */
void ascii_underscores_to_rails(Cells *cells);

/* Thin walls between posts. */
bool ascii_read_rails(Reader *reader, const Cells *cells);
