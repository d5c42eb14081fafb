#include "enclosure.h"

#include "dedale/bsp/build.h"
#include "dedale/bsp/portals.h"
#include "dedale/level/corners.h"
#include "dedale/level/reshape.h"

/* So that a click is answered at once. */
enum { MOST_WALLS = 20000, FEW_WALLS = 200, MOST_EDGES = 4000 };

/* In units: two workings of one crossing differ by less. */
#define SAME_POINT 3e-6

typedef struct {
    GArray *segments;
    BspTree *tree;
    BspPortals *portals;
    bool *inside; /* for each cell */
} Flood;

static void flood_clear(Flood *flood)
{
    g_clear_pointer(&flood->segments, g_array_unref);
    g_clear_pointer(&flood->tree, bsp_tree_free);
    g_clear_pointer(&flood->portals, bsp_portals_free);
    g_clear_pointer(&flood->inside, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flood, flood_clear)

/* Returns whether it stays within the box, and within the walls. */
static bool spread(Flood *flood, Point from, Box box)
{
    const BspPortals *portals = flood->portals;
    Box bounds = box_grow(flood->tree->nodes[0].bounds, 0.5);
    g_autofree int *queue = g_new(int, (guint)portals->cell_count);
    flood->inside = g_new0(bool, (guint)portals->cell_count);
    queue[0] = bsp_cell_number(bsp_tree_locate(flood->tree, from));
    flood->inside[queue[0]] = true;
    for (int done = 0, count = 1; done < count; done++) {
        for (int i = portals->cell_start[queue[done]]; i < portals->cell_start[queue[done] + 1];
             i++) {
            const BspPortal *portal = bsp_portal(portals, portals->by_cell[i]);
            int next = bsp_portal_beyond(portal, queue[done]);
            if (!box_contains(box, portal->from) || !box_contains(box, portal->to) ||
                !box_contains(bounds, portal->from) || !box_contains(bounds, portal->to))
                return false;
            if (portal->cover_count == 0 && !flood->inside[next])
                flood->inside[queue[count++] = next] = true;
        }
    }
    return true;
}

static GArray *walls_within(const Level *level, Box box)
{
    GArray *segments = g_array_new(FALSE, FALSE, sizeof(Segment));
    for (WallCursor at = level_walls_near(level, box);
         segments->len <= MOST_WALLS && wall_cursor_next(&at);)
        g_array_append_val(segments, at.wall->segment);
    return segments;
}

/* Among the walls in ever larger boxes, so that a room in a vast level costs little. */
static bool find_flood(Flood *flood, const Level *level, Point from, GError **error)
{
    double whole =
        2 * box_extent(box_union(level_bounds(level), box_around(point_to_vec(from), 1)));
    BspOptions options = bsp_options_default();
    options.fragment_limit = 10 * MOST_WALLS;
    for (int shrink = level->wall_count > FEW_WALLS ? 14 : 0; shrink >= 0 && level->wall_count > 0;
         shrink -= 2) {
        Box box = box_around(point_to_vec(from), ldexp(whole, -shrink));
        flood_clear(flood);
        flood->segments = walls_within(level, box);
        if (flood->segments->len == 0)
            continue;
        const Segment *segments = (const void *)flood->segments->data;
        flood->tree = flood->segments->len <= MOST_WALLS
                          ? bsp_tree_build(segments, (int)flood->segments->len, options, NULL)
                          : NULL;
        flood->portals = flood->tree ? bsp_portals_new(flood->tree, segments, 1, NULL, NULL) : NULL;
        if (!flood->portals)
            return error_set(error, DEDALE_ERROR_LIMIT,
                             "That area has too many walls. Draw a region there instead.");
        if (spread(flood, from, box))
            return true;
    }
    return error_set(error, DEDALE_ERROR_INPUT,
                     "Walls do not enclose that place. Close the gap, or draw a region.");
}

/* A wall's own end if it is one; or else the first rounding of that crossing. */
static Point corner_at(Vec at, const Segment *wall, GArray *crossings, const GArray *ends)
{
    Point rounded = point_from_vec(at), end = segment_nearer_end(wall, at);
    int count;
    if (vec_distance(point_to_vec(end), at) < SAME_POINT)
        return end;
    corners_find(ends, rounded, &count);
    for (guint i = 0; count == 0 && i < crossings->len; i++) {
        if (vec_distance(point_to_vec(g_array_index(crossings, Point, i)), at) < SAME_POINT)
            return g_array_index(crossings, Point, i);
    }
    g_array_append_val(crossings, rounded);
    return rounded;
}

/* The wall that a portal lies along, if it is on the area's border; or BSP_NONE. */
static int border_wall(const Flood *flood, int index)
{
    const BspPortal *portal = bsp_portal(flood->portals, index);
    return flood->inside[portal->cells[0]] != flood->inside[portal->cells[1]]
               ? flood->tree->fragments[bsp_portal_cover(flood->portals, portal, 0)].segment
               : BSP_NONE;
}

typedef struct {
    int wall;
    Vec from, to;
    double place; /* along that wall */
} Run;

static int compare_runs(const void *one, const void *other)
{
    const Run *a = one, *b = other;
    return a->wall != b->wall ? a->wall - b->wall : (a->place > b->place) - (a->place < b->place);
}

/* The tree's cuts are no corners, so the parts of a wall are put together again. */
static GArray *find_runs(const Flood *flood)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    for (int i = 0; i < (int)flood->portals->portals->len; i++) {
        const BspPortal *portal = bsp_portal(flood->portals, i);
        Run run = {border_wall(flood, i), portal->from, portal->to, 0};
        if (run.wall == BSP_NONE)
            continue;
        const Segment *wall = &g_array_index(flood->segments, Segment, run.wall);
        if (!segment_agrees(wall, &flood->tree->nodes[portal->node].line))
            run = (Run){run.wall, run.to, run.from, 0};
        run.place = vec_dot(vec_sub(run.from, point_to_vec(wall->a)), segment_vector(wall));
        g_array_append_val(runs, run);
    }
    g_array_sort(runs, compare_runs);
    guint kept = 0;
    for (guint i = 0; i < runs->len; i++) {
        Run run = g_array_index(runs, Run, i), *last = &g_array_index(runs, Run, MAX(kept, 1) - 1);
        if (kept > 0 && last->wall == run.wall && vec_distance(last->to, run.from) < SAME_POINT)
            last->to = run.to;
        else
            g_array_index(runs, Run, kept++) = run;
    }
    return g_array_set_size(runs, kept);
}

