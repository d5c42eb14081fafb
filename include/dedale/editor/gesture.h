/* What the pointer does on the map. */
#pragma once

#include "dedale/editor/snap.h"

typedef struct Editor Editor;

typedef enum { TOOL_SELECT, TOOL_WALL, TOOL_COUNT } ToolKind;

/* What a press takes hold of. */
typedef enum {
    GRIP_NONE,
    GRIP_OBSERVER,
    GRIP_HEADING,
    GRIP_CORNER,
    GRIP_WALLS,
    GRIP_BOX,
    GRIP_CHAIN,
} Grip;

/* The observer's arrow, in pixels. */
enum { ARROW_BODY_RADIUS = 7, ARROW_LENGTH = 28 };

typedef struct {
    ToolKind tool;
    bool inside; /* the pointer is over the map */
    Pointer pointer;
    Grip offer; /* what a press would now take hold of */
    Snap snap;  /* the exact point that it would mean */

    Grip grip; /* what the button holds */
    Pointer pressed;
    bool dragged;      /* it has moved enough not to be a click */
    bool was_selected; /* the wall that it was pressed on */
    Point anchor; /* the corner held, or the end of the wall held that is snapped as it moves */

    GArray *chain; /* of Point: the clicks of the chain of walls being drawn */
} Gesture;

const char *gesture_tool_name(ToolKind tool);
void gesture_set_tool(Editor *editor, ToolKind tool);

void gesture_move(Editor *editor, Pointer pointer);
void gesture_press(Editor *editor, Pointer pointer);
void gesture_release(Editor *editor, Pointer pointer);
void gesture_leave(Editor *editor);

/* Stops a drag or a chain. Returns whether there was one. */
bool gesture_cancel(Editor *editor);

/* What a click does now, in a sentence. */
const char *gesture_hint(const Editor *editor);

/* Whether the gesture's snap is what the pointer now means. */
bool gesture_shows_snap(const Gesture *gesture);

/* The wall that the next click would make. False if no chain is being drawn. */
bool gesture_rubber_band(const Gesture *gesture, Segment *band);
