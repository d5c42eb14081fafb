#include "dedale/draw/diagram.h"

#include "dedale/base/words.h"
#include "dedale/geom/clip.h"
#include "hairlines.h"

/* As the zoom falls, nodes lose their labels, then vanish, leaving hairlines. */
#define LABEL_ZOOM 0.55
#define NODE_ZOOM 0.22
#define NARROWEST_SUBTREE 1.5 /* in pixels: one that is narrower is drawn as a single line */

typedef struct {
    cairo_t *cr;
    const Editor *editor;
    const Outline *outline;
    const BspTree *tree;
    const TreeItem *items;
    const Palette *palette;
    Box screen;
    double zoom, row_height;
    PangoLayout *type, *small_type;
    int built; /* later nodes are not shown */
} Diagram;

static Vec place(const Diagram *diagram, const TreeItem *item)
{
    return outline_place(diagram->outline, item);
}

static Box subtree_box(const Diagram *diagram, const TreeItem *item)
{
    double x = diagram->outline->root.x, y = place(diagram, item).y;
    Box centres = {{x + item->left * diagram->zoom, y},
                   {x + item->right * diagram->zoom, y + (item->rows - 1) * diagram->row_height}};
    centres.min.y -= TREE_NODE_HEIGHT * diagram->zoom;
    centres.max.y += TREE_ROW_HEIGHT * diagram->zoom;
    return centres;
}

/* Whether to go on into the subtree of an item. */
static bool is_worth_entering(const Diagram *diagram, const TreeItem *item)
{
    Box box = subtree_box(diagram, item);
    return box_overlaps(box, diagram->screen) && box_size(box).x >= NARROWEST_SUBTREE;
}

static const TreeItem *next_in_view(const Diagram *diagram, const TreeItem *item)
{
    item += is_worth_entering(diagram, item) ? 1 : item->count;
    return item < diagram->items + diagram->outline->layout->count && item->node < diagram->built
               ? item
               : NULL;
}

static bool find_edge(const Diagram *diagram, const TreeItem *item, Vec *from, Vec *to)
{
    if (item->parent == BSP_NONE)
        return false;
    *from = place(diagram, &diagram->items[item->parent]);
    *to = place(diagram, item);
    return clip_segment(diagram->screen, from, to);
}

static Rgb edge_colour(const Diagram *diagram, const TreeItem *item)
{
    bool in_front = item->parent != BSP_NONE && item->x < diagram->items[item->parent].x;
    return in_front ? diagram->palette->front : diagram->palette->back;
}

static void draw_edges(const Diagram *diagram)
{
    for (const TreeItem *item = diagram->items; item; item = next_in_view(diagram, item)) {
        Vec from, to;
        if (find_edge(diagram, item, &from, &to)) {
            pen_line(diagram->cr, from, to);
            pen_stroke(diagram->cr, edge_colour(diagram, item), 1,
                       CLAMP(1.5 * diagram->zoom, 1, 3));
        }
    }
}

static void draw_silhouette(const Diagram *diagram)
{
    Viewport view = {.width = diagram->outline->width, .height = diagram->outline->height};
    Hairlines sheet = hairlines_begin(diagram->cr, &view);
    for (const TreeItem *item = diagram->items; item; item = next_in_view(diagram, item)) {
        Vec from, to;
        if (find_edge(diagram, item, &from, &to))
            hairlines_add(&sheet, from, to, edge_colour(diagram, item));
        from = place(diagram, item);
        to = (Vec){from.x, from.y + (item->rows - 1) * diagram->row_height};
        if (item->rows > 1 && !is_worth_entering(diagram, item) &&
            clip_segment(diagram->screen, &from, &to))
            hairlines_add(&sheet, from, to, diagram->palette->faint_ink);
    }
    hairlines_end(&sheet, diagram->cr);
}

/* Where the observer's dot goes: at the node's corner, towards the missing child. */
static Vec cell_place(const Diagram *diagram, const TreeItem *item, BspCell cell)
{
    Vec offset = item->folded ? (Vec){0, 0} : (Vec){-cell.side * (item->half_width + 3), 10};
    return vec_step(place(diagram, item), offset, diagram->zoom);
}

static void draw_path(const Diagram *diagram, const TreeItem *last, BspCell cell)
{
    Vec below = cell_place(diagram, last, cell);
    for (const TreeItem *item = last; item;
         item = item->parent == BSP_NONE ? NULL : &diagram->items[item->parent]) {
        Vec at = place(diagram, item), from = below, to = at;
        if (vec_distance(at, below) < 2 && item->parent != BSP_NONE)
            continue;
        if (clip_segment(box_grow(diagram->screen, 8), &from, &to))
            pen_line(diagram->cr, from, to);
        below = at;
    }
    cairo_set_line_cap(diagram->cr, CAIRO_LINE_CAP_ROUND);
    pen_stroke(diagram->cr, diagram->palette->observer, 0.85, CLAMP(6 * diagram->zoom, 2.5, 12));
    cairo_set_line_cap(diagram->cr, CAIRO_LINE_CAP_BUTT);
}

