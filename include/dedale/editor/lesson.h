/* Stepping through the build or the painter, inspecting nodes, and choosing splitters by hand. */
#pragma once

#include "dedale/bsp/explain.h"

typedef struct Editor Editor;

typedef enum { LESSON_NONE, LESSON_BUILD, LESSON_PAINTER } LessonKind;

typedef struct {
    LessonKind kind;
    int step; /* how many nodes are built, or trapezoids painted; it may be past the last */
    bool hidden_walls, overdraw, skipped; /* of the painter */
    bool cells;                           /* colour the tree's cells on the map */
} Lesson;

void lesson_set(Editor *editor, Lesson lesson);
int lesson_step_count(Editor *editor);
int lesson_step(Editor *editor);

/* How many nodes the views show: all, unless the build is being stepped through. */
int lesson_nodes_built(const Editor *editor);

/* How many trapezoids the views show as painted. */
int lesson_trapezoids_painted(Editor *editor);

/* Of the node just built. NULL if there is none, or it is a huge one that is still being weighed.
 * Valid until the editor next changes. */
const BspExplanation *lesson_explanation(Editor *editor);
void lesson_forget_explanation(Editor *editor);

/* The step in a sentence, to free. */
char *lesson_describe(Editor *editor);

/* The node just built; or else the selected one; or BSP_NONE. */
int lesson_inspected_node(const Editor *editor);

/* Selects a node, or steps the build to it. */
void lesson_inspect(Editor *editor, int node);

/* Selects and shows the fragment that `label` names: "5" or "5b". */
bool lesson_find(Editor *editor, const char *label, GError **error);

/* Makes the wall that `label` names the inspected node's splitter, or with NULL unpins that node.
 * Either is a step of history. */
bool lesson_pin(Editor *editor, const char *label, GError **error);
void lesson_unpin_all(Editor *editor);

/* For when a new tree is ready: inspects the place that was just pinned or unpinned, if any. */
void lesson_return_to_pin(Editor *editor);
