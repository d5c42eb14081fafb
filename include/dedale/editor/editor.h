/* One open level with all that the three views share, and no toolkit.
 *
 * Anyone may read the fields; only the functions of this module change them, and tell the watchers.
 */
#pragma once

#include "dedale/editor/chore.h"
#include "dedale/editor/document.h"
#include "dedale/editor/gesture.h"
#include "dedale/editor/job.h"
#include "dedale/editor/lesson.h"
#include "dedale/editor/observer.h"
#include "dedale/render/view.h"

typedef enum {
    CHANGE_OPENED = 1 << 0, /* another document */
    CHANGE_LEVEL = 1 << 1,
    CHANGE_FILE = 1 << 2,  /* its name, or whether it is saved */
    CHANGE_BUILD = 1 << 3, /* one began, ended or failed */
    CHANGE_WORLD = 1 << 4,
    CHANGE_SELECTION = 1 << 5,
    CHANGE_HOVER = 1 << 6,
    CHANGE_OBSERVER = 1 << 7,
    CHANGE_GESTURE = 1 << 8,
    CHANGE_PLACED = 1 << 9, /* the observer was put at the start */
    CHANGE_GRID = 1 << 10,
    CHANGE_LESSON = 1 << 11,
    CHANGE_INSPECTED = 1 << 12,
    CHANGE_VIEW = 1 << 13, /* its mode, or its field */
    CHANGE_WAY = 1 << 14,
    CHANGE_SHOWN = 1 << 15,    /* the map is asked to bring `shown` into view */
    CHANGE_CLOSE_IN = 1 << 16, /* ...or to fit it */
    CHANGE_NOTE = 1 << 17,     /* the user is to be told `note` */
    CHANGE_ALL = CHANGE_SHOWN - 1,
} Change;

typedef void EditorWatcher(unsigned changes, void *data);

typedef struct Editor {
    Document *document;
    LevelScale scale;
    BspOptions options;
    Coord grid; /* as the user set it, or 0 to follow the level and the zoom */

    World *world;      /* the last one finished, so perhaps of an older level; never NULL */
    Job *build;        /* under way, or NULL */
    bool build_again;  /* the level changed since that began */
    char *build_error; /* why the world is out of date, or NULL */

    Selection selection;
    bool just_nudged; /* the last step moved this selection, and the next nudge may join it */
    Spot hover;
    int hover_line;  /* a node of this world that is pointed at and has no wall, or BSP_NONE */
    int chosen_line; /* the same for one that is selected */
    Gesture gesture;

    Lesson lesson;
    BspExplanation *explanation; /* these three are private: see lesson_explanation */
    Job *explaining;
    int explained_step;
    GArray
        *way_to_inspect; /* of PinStep, to the node just pinned, until its tree is ready; or NULL */

    Observer observer;
    bool observer_placed; /* not until a level's first world is ready */
    int view_width, view_height;
    ViewMode mode;
    double fov;
    double seconds;    /* the clock of animations */
    bool one_storey;   /* the map leaves out what is over and under the observer */
    double traced_ray; /* the one whose cells the map shows, as a share of the view's width */
    Sight *sight;      /* private: see editor_sight */
    Grid *ray_grid;    /* private: see editor_ray_grid */

    GArray *way; /* of Waypoint: the one that is shown, or NULL */
    Job *way_job;

    bool has_mark;
    Point mark;
    Box shown; /* these two are valid only while the watchers are being told of them */
    const char *note;
    GArray *watchers;
    Waiter waiter;
} Editor;

/* With an empty level. */
Editor *editor_new(void);
/* Takes a finished world: for drawing it without a main loop. `path` is its file. */
Editor *editor_new_for_world(World *world, const char *path);
/* One that shows the same, and shares nothing that changes: for drawing on another thread. */
Editor *editor_snapshot(const Editor *editor);
void editor_free(Editor *editor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Editor, editor_free)

/* Only a window has one. Without it, chores are done at once. */
void editor_set_waiter(Editor *editor, Waiter waiter);

