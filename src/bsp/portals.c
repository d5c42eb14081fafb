#include "dedale/bsp/portals.h"

/* Segments that all overlap each other cover a number of portals that grows as its square. */
enum { MOST_COVERS = 40000000 };

/* A place on a node's line: an exact share of the way from its first point to its second. */
typedef struct {
    Wide over, under; /* `under` is above 0 */
    double share;
} Mark;

typedef struct {
    Mark low, high;
} Range;

typedef enum { FRONT_CELL, BACK_CELL, COVER_BEGINS, COVER_ENDS, LINE_ENDS } Happening;

typedef struct {
    Mark mark;
    Happening what;
    int which; /* cell or fragment */
} Event;

/* A part of the line on its way down to a cell. */
typedef struct {
    Range range;
    BspCell place;
} Falling;

typedef struct {
    const BspTree *tree;
    const Segment *segments;
    BspPortals *out;
    Segment frame[4];
    GArray *events, *falling, *covering;
} Finder;

static Mark mark_of(Wide over, Wide under)
{
    return (Mark){under < 0 ? -over : over, ABS(under), (double)over / (double)under};
}

static int compare_marks(const Mark *a, const Mark *b)
{
    if (fabs(a->share - b->share) > 1e-14 * (fabs(a->share) + fabs(b->share)))
        return a->share < b->share ? -1 : 1;
    return wide_determinant_sign(a->over, b->under, b->over, a->under);
}

static Mark mark_of_point(const Segment *line, Point point)
{
    Point along = point_sub(line->b, line->a), to = point_sub(point, line->a);
    return along.x != 0 ? mark_of(to.x, along.x) : mark_of(to.y, along.y);
}

/* Keeps the part of a range that is on one side of `cut`. Returns whether it has any length. */
static bool clip(Range *range, const Segment *line, const Segment *cut, Side side)
{
    Wide at_a = segment_area(cut, line->a), at_b = segment_area(cut, line->b);
    if (at_a == at_b)
        return (at_a >= 0) == (side == SIDE_FRONT);
    Mark crossing = mark_of(at_a, at_a - at_b);
    bool keeps_start = (at_a > at_b) == (side == SIDE_FRONT);
    if (keeps_start && compare_marks(&crossing, &range->high) < 0)
        range->high = crossing;
    if (!keeps_start && compare_marks(&crossing, &range->low) > 0)
        range->low = crossing;
    return compare_marks(&range->low, &range->high) < 0;
}

static Range range_of_node(const Finder *finder, int index)
{
    const BspNode *nodes = finder->tree->nodes;
    const Wide endless = (Wide)100 * COORD_LIMIT;
    Range range = {mark_of(-endless, 1), mark_of(endless, 1)};
    for (int i = 0; i < 4; i++)
        clip(&range, &nodes[index].line, &finder->frame[i], SIDE_FRONT);
    for (int child = index, above; (above = nodes[child].parent) != BSP_NONE; child = above)
        clip(&range, &nodes[index].line, &nodes[above].line,
             nodes[above].front == child ? SIDE_FRONT : SIDE_BACK);
    return range;
}

static void add_event(Finder *finder, Mark mark, Happening what, int which)
{
    g_array_append_vals(finder->events, &(Event){mark, what, which}, 1);
}

static void find_cells(Finder *finder, Range range, int node, Side side)
{
    const BspNode *nodes = finder->tree->nodes;
    GArray *falling = g_array_append_vals(finder->falling, &(Falling){range, {node, side}}, 1);
    while (falling->len > 0) {
        Falling part = g_array_index(falling, Falling, --falling->len);
        int below = bsp_node_child(&nodes[part.place.node], part.place.side);
        if (below == BSP_NONE)
            add_event(finder, part.range.low, side == SIDE_FRONT ? FRONT_CELL : BACK_CELL,
                      bsp_cell_number(part.place));
        for (int way = SIDE_BACK; below != BSP_NONE && way <= SIDE_FRONT; way += 2) {
            Falling next = {part.range, {below, (Side)way}};
            if (clip(&next.range, &nodes[node].line, &nodes[below].line, (Side)way))
                g_array_append_val(falling, next);
        }
    }
}

/* A fragment is all of its segment that is in the node's region, so its cuts need not be known. */
static void find_covers(Finder *finder, const BspNode *node)
{
    for (int i = node->first_fragment; i < node->first_fragment + node->fragment_count; i++) {
        const Segment *segment = &finder->segments[finder->tree->fragments[i].segment];
        bool agrees = segment_agrees(segment, &node->line);
        add_event(finder, mark_of_point(&node->line, segment->a),
                  agrees ? COVER_BEGINS : COVER_ENDS, i);
        add_event(finder, mark_of_point(&node->line, segment->b),
                  agrees ? COVER_ENDS : COVER_BEGINS, i);
    }
}

