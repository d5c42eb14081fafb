/* What each tool provides to gesture.c, which tracks the pointer and tells the watchers. */
#pragma once

#include "dedale/editor/editor.h"

typedef struct {
    void (*aim)(Editor *editor); /* with no button down: sets the offer, the snap and the hover */
    void (*press)(Editor *editor);
    void (*drag)(Editor *editor);
    void (*release)(Editor *editor);
    const char *(*hint)(const Gesture *gesture);
} Tool;

extern const Tool tool_select, tool_draw, tool_erase, tool_start, tool_arrow, tool_fill,
    tool_region, tool_thing, tool_way;

/* To the grid alone, for what stands between walls. */
Snap tool_snap_loosely(const Editor *editor);
void tool_aim_at_area(Editor *editor);
void tool_do_nothing(Editor *editor);

/* Points at the wall under the pointer, and returns it or NULL. */
const Wall *tool_hover_wall(Editor *editor);

void tool_draw_click(Editor *editor, Point point);
void tool_region_click(Editor *editor, Point point);

/* The part of the observer's arrow that is under the pointer, or GRIP_NONE. */
Grip tool_arrow_offer(const Editor *editor);

void gesture_reset(Gesture *gesture, ToolKind tool);

/* Undo first takes back what the gesture has done. Returns whether the document should undo too. */
bool gesture_before_undo(Editor *editor);
void gesture_after_redo(Editor *editor);
