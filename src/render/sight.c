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
    *sight = (Sight){.camera = camera,
                     .trapezoids = g_array_sized_new(FALSE, FALSE, sizeof(Trapezoid), strips),
                     .sprites = g_array_new(FALSE, FALSE, sizeof(Sprite)),
                     .columns = g_new(int, strips *STRIP),
                     .solids = g_array_sized_new(FALSE, FALSE, sizeof(Sheet), 4 * strips),
                     .veils = g_array_new(FALSE, FALSE, sizeof(Sheet)),
                     .skipped = g_array_new(FALSE, FALSE, sizeof(int))};
    memset(sight->columns, -1, sizeof(int) * strips * STRIP);

    Viewer viewer = viewer_begin(world, sight, options);
    if (options.grid)
        viewer_cast_rays(&viewer);
    else
        viewer_walk_tree(&viewer);
    stencil_finish(viewer.stencil);
    viewer_place_sprites(&viewer);
    stencil_free(viewer.stencil);
    return sight;
}

void sight_free(Sight *sight)
{
    if (!sight)
        return;
    g_array_unref(sight->trapezoids);
    g_array_unref(sight->sprites);
    g_array_unref(sight->solids);
    g_array_unref(sight->veils);
    g_array_unref(sight->skipped);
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

static int pick_among(const Sight *sight, const GArray *sheets, int x, int y)
{
    for (guint i = sheets->len; i-- > 0;) {
        const Sheet *sheet = sheet_at(sheets, i);
        if (sheet->kind == SHEET_WALL && sheet->strip == x / STRIP &&
            y >= sheet->spans.top[x % STRIP] && y < sheet->spans.bottom[x % STRIP])
            return sight_trapezoid(sight, sheet->index)->fragment;
    }
    return BSP_NONE;
}

int sight_pick(const Sight *sight, int x, int y)
{
    if (x < 0)
        return BSP_NONE;
    int fragment = pick_among(sight, sight->veils, x, y);
    return fragment != BSP_NONE ? fragment : pick_among(sight, sight->solids, x, y);
}
