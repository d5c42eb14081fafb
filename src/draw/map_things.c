/* What stands in the level, on the map. */
#include "map_parts.h"

void map_draw_things(cairo_t *cr, const Map *map)
{
    const Level *level = editor_level(map->editor);
    double radius = MIN(map->editor->scale.height * map->view.zoom / 8, 5);
    for (int i = 0; radius >= 1 && i < (int)level->things->len; i++) {
        Vec at;
        if (!map_find_pixel(map, point_to_vec(level_thing(level, i)->at), &at))
            continue;
        pen_circle(cr, at, radius);
        pen_fill(cr, map->palette.faint_ink, 0.7);
    }
}