static void draw_cell(const Diagram *diagram, const TreeItem *last, BspCell cell)
{
    Vec at = cell_place(diagram, last, cell);
    if (last->folded || !box_contains(box_grow(diagram->screen, 32), at))
        return;
    pen_circle(diagram->cr, at, MAX(5.5 * diagram->zoom, 4));
    pen_colour(diagram->cr, diagram->palette->observer, 1);
    cairo_fill_preserve(diagram->cr);
    pen_stroke(diagram->cr, diagram->palette->observer_edge, 1, 1.2);
}

static void draw_fold(const Diagram *diagram, const TreeItem *item, Vec at, bool holds_observer)
{
    cairo_t *cr = diagram->cr;
    const Palette *palette = diagram->palette;
    double half = (item->half_width + 3) * diagram->zoom, height = 29 * diagram->zoom;
    Rgb colour = holds_observer ? palette->observer : palette->axis;
    cairo_move_to(cr, at.x, at.y - height / 3);
    cairo_line_to(cr, at.x + half, at.y + height);
    cairo_line_to(cr, at.x - half, at.y + height);
    pen_fill(cr, colour, 1);
    if (diagram->zoom < LABEL_ZOOM)
        return;
    pen_type_set(diagram->small_type, tree_fold_label(diagram->tree, item->node).text);
    pen_type_show(cr, diagram->small_type, (Vec){at.x, at.y + height * 0.75}, pen_ink_on(colour));
}

static Rgb node_colour(const Diagram *diagram, const BspNode *node)
{
    enum { MOST_ASKED = 32 };
    if (bsp_node_is_invented(node))
        return diagram->palette->paper;
    Emphasis emphasis = EMPHASIS_NONE;
    for (int i = 0; i < MIN(node->fragment_count, MOST_ASKED); i++)
        emphasis = MAX(emphasis, editor_emphasis(diagram->editor, node->first_fragment + i));
    Rgb plain =
        palette_wall(diagram->palette, world_colour(diagram->editor->world, node->first_fragment));
    return palette_emphasise(diagram->palette, plain, emphasis);
}

static void draw_node(const Diagram *diagram, const TreeItem *item, bool holds_observer)
{
    Vec at = place(diagram, item);
    if (!box_contains(
            box_grow(diagram->screen, (item->half_width + TREE_ROW_HEIGHT) * diagram->zoom), at))
        return;
    if (diagram->tree->nodes[item->node].pinned) {
        Vec head = vec_step(at, (Vec){-item->half_width - 3, -13}, diagram->zoom);
        pen_line(diagram->cr, head, at);
        pen_stroke(diagram->cr, diagram->palette->ink, 1, 1.5 * diagram->zoom);
        pen_circle(diagram->cr, head, 3.5 * diagram->zoom);
        pen_fill(diagram->cr, diagram->palette->ink, 1);
    }
    if (item->folded && item->node + 1 < diagram->built)
        draw_fold(diagram, item, at, holds_observer);
    Rgb colour = node_colour(diagram, &diagram->tree->nodes[item->node]);
    pen_pill(diagram->cr, at, item->half_width * diagram->zoom,
             TREE_NODE_HEIGHT / 2.0 * diagram->zoom);
    if (bsp_node_is_invented(&diagram->tree->nodes[item->node])) {
        pen_colour(diagram->cr, colour, 1);
        cairo_fill_preserve(diagram->cr);
        pen_dash(diagram->cr, diagram->palette->faint_ink, 1.2);
    } else {
        pen_fill(diagram->cr, colour, 1);
    }
    if (diagram->zoom < LABEL_ZOOM)
        return;
    pen_type_set(diagram->type, tree_node_label(diagram->tree, item->node).text);
    pen_type_show(diagram->cr, diagram->type, at, pen_ink_on(colour));
}

/* Rings a node, or the fold that hides it: a ring shows at any zoom. */
static void draw_ring(const Diagram *diagram, int node)
{
    if (node == BSP_NONE || node >= diagram->built)
        return;
    const TreeItem *item = &diagram->items[tree_layout_find(diagram->outline->layout, node)];
    Vec at = place(diagram, item);
    if (!box_contains(box_grow(diagram->screen, 256), at))
        return;
    pen_pill(diagram->cr, at, item->half_width * diagram->zoom + 3.5,
             TREE_NODE_HEIGHT / 2.0 * diagram->zoom + 3.5);
    pen_stroke(diagram->cr, diagram->palette->selection, 1, 2);
}

static void draw_legend(const Diagram *diagram)
{
    const struct {
        const char *word;
        Rgb colour;
    } keys[] = {{_("↙ front"), diagram->palette->front},
                {_("↘ back"), diagram->palette->back},
                {_("● observer"), diagram->palette->observer}};
    g_autoptr(PangoLayout) type = pen_type_new(diagram->cr, 11, true);
    cairo_rectangle(diagram->cr, 0, 0, 76, 58);
    pen_fill(diagram->cr, diagram->palette->paper, 0.85);
    for (int i = 0; i < 3; i++) {
        Vec size = pen_type_set(type, keys[i].word);
        pen_type_show(diagram->cr, type, (Vec){10 + size.x / 2, 14 + 16.0 * i}, keys[i].colour);
    }
}

