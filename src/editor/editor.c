#include "dedale/editor/editor.h"

#include "dedale/editor/edits.h"
#include "dedale/physics/body.h"
#include "dedale/physics/start.h"
#include "rebuild.h"
#include "tool.h"

typedef struct {
    EditorWatcher *function;
    void *data;
} Watcher;

Editor *editor_new(void)
{
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){.options = bsp_options_default(),
                       .selection = selection_new(),
                       .gesture = {.chain = g_array_new(FALSE, FALSE, sizeof(Point))},
                       .view_width = 640,
                       .view_height = 400,
                       .watchers = g_array_new(FALSE, FALSE, sizeof(Watcher))};
    editor_open_empty(editor);
    return editor;
}

void editor_free(Editor *editor)
{
    g_clear_pointer(&editor->build, job_abandon);
    document_free(editor->document);
    world_free(editor->world);
    sight_free(editor->sight);
    selection_clear(&editor->selection);
    g_array_unref(editor->gesture.chain);
    g_array_unref(editor->watchers);
    g_free(editor->build_error);
    g_free(editor);
}

void editor_watch(Editor *editor, EditorWatcher *watcher, void *data)
{
    g_array_append_vals(editor->watchers, &(Watcher){watcher, data}, 1);
}

void editor_notify(Editor *editor, unsigned changes)
{
    if (changes & (CHANGE_WORLD | CHANGE_OBSERVER))
        g_clear_pointer(&editor->sight, sight_free);
    if (changes & CHANGE_WORLD)
        editor->hover_line = BSP_NONE;
    for (guint i = 0; i < editor->watchers->len; i++) {
        Watcher watcher = g_array_index(editor->watchers, Watcher, i);
        watcher.function(changes, watcher.data);
    }
}

void editor_open(Editor *editor, Document *document, LevelScale scale)
{
    const Level *level = document_level(document);
    g_clear_pointer(&editor->document, document_free);
    editor->document = document;
    editor->scale = scale;
    editor->options.effort = 1;
    editor->hover = (Spot){0};
    selection_set(&editor->selection, (Spot){0});
    gesture_reset(&editor->gesture, level->wall_count > 0 ? TOOL_SELECT : TOOL_WALL);
    rebuild_from_scratch(editor);
    editor_notify(editor, ~0U);
}

void editor_open_empty(Editor *editor)
{
    /* With its height written down, what is drawn looks the same when it is opened again. */
    g_autoptr(Level) level = level_new();
    LevelScale scale = level_scale(level);
    level->height = coord_from_units(scale.height);
    editor_open(editor, document_new(level, "Untitled", NULL), scale);
}

bool editor_save(Editor *editor, const char *path, GError **error)
{
    if (!editor->document->path && !editor_level(editor)->has_start)
        edit_start_here(editor);
    if (!document_save(editor->document, path, error))
        return false;
    editor_notify(editor, CHANGE_FILE);
    return true;
}

static void level_changed(Editor *editor, unsigned changes)
{
    rebuild_request(editor);
    editor_notify(editor, changes | CHANGE_LEVEL | CHANGE_BUILD);
}

static void step_changed(Editor *editor)
{
    selection_prune(&editor->selection, editor_level(editor));
    editor->hover = (Spot){0};
    level_changed(editor, CHANGE_FILE | CHANGE_SELECTION | CHANGE_HOVER | CHANGE_GESTURE);
}

void editor_preview(Editor *editor, Level *level)
{
    document_preview(editor->document, level);
    level_changed(editor, 0);
}

void editor_commit(Editor *editor, Level *level, const char *name)
{
    document_commit(editor->document, level, name);
    step_changed(editor);
}

void editor_undo(Editor *editor)
{
    if (!gesture_before_undo(editor))
        return;
    document_undo(editor->document);
    step_changed(editor);
}

void editor_redo(Editor *editor)
{
    if (!document_redo_name(editor->document) || editor->gesture.grip != GRIP_NONE)
        return;
    document_redo(editor->document);
    gesture_after_redo(editor);
    step_changed(editor);
}

static void set_hover(Editor *editor, Spot spot, int line)
{
    if (spot_equal(spot, editor->hover) && line == editor->hover_line)
        return;
    editor->hover = spot;
    editor->hover_line = line;
    editor_notify(editor, CHANGE_HOVER);
}

void editor_hover(Editor *editor, Spot spot)
{
    set_hover(editor, spot, BSP_NONE);
}

void editor_hover_node(Editor *editor, int node)
{
    Spot spot = spot_of_node(editor->world, node);
    set_hover(editor, spot, spot.wall ? BSP_NONE : node);
}

void editor_select(Editor *editor, Spot spot, bool toggle)
{
    /* A view of an older world may offer a wall that has since been deleted. */
    if (!level_find(editor_level(editor), spot.wall))
        spot = (Spot){0};
    (toggle ? selection_toggle : selection_set)(&editor->selection, spot);
    editor_notify(editor, CHANGE_SELECTION);
}

void editor_select_box(Editor *editor, Box box, bool add)
{
    if (!add)
        selection_set(&editor->selection, (Spot){0});
    selection_add_box(&editor->selection, editor_level(editor), box);
    editor_notify(editor, CHANGE_SELECTION);
}

int editor_lit_fragment(const Editor *editor)
{
    if (editor->hover_line != BSP_NONE)
        return BSP_NONE;
    return spot_fragment(editor->world,
                         editor->hover.wall ? editor->hover : editor->selection.focus);
}

int editor_lit_node(const Editor *editor)
{
    int fragment = editor_lit_fragment(editor);
    return fragment == BSP_NONE ? editor->hover_line
                                : editor->world->tree->fragments[fragment].node;
}

Emphasis editor_emphasis(const Editor *editor, int fragment)
{
    Spot spot = spot_of_fragment(editor->world, fragment);
    if (spot_equal(spot, editor->selection.focus))
        return EMPHASIS_CLICKED;
    if (spot_equal(spot, editor->hover))
        return EMPHASIS_POINTED;
    return selection_has(&editor->selection, spot.wall) ? EMPHASIS_SELECTED : EMPHASIS_NONE;
}

void editor_place_observer(Editor *editor, Pose pose)
{
    pose.at = body_nudge_clear(editor->world, pose.at);
    observer_place(&editor->observer, pose);
    editor_notify(editor, CHANGE_OBSERVER);
}

void editor_go_to_start(Editor *editor)
{
    editor_place_observer(editor, start_pose(editor->world));
}

void editor_turn(Editor *editor, double degrees)
{
    observer_turn(&editor->observer, degrees);
    editor_notify(editor, CHANGE_OBSERVER);
}

int editor_walk(Editor *editor, GameCommand command, double seconds)
{
    int ticks = observer_advance(&editor->observer, editor->world, command, seconds);
    editor_notify(editor, CHANGE_OBSERVER);
    return ticks;
}

BspCell editor_observer_cell(const Editor *editor)
{
    return bsp_tree_locate(editor->world->tree,
                           point_from_vec(observer_pose(&editor->observer).at));
}

const Sight *editor_sight(Editor *editor)
{
    if (!editor->sight)
        editor->sight = sight_new(editor->world,
                                  camera_standing(editor->world, observer_pose(&editor->observer),
                                                  editor->view_width, editor->view_height));
    return editor->sight;
}

void editor_set_view_size(Editor *editor, int width, int height)
{
    if (width == editor->view_width && height == editor->view_height)
        return;
    editor->view_width = width;
    editor->view_height = height;
    g_clear_pointer(&editor->sight, sight_free);
}