/* Through every corner that lies along it, since welding may have bent its wall there. */
static void add_edge(GArray *loose, const Level *level, Segment edge)
{
    g_autoptr(GArray) ends = corners_list(level, box_grow(segment_box(&edge), SAME_POINT));
    if (point_compare(edge.a, edge.b) > 0)
        edge = (Segment){edge.b, edge.a};
    Segment whole = edge;
    for (guint i = 0; i < ends->len && whole.a.x != whole.b.x && whole.a.y != whole.b.y; i++) {
        Point at = g_array_index(ends, WallEnd, i).at;
        if (!point_equal(at, edge.a) && reshape_passes_through(&whole, at)) {
            g_array_append_vals(loose, &(Segment){edge.a, at}, 1);
            edge.a = at;
        }
    }
    if (!point_equal(edge.a, edge.b))
        g_array_append_val(loose, edge);
}

GArray *enclosure_find(Level *level, Point inside, GError **error)
{
    g_auto(Flood) flood = {0};
    if (!find_flood(&flood, level, inside, error))
        return NULL;
    g_autoptr(GArray) runs = find_runs(&flood);
    if (runs->len > MOST_EDGES) {
        error_put(error, DEDALE_ERROR_LIMIT,
                  "That area has too many walls. Draw a region there instead.");
        return NULL;
    }
    g_autoptr(GArray) ends = corners_list(level, flood.tree->nodes[0].bounds);
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Point));
    g_autofree Segment *edges = g_new(Segment, runs->len);
    for (guint i = 0; i < runs->len; i++) {
        Run run = g_array_index(runs, Run, i);
        const Segment *wall = &g_array_index(flood.segments, Segment, run.wall);
        edges[i].a = corner_at(run.from, wall, crossings, ends);
        edges[i].b = corner_at(run.to, wall, crossings, ends);
    }
    for (guint i = 0; i < crossings->len; i++)
        reshape_weld(level, g_array_index(crossings, Point, i));
    g_autoptr(GArray) loose = g_array_new(FALSE, FALSE, sizeof(Segment));
    for (guint i = 0; i < runs->len; i++)
        add_edge(loose, level, edges[i]);
    return edges_chain(loose);
}