static const TreeItem *item_of(const Diagram *diagram, int node)
{
    return &diagram->items[tree_layout_find(diagram->outline->layout, node)];
}

/* Greys the subtrees that were skipped, and numbers the nodes in the order of painting. */
static void draw_painting(const Diagram *diagram, const Sight *sight, int painted)
{
    for (guint i = 0; i < sight->skipped->len && diagram->zoom >= NODE_ZOOM; i++) {
        const TreeItem *top = item_of(diagram, g_array_index(sight->skipped, int, i));
        for (const TreeItem *item = top;
             top->node == g_array_index(sight->skipped, int, i) && item && item < top + top->count;
             item = next_in_view(diagram, item)) {
            if (!box_contains(box_grow(diagram->screen, 64), place(diagram, item)))
                continue;
            pen_pill(diagram->cr, place(diagram, item), item->half_width * diagram->zoom + 1,
                     TREE_NODE_HEIGHT / 2.0 * diagram->zoom + 1);
            pen_fill(diagram->cr, diagram->palette->axis, 0.66);
        }
    }
    for (int turn = MAX(painted - PEN_MOST_TURNS, 0) + 1; turn <= painted; turn++) {
        const TreeItem *item =
            item_of(diagram, diagram->tree->fragments[sight_painted(sight, turn)->fragment].node);
        Vec at = vec_step(place(diagram, item), (Vec){item->half_width + 9, -9}, diagram->zoom);
        if (box_contains(box_grow(diagram->screen, 32), at))
            pen_turn(diagram->cr, diagram->small_type, turn, turn == painted, at, diagram->palette);
    }
}

static void draw_overview(Diagram diagram)
{
    Outline overview;
    Box area;
    if (!outline_overview(diagram.outline, &overview, &area))
        return;
    cairo_t *cr = diagram.cr;
    Box whole = {{0, 0}, box_size(area)};
    Box seen = {outline_map_pixel(diagram.outline, &overview, diagram.screen.min),
                outline_map_pixel(diagram.outline, &overview, diagram.screen.max)};
    cairo_save(cr);
    cairo_translate(cr, area.min.x, area.min.y);
    cairo_rectangle(cr, 0, 0, whole.max.x, whole.max.y);
    cairo_clip_preserve(cr);
    pen_colour(cr, diagram.palette->paper, 1);
    cairo_fill_preserve(cr);
    pen_stroke(cr, diagram.palette->faint_ink, 1, 2);
    diagram.outline = &overview;
    diagram.screen = whole;
    diagram.zoom = overview.zoom;
    diagram.row_height = outline_row_height(&overview);
    draw_silhouette(&diagram);
    cairo_rectangle(cr, seen.min.x, seen.min.y, MAX(box_size(seen).x, 2), MAX(box_size(seen).y, 2));
    pen_stroke(cr, diagram.palette->selection, 1, 1.5);
    cairo_restore(cr);
}

void diagram_draw(cairo_t *cr, Editor *editor, const Outline *outline, BspCell cell,
                  const Palette *palette)
{
    Box screen = {{0, 0}, {outline->width, outline->height}};
    pen_colour(cr, palette->paper, 1);
    cairo_paint(cr);
    if (lesson_nodes_built(editor) == 0) {
        if (editor_level(editor)->wall_count == 0)
            pen_notice(cr, _("The tree grows here as you draw walls"), box_centre(screen),
                       palette->faint_ink);
        return;
    }
    double zoom = outline->zoom;
    g_autoptr(PangoLayout) type = pen_type_new(cr, 12 * MAX(zoom, LABEL_ZOOM), true);
    g_autoptr(PangoLayout) small_type = pen_type_new(cr, 10 * MAX(zoom, LABEL_ZOOM), false);
    const Diagram diagram = {cr,
                             editor,
                             outline,
                             editor->world->tree,
                             outline->layout->items,
                             palette,
                             screen,
                             zoom,
                             outline_row_height(outline),
                             type,
                             small_type,
                             lesson_nodes_built(editor)};
    bool whole = editor->lesson.kind != LESSON_BUILD;
    const TreeItem *last = item_of(&diagram, cell.node);

    if (zoom < NODE_ZOOM)
        draw_silhouette(&diagram);
    else
        draw_edges(&diagram);
    if (whole)
        draw_path(&diagram, last, cell);
    for (const TreeItem *item = diagram.items; item && zoom >= NODE_ZOOM;
         item = next_in_view(&diagram, item))
        draw_node(&diagram, item, whole && item == last);
    if (whole)
        draw_cell(&diagram, last, cell);
    draw_ring(&diagram, spot_node(editor->world, editor->selection.focus));
    draw_ring(&diagram, editor_lit_node(editor));
    if (editor->lesson.kind == LESSON_PAINTER)
        draw_painting(&diagram, editor_sight(editor), lesson_step(editor));
    draw_legend(&diagram);
    draw_overview(diagram);
}