static inline bool editor_has_main_loop(const Editor *editor)
{
    return editor->waiter.wait != NULL;
}

void editor_watch(Editor *editor, EditorWatcher *watcher, void *data);
void editor_notify(Editor *editor, unsigned changes);
void editor_show(Editor *editor, Box box);
/* Rings a point on the map until the next edit, and has the map close in on it. */
void editor_mark(Editor *editor, Point at, double radius);
void editor_tell(Editor *editor, const char *note);

static inline const Level *editor_level(const Editor *editor)
{
    return document_level(editor->document);
}

/* Takes the document. */
void editor_open(Editor *editor, Document *document, LevelScale scale);
void editor_open_empty(Editor *editor);
/* Writes a .maze file, which becomes the document's. At its first save, a level with no start gets
 * the observer's pose as one. */
bool editor_save(Editor *editor, const char *path, GError **error);

void editor_mark_unsaved(Editor *editor);

/* Takes what its file now holds as a step, which can be undone. */
void editor_reload(Editor *editor, const Document *from_file, LevelScale scale);

/* As the document's functions of the same names; these also rebuild the tree. A level with too many
 * walls is refused, with a note. */
void editor_preview(Editor *editor, Level *level);
bool editor_commit(Editor *editor, Level *level, const char *name);
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
void editor_go_to_step(Editor *editor, int step);

/* The grid's step: for commands, and for the pointer at a zoom where a pixel is so many units. */
Coord editor_grid(const Editor *editor);
Coord editor_grid_step(const Editor *editor, double pixel);
void editor_set_grid(Editor *editor, Coord grid);

void editor_set_options(Editor *editor, BspOptions options);
void editor_cancel_build(Editor *editor);

void editor_hover(Editor *editor, Spot spot);

/* Points at a node's first fragment, or at its line if that was invented; BSP_NONE at nothing. */
void editor_hover_node(Editor *editor, int node);

/* With `toggle`, adds or removes that wall; without, selects it alone. */
void editor_select(Editor *editor, Spot spot, bool toggle);
void editor_select_box(Editor *editor, Box box, bool add);

/* The first selected wall's place in the level, or -1; and that wall, or NULL. */
int editor_first_selected(const Editor *editor);
const Wall *editor_selected_wall(const Editor *editor);

/* The newest walls, from id `first` on. */
void editor_select_from(Editor *editor, WallId first, bool add);

/* The wall that is `step` places on from the selected one, round the level; and shows it. */
void editor_select_next(Editor *editor, int step);

/* The fragment whose node the views explain: the one pointed at, or else the one selected. */
int editor_lit_fragment(const Editor *editor);
int editor_lit_node(const Editor *editor);

typedef enum {
    EMPHASIS_NONE,
    EMPHASIS_SELECTED, /* part of a selected wall */
    EMPHASIS_POINTED,
    EMPHASIS_CLICKED,
} Emphasis;
Emphasis editor_emphasis(const Editor *editor, int fragment);

/* Nudged clear of the walls. */
void editor_place_observer(Editor *editor, Pose pose);
void editor_go_to_start(Editor *editor);

/* As walker_turn_both and observer_advance. */
void editor_turn(Editor *editor, Vec degrees);
int editor_walk(Editor *editor, GameCommand command, double seconds);

BspCell editor_observer_cell(const Editor *editor);

/* What the observer sees now. Valid until the editor next changes. */
const Sight *editor_sight(Editor *editor);
void editor_set_view_size(Editor *editor, int width, int height);

/* A mode other than the painter ends the stepping through that. */
void editor_set_mode(Editor *editor, ViewMode mode);
void editor_set_fov(Editor *editor, double degrees);
void editor_set_flying(Editor *editor, bool flying);
void editor_set_one_storey(Editor *editor, bool one_storey);

/* For the next sight. Nobody is told. */
void editor_set_time(Editor *editor, double seconds);

/* From the observer's feet, in x, up to their head. */
Vec editor_storey(const Editor *editor);

void editor_trace_ray(Editor *editor, double share);

/* NULL unless the mode is raycast. */
const Grid *editor_ray_grid(Editor *editor);
