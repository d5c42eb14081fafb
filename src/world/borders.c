/* No cell is ever tested against a polygon, which would go wrong on one too thin to hold a point.
 * The outside is in no region, and crossing an edge goes into that region or out of it. */
#include "borders.h"

#include "dedale/bsp/portals.h"

static guint hash_segment(const void *key)
{
    const Segment *segment = key;
    uint64_t sum = (uint64_t)(segment->a.x + segment->b.x) * 0x9e3779b97f4a7c15U +
                   (uint64_t)(segment->a.y + segment->b.y) * 0xbf58476d1ce4e5b9U;
    return (guint)(sum >> 32);
}

static gboolean same_ends(const void *one, const void *other)
{
    const Segment *a = one, *b = other;
    return segment_ends_at(a, b->a) && segment_ends_at(a, b->b);
}

/* `indices` gives, for each edge's ends, the index of its segment plus 1, or 0 if it has none yet.
 */
static void add_edge(Outlines *outlines, GHashTable *indices, const Segment *edge, int region)
{
    guint index = GPOINTER_TO_UINT(g_hash_table_lookup(indices, edge));
    if (index == 0) {
        index = g_array_append_vals(outlines->segments, edge, 1)->len;
        g_hash_table_insert(indices, (void *)edge, GUINT_TO_POINTER(index));
    }
    GArray *regions = g_hash_table_lookup(outlines->regions, GUINT_TO_POINTER(index - 1));
    if (!regions) {
        regions = g_array_new(FALSE, FALSE, sizeof(int));
        g_hash_table_insert(outlines->regions, GUINT_TO_POINTER(index - 1), regions);
    }
    g_array_append_val(regions, region);
}

