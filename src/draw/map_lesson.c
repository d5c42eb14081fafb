/* A step on the map: the walls that a line cuts, or the order of painting and what was skipped. */
#include "map_parts.h"

enum { MOST_DRAWN = 300 };

static void draw_cuts(cairo_t *cr, const Map *map, const GArray *cuts)
{
    for (guint i = 0; i < MIN(cuts->len, MOST_DRAWN); i++) {
        BspCut cut = g_array_index(cuts, BspCut, i);
        Vec at;
        pen_segment(cr, &map->view, cut.from, cut.to);
        pen_stroke(cr, map->palette.ink, 0.9, map_wall_width(map) + 1);
        if (map_find_pixel(map, cut.at, &at))
            pen_circle(cr, at, 5);
        pen_stroke(cr, map->palette.selection, 1, 2);
    }
}

static void draw_skipped(cairo_t *cr, const Map *map, const Sight *sight)
{
    for (guint i = 0; i < MIN(sight->skipped->len, MOST_DRAWN); i++) {
        Box bounds = map->editor->world->tree->nodes[g_array_index(sight->skipped, int, i)].bounds;
        map_draw_box(cr, map, box_grow(bounds, 3 / map->view.zoom), map->palette.faint_ink, 0.6);
    }
}

/* From the latest back, leaving out any that would cover a later one. */
static void draw_order(cairo_t *cr, const Map *map, const Sight *sight, int painted)
{
    g_autoptr(PangoLayout) type = pen_type_new(cr, 11.5, true);
    Box taken[PEN_MOST_TURNS];
    for (int turn = painted, count = 0; turn > MAX(painted - PEN_MOST_TURNS, 0); turn--) {
        const BspFragment *fragment =
            &map->editor->world->tree->fragments[sight_painted(sight, turn)->fragment];
        Vec at, reach = {16 + 7 * floor(log10(turn) + 1), 15};
        bool room = map_find_pixel(map, vec_mix(fragment->from, fragment->to, 0.3), &at);
        for (int i = 0; room && i < count; i++)
            room = !box_contains(taken[i], at);
        if (!room)
            continue;
        taken[count++] = (Box){vec_sub(at, reach), vec_add(at, reach)};
        pen_turn(cr, type, turn, turn == painted, at, &map->palette);
    }
}

void map_draw_lesson(cairo_t *cr, const Map *map)
{
    Editor *editor = map->editor;
    if (lesson_explanation(editor))
        draw_cuts(cr, map, lesson_explanation(editor)->cuts);
    if (editor->lesson.kind == LESSON_PAINTER) {
        draw_skipped(cr, map, editor_sight(editor));
        draw_order(cr, map, editor_sight(editor), lesson_step(editor));
    }
}
