/* What the pointer does on the map. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/editor/snap.h"

typedef struct Editor Editor;

typedef enum {
    TOOL_SELECT,
    TOOL_WALL,
    TOOL_RECTANGLE,
    TOOL_POLYGON,
    TOOL_ARC,
    TOOL_ERASE,
    TOOL_START,
    TOOL_FILL,
    TOOL_REGION,
    TOOL_STAIRS,
    TOOL_THING,
    TOOL_WAY,
    TOOL_COUNT,
} ToolKind;

/* What the things tool places. */
typedef enum {
    PLACING_TREASURE,
    PLACING_OBSTACLE,
    PLACING_KEY,
    PLACING_LOCK,
    PLACING_SECRET,
    PLACING_EXIT,
    PLACING_ROBOT,
    PLACING_PLAYER,
    PLACING_PICTURE,
    PLACING_SCENERY
} Placing;

/* What a press takes hold of. */
typedef enum {
    GRIP_NONE,
    GRIP_OBSERVER,
    GRIP_HEADING,
    GRIP_CORNER,
    GRIP_WALLS,
    GRIP_BOX,
    GRIP_POINT, /* of what is being drawn, or of the start */
    GRIP_ERASER,
    GRIP_AREA,
    GRIP_THING,
} Grip;

/* The observer's arrow, in pixels. */
enum { ARROW_BODY_RADIUS = 7, ARROW_LENGTH = 28 };

enum { GESTURE_FEWEST_SIDES = 3, GESTURE_MOST_SIDES = 1000 };

typedef struct {
    ToolKind tool;
    Placing placing;
    int sides;   /* of a polygon or an arc */
    bool inside; /* the pointer is over the map */
    Pointer pointer;
    Grip offer; /* what a press would now take hold of */
    Snap snap;  /* the exact point that it would mean */

    Grip grip; /* what the button holds */
    Pointer pressed;
    bool dragged;      /* it has moved enough not to be a click */
    bool was_selected; /* the wall that it was pressed on */
    Point anchor; /* the point held: a corner, a wall's end that snaps as it moves, the start */

    GArray *clicks; /* of Point: those made so far of the chain or shape being drawn */
} Gesture;

const char *gesture_tool_name(ToolKind tool);
void gesture_set_tool(Editor *editor, ToolKind tool);
void gesture_set_placing(Editor *editor, Placing placing);
void gesture_set_sides(Editor *editor, int sides);

void gesture_move(Editor *editor, Pointer pointer);
void gesture_press(Editor *editor, Pointer pointer);
void gesture_release(Editor *editor, Pointer pointer);
void gesture_leave(Editor *editor);

static inline bool gesture_tool_draws(ToolKind tool)
{
    return tool >= TOOL_WALL && tool <= TOOL_ARC;
}

static inline bool gesture_tool_takes_points(ToolKind tool)
{
    return gesture_tool_draws(tool) || tool == TOOL_START || tool == TOOL_REGION ||
           tool == TOOL_STAIRS;
}

static inline bool gesture_tool_has_sides(ToolKind tool)
{
    return tool == TOOL_POLYGON || tool == TOOL_ARC || tool == TOOL_STAIRS;
}

/* A click of such a tool, typed: "3 4"; or from the last click "@3 4", "5 < 30", or "5" towards
 * the pointer. */
bool gesture_type(Editor *editor, const char *text, GError **error);

/* Stops a drag or a drawing. Returns whether there was one. */
bool gesture_cancel(Editor *editor);

/* What a click does now, in a sentence. */
const char *gesture_hint(const Editor *editor);

/* Whether the gesture's snap is what the pointer now means. */
bool gesture_shows_snap(const Gesture *gesture);

/* From the last click to the pointer. False if nothing is being drawn. */
bool gesture_rubber_band(const Gesture *gesture, Segment *band);

/* The corners of the walls that a click at `next` would lead to: a new GArray of Point. */
GArray *gesture_trace(const Gesture *gesture, Point next);
