#include "dedale/play/trail.h"

Trail *trail_new(const World *world)
{
    Trail trail = {g_array_new(FALSE, FALSE, sizeof(int)),
                   g_new0(bool, (guint)world->tree->fragment_count),
                   g_new0(bool, world->figures->len), NULL};
    return g_memdup2(&trail, sizeof trail);
}

void trail_free(Trail *trail)
{
    g_array_unref(trail->fragments);
    g_free(trail->has_fragment);
    g_free(trail->has_thing);
    grid_free(trail->grid);
    g_free(trail);
}

void trail_add(Trail *trail, const Sight *sight)
{
    for (int i = 0; i < (int)sight->trapezoids->len; i++) {
        int fragment = sight_trapezoid(sight, i)->fragment;
        if (!trail->has_fragment[fragment])
            g_array_append_val(trail->fragments, fragment);
        trail->has_fragment[fragment] = true;
    }
    for (guint i = 0; i < sight->veils->len; i++) {
        const Sheet *sheet = sheet_at(sight->veils, i);
        int thing = sheet->kind == SHEET_SPRITE ? sight_sprite(sight, sheet->index)->figure.thing
                                                : BSP_NONE;
        if (thing != BSP_NONE)
            trail->has_thing[thing] = true;
    }
}