Outlines outlines_new(const Level *level)
{
    Outlines outlines = {g_array_sized_new(FALSE, FALSE, sizeof(Segment), (guint)level->wall_count),
                         g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
    g_autoptr(GHashTable) indices = g_hash_table_new(hash_segment, same_ends);
    for (int i = 0; i < level_region_count(level); i++) {
        for (guint k = 0; k < level_region(level, i)->edges->len; k++)
            g_hash_table_insert(indices, (void *)region_edge(level_region(level, i), k), NULL);
    }
    for (WallCursor at = level_walls(level); wall_cursor_next(&at);) {
        g_array_append_val(outlines.segments, at.wall->segment);
        if (g_hash_table_contains(indices, &at.wall->segment))
            g_hash_table_insert(indices, (void *)&at.wall->segment, GINT_TO_POINTER(at.index + 1));
    }
    for (int i = 0; i < level_region_count(level); i++) {
        for (guint k = 0; k < level_region(level, i)->edges->len; k++)
            add_edge(&outlines, indices, region_edge(level_region(level, i), k), i);
    }
    return outlines;
}

void outlines_clear(Outlines *outlines)
{
    g_clear_pointer(&outlines->segments, g_array_unref);
    g_clear_pointer(&outlines->regions, g_hash_table_unref);
}

typedef struct {
    World *world;
    Stacker *stacker;
    const Outlines *outlines;
    const BspPortals *portals;
    GArray *crossed;
} Flood;

static int stack_beyond(const Flood *flood, const BspPortal *portal, int stack, GError **error)
{
    g_array_set_size(flood->crossed, 0);
    for (int i = 0; i < portal->cover_count; i++) {
        int segment =
            flood->world->tree->fragments[bsp_portal_cover(flood->portals, portal, i)].segment;
        const GArray *regions =
            g_hash_table_lookup(flood->outlines->regions, GINT_TO_POINTER(segment));
        if (regions)
            g_array_append_vals(flood->crossed, regions->data, regions->len);
    }
    return flood->crossed->len > 0 ? stacker_cross(flood->stacker, stack, flood->crossed, error)
                                   : stack;
}

static bool flood_cells(const Flood *flood, GError **error)
{
    const BspTree *tree = flood->world->tree;
    const BspPortals *portals = flood->portals;
    int *stacks = flood->world->cell_stacks = g_new0(int, (guint)portals->cell_count);
    g_autofree bool *reached = g_new0(bool, (guint)portals->cell_count);
    g_autofree int *queue = g_new(int, (guint)portals->cell_count);
    queue[0] = bsp_cell_number(
        bsp_tree_locate(tree, point_from_vec(box_grow(tree->nodes[0].bounds, 0.5).min)));
    reached[queue[0]] = true;
    stacks[queue[0]] = flood->world->level->is_solid_outside ? STACK_VOID : STACK_PLAIN;
    for (int done = 0, count = 1; done < count; done++) {
        int cell = queue[done];
        for (int i = portals->cell_start[cell]; i < portals->cell_start[cell + 1]; i++) {
            const BspPortal *portal = bsp_portal(portals, portals->by_cell[i]);
            int next = bsp_portal_beyond(portal, cell);
            if (reached[next])
                continue;
            reached[next] = true;
            queue[count++] = next;
            stacks[next] = stack_beyond(flood, portal, stacks[cell], error);
            if (stacks[next] == BSP_NONE)
                return false;
        }
    }
    return true;
}

/* `latest` has for each fragment its last wall and its last step, plus 1, to go on from. */
static void add_border(GArray *borders, guint *latest, Border border)
{
    guint *own = &latest[2 * border.fragment + border.is_step];
    Border *last = *own > 0 ? &g_array_index(borders, Border, *own - 1) : NULL;
    if (last && last->stacks[0] == border.stacks[0] && last->stacks[1] == border.stacks[1] &&
        vec_distance(last->to, border.from) == 0)
        last->to = border.to;
    else
        *own = g_array_append_val(borders, border)->len;
}

static void add_borders(World *world, const BspPortals *portals, const BspPortal *portal,
                        guint *latest)
{
    Border border = {portal->from,
                     portal->to,
                     0,
                     {world->cell_stacks[portal->cells[0]], world->cell_stacks[portal->cells[1]]},
                     false};
    for (int i = 0; i < portal->cover_count; i++) {
        border.fragment = bsp_portal_cover(portals, portal, i);
        const Wall *wall = world_wall(world, border.fragment);
        if (wall && wall_detail(world->level, wall)->kind != WALL_TRIM)
            add_border(world->borders, latest, border);
    }
    if (border.stacks[0] != border.stacks[1]) {
        border.fragment = bsp_portal_cover(portals, portal, 0);
        border.is_step = true;
        add_border(world->borders, latest, border);
    }
}

static int walls_first(const void *one, const void *other, G_GNUC_UNUSED void *data)
{
    const Border *a = one, *b = other;
    return a->is_step != b->is_step ? a->is_step - b->is_step : a->fragment - b->fragment;
}

bool borders_find(World *world, Stacker *stacker, const Outlines *outlines,
                  const Progress *progress, GError **error)
{
    g_autoptr(BspPortals) portals =
        bsp_portals_new(world->tree, world->segments, 1, progress, error);
    g_autoptr(GArray) crossed = g_array_new(FALSE, FALSE, sizeof(int));
    if (!portals || !flood_cells(&(Flood){world, stacker, outlines, portals, crossed}, error))
        return false;
    g_autofree guint *latest = g_new0(guint, 2 * (guint)world->tree->fragment_count);
    GArray *borders = world->borders = g_array_new(FALSE, FALSE, sizeof(Border));
    world->border_start = g_new0(int, (guint)world->tree->node_count + 1);
    for (int node = 0, i = 0; node < world->tree->node_count; node++) {
        guint first = borders->len;
        for (; i < (int)portals->portals->len && bsp_portal(portals, i)->node == node; i++)
            add_borders(world, portals, bsp_portal(portals, i), latest);
        if (borders->len > first + 1)
            g_qsort_with_data(&g_array_index(borders, Border, first), (int)(borders->len - first),
                              sizeof(Border), walls_first, NULL);
        world->border_start[node + 1] = (int)borders->len;
    }
    return true;
}
