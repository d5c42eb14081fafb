/* How the editor's 3D view looks at the world. */
#include "dedale/editor/editor.h"

const Grid *editor_ray_grid(Editor *editor)
{
    if (editor->mode != VIEW_RAYCAST)
        return NULL;
    if (!editor->ray_grid)
        editor->ray_grid = grid_new(editor->world);
    return editor->ray_grid;
}

const Sight *editor_sight(Editor *editor)
{
    if (editor->sight)
        return editor->sight;
    bool teaching = editor->lesson.kind == LESSON_PAINTER;
    Camera camera =
        observer_camera(&editor->observer, editor->world, editor->view_width, editor->view_height);
    camera.fov = editor->fov;
    camera.tilts =
        editor->mode == VIEW_PAINTER && observer_walker(&editor->observer)->flying && !teaching;
    editor->sight = sight_new_with(editor->world, camera,
                                   (SightOptions){editor->observer.state.machinery.progress,
                                                  editor->seconds, editor_ray_grid(editor),
                                                  teaching && editor->lesson.hidden_walls,
                                                  teaching && editor->lesson.skipped, NULL});
    return editor->sight;
}

void editor_set_view_size(Editor *editor, int width, int height)
{
    if (width == editor->view_width && height == editor->view_height)
        return;
    editor->view_width = width;
    editor->view_height = height;
    editor_notify(editor, CHANGE_OBSERVER); /* who now sees more, or less */
}

void editor_set_mode(Editor *editor, ViewMode mode)
{
    editor->mode = mode;
    if (mode != VIEW_PAINTER && editor->lesson.kind == LESSON_PAINTER)
        editor->lesson.kind = LESSON_NONE;
    editor_notify(editor, CHANGE_VIEW | CHANGE_OBSERVER | CHANGE_LESSON);
}

void editor_set_fov(Editor *editor, double degrees)
{
    editor->fov = degrees;
    editor_notify(editor, CHANGE_VIEW | CHANGE_OBSERVER);
}

void editor_set_flying(Editor *editor, bool flying)
{
    Walker *player = observer_walker(&editor->observer);
    if (player->flying == flying)
        return;
    *player = (Walker){{.at = player->body.at, .z = player->body.z},
                       player->heading,
                       flying ? player->pitch : 0,
                       .flying = flying};
    if (!flying && world_stack_at(editor->world, point_from_vec(player->body.at)) == STACK_VOID)
        editor_go_to_start(editor);
    else
        editor_place_observer(editor, walker_pose(player));
    editor_notify(editor, CHANGE_VIEW);
}

void editor_set_one_storey(Editor *editor, bool one_storey)
{
    editor->one_storey = one_storey;
    editor_notify(editor, CHANGE_VIEW);
}

void editor_set_time(Editor *editor, double seconds)
{
    editor->seconds = seconds;
    if (editor->sight)
        editor->sight->stage.seconds = seconds;
}

Vec editor_storey(const Editor *editor)
{
    double feet = observer_walker(&editor->observer)->body.z;
    return (Vec){feet, feet + BODY_HEIGHT * editor->scale.height};
}

void editor_trace_ray(Editor *editor, double share)
{
    editor->traced_ray = CLAMP(share, 0, 1);
    if (editor->mode == VIEW_RAYCAST)
        editor_notify(editor, CHANGE_HOVER);
}
