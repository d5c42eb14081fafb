#include "dedale/level/corners.h"

static int compare_ends(const void *one, const void *other)
{
    return point_compare(((const WallEnd *)one)->at, ((const WallEnd *)other)->at);
}

GArray *corners_list(const Level *level, Box within)
{
    GArray *ends = g_array_new(FALSE, FALSE, sizeof(WallEnd));
    for (WallCursor each = level_walls_near(level, within); wall_cursor_next(&each);) {
        const WallEnd two[] = {{each.wall->segment.a, each.wall->id},
                               {each.wall->segment.b, each.wall->id}};
        for (int i = 0; i < 2; i++) {
            if (box_contains(within, point_to_vec(two[i].at)))
                g_array_append_val(ends, two[i]);
        }
    }
    g_array_sort(ends, compare_ends);
    return ends;
}

const WallEnd *corners_find(const GArray *ends, Point at, int *count)
{
    guint low = 0, high = ends->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (point_compare(g_array_index(ends, WallEnd, middle).at, at) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < ends->len && point_equal(g_array_index(ends, WallEnd, high).at, at))
        high++;
    *count = (int)(high - low);
    return &g_array_index(ends, WallEnd, low);
}
