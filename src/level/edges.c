/* The rings of a region's edges. */
#include "dedale/level/relief.h"

void edges_add_ring(GArray *edges, const Point *corners, int count)
{
    for (int i = 0; i < count; i++) {
        Segment edge = {corners[i], corners[(i + 1) % count]};
        if (!point_equal(edge.a, edge.b))
            g_array_append_val(edges, edge);
    }
}

/* An end of a loose edge. Sorted, each is paired with its neighbour. */
typedef struct {
    Point at;
    guint end; /* twice the edge's index, and 1 for its second end */
} End;

static int compare_ends(const void *one, const void *other)
{
    return point_compare(((const End *)one)->at, ((const End *)other)->at);
}

static Point point_of(const GArray *loose, guint end)
{
    return ((const Point *)(const void *)loose->data)[end];
}

/* Ends at the same point are partners if they can be. */
static guint *find_partners(const GArray *loose)
{
    guint count = 2 * loose->len, *partners = g_new0(guint, count), odd = G_MAXUINT;
    g_autofree End *ends = g_new(End, count + 1);
    for (guint i = 0; i < count; i++)
        ends[i] = (End){point_of(loose, i), i};
    qsort(ends, count, sizeof(End), compare_ends);
    for (guint i = 0; i < count; i++) {
        guint end = ends[i].end, partner = odd;
        if (i + 1 < count && point_equal(ends[i].at, ends[i + 1].at))
            partner = ends[++i].end;
        else
            odd = odd == G_MAXUINT ? end : G_MAXUINT;
        if (partner != G_MAXUINT) {
            partners[end] = partner;
            partners[partner] = end;
        }
    }
    return partners;
}

GArray *edges_chain(const GArray *loose)
{
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Segment));
    g_autofree guint *partners = find_partners(loose);
    g_autofree bool *taken = g_new0(bool, loose->len);
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint first = 0; first < loose->len; first++) {
        g_array_set_size(ring, 0);
        for (guint end = 2 * first; !taken[end / 2]; end = partners[end ^ 1]) {
            taken[end / 2] = true;
            g_array_append_vals(ring, (Point[]){point_of(loose, end), point_of(loose, end ^ 1)}, 2);
        }
        edges_add_ring(edges, (const void *)ring->data, (int)ring->len);
    }
    return edges;
}
