/* The regions on the map: the higher the warmer, with slabs hatched by their outline. */
#include "map_parts.h"

#include "dedale/geom/clip.h"

enum { MOST_DRAWN = 5000 };

/* In pixels. */
#define SMALLEST_REGION 2.0

static void trace_region(cairo_t *cr, const Map *map, const Region *region)
{
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(Vec));
    for (guint i = 0, first = 0; i < region->edges->len; i++) {
        Vec corner = point_to_vec(region_edge(region, i)->a);
        g_array_append_val(ring, corner);
        if (!point_equal(region_edge(region, i)->b, region_edge(region, first)->a))
            continue;
        clip_polygon_to_box(ring, viewport_box(&map->view, 4));
        map_trace_polygon(cr, map, ring);
        cairo_close_path(cr);
        g_array_set_size(ring, 0);
        first = i + 1;
    }
}

/* Blue under the level's own floor, and ochre over it. */
static Rgb colour_of_height(const Map *map, double z)
{
    const World *world = map->editor->world;
    double reach = MAX(world->highest - world->lowest, world->scale.height) / 2;
    Rgb tint = colour_to_rgb(z < 0 ? 0x3f8fd0 : 0xb98a3e);
    return rgb_mix(rgb_mix(map->palette.paper, map->palette.faint_ink, 0.1), tint,
                   0.75 * fabs(z) / (fabs(z) + reach));
}

static void set_source(cairo_t *cr, const Map *map, const Region *region, Box bounds)
{
    double z =
        maybe_or(region->floor.z, region->kind == REGION_SLAB ? map->editor->scale.height : 0);
    Vec half = vec_scale(vec_from_heading(coord_to_units(region->towards)), box_extent(bounds) / 2);
    Vec from = viewport_to_pixel(&map->view, vec_sub(box_centre(bounds), half));
    Vec to = viewport_to_pixel(&map->view, vec_add(box_centre(bounds), half));
    pen_colour(cr, colour_of_height(map, z),
               region->floor.z.said || region->kind == REGION_SLAB ? 0.9 : 0.4);
    if (region->floor.rise == 0 || vec_distance(from, to) > 1e4)
        return;
    g_autoptr(cairo_pattern_t) slope = cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
    for (int end = 0; end < 2; end++) {
        Rgb colour = colour_of_height(map, z + end * coord_to_units(region->floor.rise));
        cairo_pattern_add_color_stop_rgba(slope, end, colour.red, colour.green, colour.blue, 0.9);
    }
    cairo_set_source(cr, slope);
}

static bool is_overhead(const Map *map, const Region *region)
{
    return map->editor->one_storey && region->kind == REGION_SLAB &&
           maybe_or(region->floor.z, map->editor->scale.height) +
                   coord_to_units(MIN(region->floor.rise, 0)) >
               editor_storey(map->editor).y;
}

static void draw_region(cairo_t *cr, const Map *map, const Region *region, Box bounds)
{
    trace_region(cr, map, region);
    set_source(cr, map, region, bounds);
    if (region->kind != REGION_HOLE)
        cairo_fill_preserve(cr);
    if (region->kind != REGION_ROOM)
        pen_dash(cr, map->palette.faint_ink, 1);
    else
        pen_stroke(cr, region->moves != MOVES_NOT ? map->palette.ink : map->palette.faint_ink,
                   region->moves != MOVES_NOT ? 0.8 : 0.45, 0.8);
}

void map_draw_regions(cairo_t *cr, const Map *map)
{
    const Level *level = editor_level(map->editor);
    Box in_view = viewport_box(&map->view, 0);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (int i = 0, drawn = 0; i < level_region_count(level) && drawn < MOST_DRAWN; i++) {
        const Region *region = level_region(level, i);
        Box bounds = region_bounds(region);
        if (!box_overlaps(bounds, in_view) ||
            box_extent(bounds) * map->view.zoom < SMALLEST_REGION || is_overhead(map, region))
            continue;
        draw_region(cr, map, region, bounds);
        drawn++;
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

void map_draw_selected_region(cairo_t *cr, const Map *map)
{
    const Region *region =
        level_find_region(editor_level(map->editor), map->editor->selection.region);
    if (!region)
        return;
    trace_region(cr, map, region);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    pen_colour(cr, map->palette.selection, 0.14);
    cairo_fill_preserve(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    pen_stroke(cr, map->palette.selection, 1, 2);
}
