/* The regions that the tree, or as much of it as is built, divides the plane into. */
#include "map_parts.h"

#include "dedale/geom/clip.h"

enum { MOST_CELLS = 4000 };

/* In pixels: a smaller region is not divided. */
#define SMALLEST_REGION 14.0
#define TOLERANCE 0.25

typedef struct {
    int node, key; /* the key picks its colour */
    GArray *polygon;
} Patch;

/* Blues, yellows and greys, which colour-blind viewers can tell apart and which mean nothing else.
 */
static const Colour TINTS[] = {0x56b4e9, 0xf0e442, 0x0050b2, 0xaaaaaa,
                               0xa8e6f0, 0xa09a20, 0x445566};

static double pixels_across(const Map *map, const GArray *polygon)
{
    Box box = box_empty();
    for (guint i = 0; i < polygon->len; i++)
        box = box_union(box, box_around(g_array_index(polygon, Vec, i), 0));
    return box_extent(box) * map->view.zoom;
}

static void draw_cell(cairo_t *cr, const Map *map, Patch cell)
{
    map_trace_polygon(cr, map, cell.polygon);
    cairo_close_path(cr);
    if (map->editor->lesson.cells) {
        pen_colour(cr, colour_to_rgb(TINTS[(size_t)cell.key % G_N_ELEMENTS(TINTS)]), 0.28);
        cairo_fill_preserve(cr);
    }
    pen_stroke(cr, map->palette.faint_ink, 0.45, 0.7);
}

/* Breadth first, so that if there are too many cells to draw, all parts lose detail alike. */
void map_draw_cells(cairo_t *cr, const Map *map)
{
    const BspTree *tree = map->editor->world->tree;
    int built = lesson_nodes_built(map->editor);
    g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(Patch));
    g_array_append_vals(regions, &(Patch){0, 0, clip_polygon_new(viewport_box(&map->view, 4))}, 1);
    for (guint i = 0; i < regions->len; i++) {
        Patch region = g_array_index(regions, Patch, i);
        g_autoptr(GArray) polygon = region.polygon;
        if (region.node == BSP_NONE || region.node >= built || regions->len > MOST_CELLS ||
            pixels_across(map, polygon) < SMALLEST_REGION) {
            draw_cell(cr, map, region);
            continue;
        }
        const BspNode *node = &tree->nodes[region.node];
        for (int side = SIDE_BACK; side <= SIDE_FRONT; side += 2) {
            Patch part = {bsp_node_child(node, (Side)side), 2 * region.node + (side > 0),
                          g_array_copy(polygon)};
            clip_polygon(part.polygon, point_to_vec(node->line.a),
                         vec_scale(segment_vector(&node->line), side), TOLERANCE / map->view.zoom);
            g_array_append_val(regions, part);
        }
    }
}
