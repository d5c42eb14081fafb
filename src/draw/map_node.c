/* The lit fragment on the map, with its node's line and the two regions that the line divides. */
#include "map_parts.h"

#include "dedale/geom/clip.h"

#define REGION_OPACITY 0.17

/* Draws the line where it borders a region: between the region's outermost corners on it. */
static void trace_border(cairo_t *cr, const Map *map, const GArray *region, const Segment *line)
{
    Vec origin = point_to_vec(line->a), along = vec_unit(segment_vector(line));
    double first = INFINITY, last = -INFINITY;
    for (guint i = 0; i < region->len; i++) {
        Vec offset = vec_sub(g_array_index(region, Vec, i), origin);
        if (fabs(vec_cross(along, offset)) * map->view.zoom < 0.01) {
            first = MIN(first, vec_dot(along, offset));
            last = MAX(last, vec_dot(along, offset));
        }
    }
    if (first < last)
        pen_segment(cr, &map->view, vec_step(origin, along, first), vec_step(origin, along, last));
}

static void draw_regions(cairo_t *cr, const Map *map, int node)
{
    const BspTree *tree = map->editor->world->tree;
    Box box = viewport_box(&map->view, 4);
    double tolerance = 0.25 / map->view.zoom;
    g_autoptr(GArray) front = bsp_tree_region(tree, node, SIDE_FRONT, box, tolerance);
    g_autoptr(GArray) back = bsp_tree_region(tree, node, SIDE_BACK, box, tolerance);
    map_trace_polygon(cr, map, front);
    pen_fill(cr, map->palette.front, REGION_OPACITY);
    map_trace_polygon(cr, map, back);
    pen_fill(cr, map->palette.back, REGION_OPACITY);

    trace_border(cr, map, front->len > 0 ? front : back, &tree->nodes[node].line);
    pen_dash(cr, map->palette.selection, 1.3);
}

static void draw_fragment(cairo_t *cr, const Map *map, int index)
{
    const BspFragment *fragment = &map->editor->world->tree->fragments[index];
    Vec from = fragment->from, to = fragment->to;
    if (!clip_segment(viewport_box(&map->view, 0), &from, &to))
        return;
    pen_segment(cr, &map->view, from, to);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    pen_stroke(cr, map->palette.selection, 1, map_wall_width(map) + 2.5);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);

    g_autoptr(PangoLayout) type = pen_type_new(cr, 11, true);
    ShortText label = bsp_fragment_label(fragment);
    Vec front = vec_left(vec_unit(vec_sub(to, from))), size = pen_type_set(type, label.text);
    double distance = (fabs(front.x) * size.x / 2 + fabs(front.y) * 4 + 7) / map->view.zoom;
    pen_badge(cr, type, label.text,
              viewport_to_pixel(&map->view, vec_step(vec_mix(from, to, 0.5), front, distance)),
              map->palette.selection, 1);
}

void map_draw_lit_node(cairo_t *cr, const Map *map)
{
    const Editor *editor = map->editor;
    int lit = editor_lit_fragment(editor);
    int selected = spot_fragment(editor->world, editor->selection.focus);
    if (editor_lit_node(editor) != BSP_NONE)
        draw_regions(cr, map, editor_lit_node(editor));
    if (selected != BSP_NONE && selected != lit)
        draw_fragment(cr, map, selected);
    if (lit != BSP_NONE)
        draw_fragment(cr, map, lit);
}