static int compare_events(const void *one, const void *other)
{
    return compare_marks(&((const Event *)one)->mark, &((const Event *)other)->mark);
}

static void change_covers(GArray *covering, const Event *event)
{
    guint place = 0;
    while (place < covering->len && g_array_index(covering, int, place) < event->which)
        place++;
    if (event->what == COVER_BEGINS)
        g_array_insert_vals(covering, place, &event->which, 1);
    else
        g_array_remove_index(covering, place);
}

static void sweep(Finder *finder, int node)
{
    const Segment *line = &finder->tree->nodes[node].line;
    const Event *events = (const void *)finder->events->data;
    GArray *covering = g_array_set_size(finder->covering, 0);
    BspPortal portal = {.node = node, .cells = {BSP_NONE, BSP_NONE}};
    for (const Event *event = events;
         event->what != LINE_ENDS && finder->out->covers->len <= MOST_COVERS; event++) {
        if (event->what <= BACK_CELL)
            portal.cells[event->what] = event->which;
        else
            change_covers(covering, event);
        if (portal.cells[0] == BSP_NONE || compare_events(event, event + 1) == 0 ||
            portal.cells[1] == BSP_NONE)
            continue;
        portal.from = vec_step(point_to_vec(line->a), segment_vector(line), event->mark.share);
        portal.to = vec_step(point_to_vec(line->a), segment_vector(line), event[1].mark.share);
        portal.first_cover = (int)finder->out->covers->len;
        portal.cover_count = (int)covering->len;
        g_array_append_vals(finder->out->covers, covering->data, covering->len);
        g_array_append_val(finder->out->portals, portal);
    }
}

static void find_portals(Finder *finder, int node)
{
    Range range = range_of_node(finder, node);
    if (compare_marks(&range.low, &range.high) >= 0)
        return;
    g_array_set_size(finder->events, 0);
    find_cells(finder, range, node, SIDE_FRONT);
    find_cells(finder, range, node, SIDE_BACK);
    find_covers(finder, &finder->tree->nodes[node]);
    add_event(finder, range.high, LINE_ENDS, 0);
    g_array_sort(finder->events, compare_events);
    sweep(finder, node);
}

static void list_by_cell(BspPortals *portals)
{
    int ends = 2 * (int)portals->portals->len;
    portals->cell_start = g_new0(int, (guint)portals->cell_count + 1);
    portals->by_cell = g_new(int, (guint)ends);
    for (int i = 0; i < ends; i++)
        portals->cell_start[bsp_portal(portals, i / 2)->cells[i % 2]]++;
    for (int cell = 1; cell <= portals->cell_count; cell++)
        portals->cell_start[cell] += portals->cell_start[cell - 1];
    for (int i = 0; i < ends; i++)
        portals->by_cell[--portals->cell_start[bsp_portal(portals, i / 2)->cells[i % 2]]] = i / 2;
}

BspPortals *bsp_portals_new(const BspTree *tree, const Segment *segments, double margin,
                            const Progress *progress, GError **error)
{
    g_autoptr(BspPortals) portals = g_new(BspPortals, 1);
    *portals =
        (BspPortals){g_array_new(FALSE, FALSE, sizeof(BspPortal)),
                     g_array_new(FALSE, FALSE, sizeof(int)), 2 * tree->node_count, NULL, NULL};
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(Event));
    g_autoptr(GArray) falling = g_array_new(FALSE, FALSE, sizeof(Falling));
    g_autoptr(GArray) covering = g_array_new(FALSE, FALSE, sizeof(int));
    Box box = box_grow(tree->node_count > 0 ? tree->nodes[0].bounds : (Box){{0, 0}, {0, 0}},
                       CLAMP(margin, 1e-5, coord_to_units(COORD_LIMIT)));
    Point low = point_from_vec(box.min), high = point_from_vec(box.max);
    Point south_east = {high.x, low.y}, north_west = {low.x, high.y};
    Finder finder = {
        tree,    segments,
        portals, {{low, south_east}, {south_east, high}, {high, north_west}, {north_west, low}},
        events,  falling,
        covering};
    for (int node = 0; node < tree->node_count && !progress_is_cancelled(progress); node++)
        find_portals(&finder, node);
    if (progress_is_cancelled(progress))
        error_put(error, DEDALE_ERROR_CANCELLED, "the build was cancelled");
    else if (portals->covers->len > MOST_COVERS)
        error_put(error, DEDALE_ERROR_LIMIT, "thousands of walls overlap each other on one line");
    if (progress_is_cancelled(progress) || portals->covers->len > MOST_COVERS)
        return NULL;
    list_by_cell(portals);
    return g_steal_pointer(&portals);
}

void bsp_portals_free(BspPortals *portals)
{
    if (!portals)
        return;
    g_array_unref(portals->portals);
    g_array_unref(portals->covers);
    g_free(portals->by_cell);
    g_free(portals->cell_start);
    g_free(portals);
}
