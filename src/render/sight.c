#include "dedale/render/sight.h"

#include "viewer.h"

Sight *sight_new(const World *world, Camera camera)
{
    return sight_new_with(world, camera, (SightOptions){0});
}

Sight *sight_new_with(const World *world, Camera camera, SightOptions options)
{
    guint strips = (guint)(camera.width + STRIP - 1) / STRIP;
    Sight *sight = g_new(Sight, 1);
    Stage stage = {
        world,
        options.progress ? g_memdup2(options.progress, sizeof(double) * world->movers->len) : NULL,
        options.seconds};
    /* Rays know only the level's own floor, so the eye is put as high above that. */
    if (options.grid && world->borders)
        camera.z = world_eye_height(world);
    *sight = (Sight){.stage = stage,
                     .camera = camera,
                     .trapezoids = g_array_sized_new(FALSE, FALSE, sizeof(Trapezoid), strips),
                     .figures = g_array_ref(options.figures ? options.figures : world->figures),
                     .sprites = g_array_new(FALSE, FALSE, sizeof(Sprite)),
                     .columns = g_new(int, strips *STRIP),
                     .solids = g_array_sized_new(FALSE, FALSE, sizeof(Sheet), 4 * strips),
                     .veils = g_array_new(FALSE, FALSE, sizeof(Sheet)),
                     .skipped = g_array_new(FALSE, FALSE, sizeof(int))};
    memset(sight->columns, -1, sizeof(int) * strips * STRIP);

    /* A camera that tilts needs no spans, and the map is shown what is level with the walls. */
    if (camera.tilts) {
        sight->camera = camera_standing(world, camera.pose, camera.width, camera.height);
        sight->camera.fov = camera.fov;
    }
    Viewer viewer = viewer_begin(world, sight, options);
    if (options.grid)
        viewer_cast_rays(&viewer);
    else
        viewer_walk_tree(&viewer);
    stencil_finish(viewer.stencil);
    viewer_place_sprites(&viewer);
    stencil_free(viewer.stencil);
    sight->camera = camera;
    if (camera.tilts)
        viewer_find_space(sight, world_stack_at(world, point_from_vec(camera.pose.at)));
    return sight;
}

void sight_free(Sight *sight)
{
    if (!sight)
        return;
    g_array_unref(sight->trapezoids);
    g_array_unref(sight->figures);
    g_array_unref(sight->sprites);
    g_array_unref(sight->solids);
    g_array_unref(sight->veils);
    g_array_unref(sight->skipped);
    g_free((void *)sight->stage.progress);
    g_free(sight->columns);
    g_free(sight);
}

int sight_run_end(const Sight *sight, int column)
{
    int end = column + 1;
    while (end < sight->camera.width && sight->columns[end] == sight->columns[column])
        end++;
    return end;
}

static const Sheet *find_sheet(const GArray *sheets, int x, int y, bool is_sprite)
{
    for (guint i = sheets->len; x >= 0 && i-- > 0;) {
        const Sheet *sheet = sheet_at(sheets, i);
        if ((sheet->kind == SHEET_SPRITE) == is_sprite && sheet->strip == x / STRIP &&
            y >= sheet->spans.top[x % STRIP] && y < sheet->spans.bottom[x % STRIP])
            return sheet;
    }
    return NULL;
}

int sight_pick_thing(const Sight *sight, int x, int y)
{
    const Sheet *sheet = sight->camera.tilts ? NULL : find_sheet(sight->veils, x, y, true);
    return sheet ? sight_sprite(sight, sheet->index)->figure.thing : BSP_NONE;
}

Pick sight_pick(const Sight *sight, int x, int y)
{
    const Camera *camera = &sight->camera;
    const Sheet *sheet = find_sheet(sight->veils, x, y, false);
    sheet = sheet ? sheet : find_sheet(sight->solids, x, y, false);
    if (sheet && sheet->kind == SHEET_WALL)
        return (Pick){sight_trapezoid(sight, sheet->index)->fragment, BSP_NONE, {0, 0}};
    if (!sheet || sheet->kind != SHEET_FLAT)
        return (Pick){BSP_NONE, BSP_NONE, {0, 0}};
    Plane plane = stage_plane(&sight->stage, sheet->index);
    Vec way = camera_ray(camera, x + 0.5);
    double climb = (camera_horizon(camera) - y - 0.5) / camera_focal_length(camera);
    double depth =
        (plane_at(plane, camera->pose.at) - camera->z) / (climb - vec_dot(plane.slope, way));
    return (Pick){BSP_NONE, sheet->index, vec_step(camera->pose.at, way, CLAMP(depth, 0, 1e7))};
}
