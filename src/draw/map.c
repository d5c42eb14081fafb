#include "map_parts.h"

#include "dedale/base/words.h"
#include "dedale/geom/clip.h"
#include "marks.h"

enum { LINES_PER_MAJOR = 5 };

/* In pixels. */
#define FINEST_GRID 5.0
#define NEAR_VIEW 64.0
#define SMALLEST_SUBTREE 24.0

void map_trace_polygon(cairo_t *cr, const Map *map, const GArray *polygon)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < polygon->len; i++) {
        Vec pixel = viewport_to_pixel(&map->view, g_array_index(polygon, Vec, i));
        cairo_line_to(cr, pixel.x, pixel.y);
    }
}

void map_draw_box(cairo_t *cr, const Map *map, Box box, Rgb colour, double outline_opacity)
{
    g_autoptr(GArray) polygon = clip_polygon_new(box);
    clip_polygon_to_box(polygon, viewport_box(&map->view, 4));
    map_trace_polygon(cr, map, polygon);
    cairo_close_path(cr);
    pen_colour(cr, colour, 0.11);
    cairo_fill_preserve(cr);
    pen_stroke(cr, colour, outline_opacity, 1);
}

bool map_find_pixel(const Map *map, Vec at, Vec *pixel)
{
    *pixel = viewport_to_pixel(&map->view, at);
    return box_contains(viewport_box(&map->view, NEAR_VIEW), at);
}

static void draw_grid(cairo_t *cr, const Map *map, double step, Rgb colour)
{
    const Viewport *view = &map->view;
    Box box = viewport_box(view, 0);
    pen_colour(cr, colour, level_region_count(editor_level(map->editor)) > 0 ? 0.4 : 1);
    for (gint64 i = llround(box.min.x / step); (double)i * step <= box.max.x; i++) {
        cairo_rectangle(cr, floor(viewport_to_pixel(view, (Vec){(double)i * step, 0}).x), 0, 1,
                        view->height);
        cairo_fill(cr);
    }
    for (gint64 i = llround(box.min.y / step); (double)i * step <= box.max.y; i++) {
        cairo_rectangle(cr, 0, floor(viewport_to_pixel(view, (Vec){0, (double)i * step}).y),
                        view->width, 1);
        cairo_fill(cr);
    }
}

/* Each between the two corners that define it, leaving out subtrees too small to make out. */
static void draw_invented_lines(cairo_t *cr, const Map *map)
{
    const BspTree *tree = map->editor->world->tree;
    Box in_view = viewport_box(&map->view, 0);
    for (int i = 0;
         map->editor->world->options.heuristic == BSP_BALANCED && i < tree->node_count;) {
        const BspNode *node = &tree->nodes[i];
        bool shows = box_overlaps(node->bounds, in_view) &&
                     box_extent(node->bounds) * map->view.zoom > SMALLEST_SUBTREE;
        i += shows ? 1 : node->size;
        if (shows && bsp_node_is_invented(node)) {
            pen_segment(cr, &map->view, point_to_vec(node->line.a), point_to_vec(node->line.b));
            pen_dash(cr, map->palette.faint_ink, 0.8);
        }
    }
}

void map_draw_plan(cairo_t *cr, const Plan *plan)
{
    pen_colour(cr, plan->palette.paper, 1);
    cairo_paint(cr);
    map_draw_walls(cr, plan);
}

void map_draw_still(cairo_t *cr, const Map *map)
{
    pen_colour(cr, map->palette.paper, 1);
    cairo_paint(cr);
    map_draw_regions(cr, map);
    double step = coord_to_units(editor_grid_step(map->editor, 1 / map->view.zoom));
    while (step * map->view.zoom < FINEST_GRID)
        step *= LINES_PER_MAJOR;
    draw_grid(cr, map, step, map->palette.grid);
    draw_grid(cr, map, LINES_PER_MAJOR * step, map->palette.axis);
    if (map->editor->lesson.cells || map->editor->lesson.kind == LESSON_BUILD)
        map_draw_cells(cr, map);
    else
        draw_invented_lines(cr, map);
    Plan plan = map_plan(map);
    map_draw_walls(cr, &plan);
    map_draw_selected_region(cr, map);
    map_draw_things(cr, map);
    map_draw_labels(cr, map);
    map_draw_leaks(cr, map);
}

/* A bar of a round length in the corner, which gives the scale. */
static void draw_ruler(cairo_t *cr, const Map *map)
{
    Coord length = scale_round_step(90 / map->view.zoom);
    double pixels = round(coord_to_units(length) * map->view.zoom), y = map->view.height - 10.5;
    cairo_move_to(cr, 10.5, y - 4);
    cairo_rel_line_to(cr, 0, 4);
    cairo_rel_line_to(cr, pixels, 0);
    cairo_rel_line_to(cr, 0, -4);
    pen_stroke(cr, map->palette.faint_ink, 1, 1);
    g_autoptr(PangoLayout) type = pen_type_new(cr, 10, false);
    pen_type_set(type, coord_text(length).text);
    pen_type_show(cr, type, (Vec){10.5 + pixels / 2, y - 8}, map->palette.faint_ink);
}

void map_draw_live(cairo_t *cr, const Map *map)
{
    const Editor *editor = map->editor;
    if (editor_level(editor)->wall_count == 0 && editor->gesture.clicks->len == 0)
        pen_notice(cr,
                   gesture_tool_draws(editor->gesture.tool)
                       ? _("Click here, then there, to draw")
                       : _("Choose the wall tool on the left to draw"),
                   (Vec){map->view.width / 2.0, 28}, map->palette.faint_ink);
    if (editor->observer_placed && editor->lesson.kind != LESSON_BUILD)
        map_draw_sight(cr, map);
    if (editor->observer_placed && editor->mode == VIEW_RAYCAST)
        map_draw_rays(cr, map);
    map_draw_lit_node(cr, map);
    map_draw_lesson(cr, map);
    mark_draw_route(cr, &map->view, editor->way);
    map_draw_start(cr, map);
    if (editor->observer_placed)
        map_draw_arrow(cr, map);
    map_draw_gesture(cr, map);
    draw_ruler(cr, map);
}
