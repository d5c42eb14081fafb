/* Making and changing regions and heights, each as one step of history. */
#pragma once

#include "dedale/editor/editor.h"

/* The selected one, or NULL. */
const Region *regions_selected(const Editor *editor);

/* 0 selects none. Walls and a region are never selected together. */
void regions_select(Editor *editor, int id);

/* Selects the last region that holds a point; or the one under that, if it was selected. */
void regions_select_at(Editor *editor, Point at);

/* Of the area round a point that walls enclose; or selects the one that it already has. */
bool regions_fill(Editor *editor, Point inside, GError **error);

bool regions_draw(Editor *editor, const Point *corners, int count, GError **error);

/* The steps go from an edge to the line through `far`, rising from the floor at one to that at the
 * other; or gently, if those are level. There are more of them if they would be too steep. */
bool regions_add_stairs(Editor *editor, Segment edge, Point far, int steps, GError **error);

/* The corners of step `index` of those. */
void regions_stair(Segment edge, Point far, int steps, int index, Point corners[4]);

void regions_change(Editor *editor, Region region, const char *name);
void regions_delete_selected(Editor *editor);

/* The id of the region that a picked floor or ceiling is of, or 0. */
int regions_of_pick(const Editor *editor, Pick pick, bool *is_ceiling);
