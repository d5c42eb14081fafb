#include "dedale/editor/editor.h"

#include "dedale/base/words.h"
#include "dedale/editor/way.h"
#include "rebuild.h"
#include "tool.h"

typedef struct {
    EditorWatcher *function;
    void *data;
} Watcher;

static Editor *editor_new_blank(void)
{
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){.options = bsp_options_default(),
                       .selection = selection_new(),
                       .gesture = {.sides = 8, .clicks = g_array_new(FALSE, FALSE, sizeof(Point))},
                       .hover_line = BSP_NONE,
                       .chosen_line = BSP_NONE,
                       .view_width = 640,
                       .view_height = 400,
                       .fov = CAMERA_DEFAULT_FOV,
                       .traced_ray = 0.5,
                       .watchers = g_array_new(FALSE, FALSE, sizeof(Watcher))};
    return editor;
}

Editor *editor_new(void)
{
    Editor *editor = editor_new_blank();
    editor_open_empty(editor);
    return editor;
}

Editor *editor_new_for_world(World *world, const char *path)
{
    Editor *editor = editor_new_blank();
    editor->document = document_new(world->level, "", path);
    editor->world = world;
    editor->scale = world->scale;
    return editor;
}

Editor *editor_snapshot(const Editor *editor)
{
    Editor *copy = editor_new_for_world(world_ref(editor->world), editor->document->path);
    const Observer *observer = &editor->observer;
    copy->observer = (Observer){game_stroll(copy->world, *observer_walker(observer)),
                                observer->before, .lag = observer->lag};
    for (int i = 0; i < copy->observer.state.machinery.count; i++)
        copy->observer.state.machinery.progress[i] = observer->state.machinery.progress[i];
    selection_clear(&copy->selection);
    copy->selection = selection_copy(&editor->selection);
    copy->chosen_line = editor->chosen_line;
    copy->lesson = editor->lesson;
    copy->observer_placed = editor->observer_placed;
    copy->view_width = editor->view_width;
    copy->view_height = editor->view_height;
    copy->mode = editor->mode;
    copy->fov = editor->fov;
    copy->grid = editor->grid;
    copy->seconds = editor->seconds;
    copy->one_storey = editor->one_storey;
    copy->traced_ray = editor->traced_ray;
    copy->way = editor->way ? g_array_copy(editor->way) : NULL;
    return copy;
}

void editor_free(Editor *editor)
{
    g_clear_pointer(&editor->build, job_abandon);
    way_forget(editor);
    document_free(editor->document);
    world_unref(editor->world);
    sight_free(editor->sight);
    game_clear(&editor->observer.state);
    grid_free(editor->ray_grid);
    lesson_forget_explanation(editor);
    g_clear_pointer(&editor->way_to_inspect, g_array_unref);
    selection_clear(&editor->selection);
    g_array_unref(editor->gesture.clicks);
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
    if (changes & (CHANGE_WORLD | CHANGE_SELECTION))
        editor->chosen_line = BSP_NONE;
    if (changes & (CHANGE_WORLD | CHANGE_OBSERVER | CHANGE_LESSON))
        g_clear_pointer(&editor->sight, sight_free);

    if (changes & (CHANGE_SELECTION | CHANGE_FILE))
        editor->just_nudged = false;
    if (changes & CHANGE_LEVEL)
        editor->has_mark = false;
    if (changes & CHANGE_WORLD) {
        editor->hover_line = BSP_NONE;
        g_clear_pointer(&editor->ray_grid, grid_free);
        lesson_forget_explanation(editor);
        way_forget(editor);
    }
    for (guint i = 0; i < editor->watchers->len; i++) {
        Watcher watcher = g_array_index(editor->watchers, Watcher, i);
        watcher.function(changes, watcher.data);
    }
}

void editor_show(Editor *editor, Box box)
{
    editor->shown = box;
    editor_notify(editor, CHANGE_SHOWN);
}

void editor_mark(Editor *editor, Point at, double radius)
{
    editor->has_mark = true;
    editor->mark = at;
    editor->shown = box_around(point_to_vec(at), radius);
    editor_notify(editor, CHANGE_CLOSE_IN);
}

void editor_tell(Editor *editor, const char *note)
{
    editor->note = note;
    editor_notify(editor, CHANGE_NOTE);
    editor->note = NULL;
}

void editor_open(Editor *editor, Document *document, LevelScale scale)
{
    const Level *level = document_level(document);
    g_clear_pointer(&editor->document, document_free);
    editor->document = document;
    editor->scale = scale;
    editor->options.effort = 1;
    editor->grid = 0;
    g_clear_pointer(&editor->way_to_inspect, g_array_unref);
    editor->hover = (Spot){0};
    selection_set(&editor->selection, (Spot){0});
    if (editor->mode == VIEW_PAINTER && level_has_looks(level))
        editor->mode = VIEW_TEXTURED;
    if (level->wall_count == 0 ||
        (editor->mode != VIEW_PAINTER && editor->lesson.kind == LESSON_PAINTER))
        editor->lesson.kind = LESSON_NONE;
    editor->lesson.step = 1;
    gesture_reset(&editor->gesture, level->wall_count > 0 ? TOOL_SELECT : TOOL_WALL);
    rebuild_from_scratch(editor);
    editor_notify(editor, CHANGE_ALL);
}

void editor_open_empty(Editor *editor)
{
    /* With its height written down, what is drawn looks the same when it is opened again. */
    g_autoptr(Level) level = level_new();
    LevelScale scale = level_scale(level);
    level->height = coord_from_units(scale.height);
    editor_open(editor, document_new(level, _("Untitled"), NULL), scale);
}

Coord editor_grid(const Editor *editor)
{
    return editor->grid > 0 ? editor->grid : editor->scale.grid;
}

Coord editor_grid_step(const Editor *editor, double pixel)
{
    return editor->grid > 0 ? editor->grid : snap_grid_step(editor->scale.grid, pixel);
}

void editor_set_grid(Editor *editor, Coord grid)
{
    editor->grid = grid;
    editor_notify(editor, CHANGE_GRID);
}
