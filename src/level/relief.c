#include "dedale/level/relief.h"

static void clear_region(void *region)
{
    g_array_unref(((Region *)region)->edges);
}

void relief_begin(Level *level)
{
    level->details = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(WallDetail)), 1);
    level->regions = g_array_new(FALSE, FALSE, sizeof(Region));
    level->next_region_id = 1;
    g_array_set_clear_func(level->regions, clear_region);
}

static bool sides_equal(const SideDetail *a, const SideDetail *b)
{
    return a->lower == b->lower && a->upper == b->upper && a->shift == b->shift &&
           memcmp(a->lifts, b->lifts, sizeof a->lifts) == 0;
}

bool wall_details_equal(const WallDetail *a, const WallDetail *b)
{
    return a->kind == b->kind && a->key == b->key && maybe_equal(a->bottom, b->bottom) &&
           maybe_equal(a->top, b->top) && sides_equal(&a->sides[0], &b->sides[0]) &&
           sides_equal(&a->sides[1], &b->sides[1]);
}

/* Walls that are alike mostly come together, so only the latest few are looked through. */
int level_add_detail(Level *level, const WallDetail *detail)
{
    enum { LOOKED_THROUGH = 16 };
    int count = (int)level->details->len;
    for (int i = 0; i < count; i = MAX(i + 1, count - LOOKED_THROUGH)) {
        if (wall_details_equal(detail, &g_array_index(level->details, WallDetail, i)))
            return i;
    }
    WallDetail added = *detail;
    level_own(level, &level->details, OWNS_DETAILS);
    g_array_append_val(level->details, added);
    return count;
}

Colour wall_lock_colour(const Level *level, const Wall *wall)
{
    return key_colour(wall_detail(level, wall)->key);
}

Wall level_turn_wall_over(Level *level, Wall wall)
{
    WallDetail detail = *wall_detail(level, &wall);
    detail.sides[0] = detail.sides[1];
    detail.sides[1] = wall_detail(level, &wall)->sides[0];
    wall.detail = level_add_detail(level, &detail);
    return wall_turned_over(wall);
}

/* It is near where its id would put it, unless many have been deleted. */
int level_region_index(const Level *level, int id)
{
    int count = id != 0 ? level_region_count(level) : 0, guess = CLAMP(id - 1, 0, count - 1);
    for (int away = 0; away < count; away++) {
        if (guess - away >= 0 && level_region(level, guess - away)->id == id)
            return guess - away;
        if (guess + away < count && level_region(level, guess + away)->id == id)
            return guess + away;
    }
    return -1;
}

const Region *level_find_region(const Level *level, int id)
{
    int index = level_region_index(level, id);
    return index >= 0 ? level_region(level, index) : NULL;
}

static void own_regions(Level *level)
{
    g_autoptr(GArray) old = g_array_ref(level->regions); /* until the copy has its own references */
    if (!level_own(level, &level->regions, OWNS_REGIONS))
        return;
    g_array_set_clear_func(level->regions, clear_region);
    for (guint i = 0; i < old->len; i++)
        g_array_ref(g_array_index(old, Region, i).edges);
}

int level_insert_region(Level *level, int index, Region region)
{
    own_regions(level);
    region.id = level->next_region_id++ * (index < level_region_count(level) ? -1 : 1);
    g_array_ref(region.edges);
    g_array_insert_val(level->regions, (guint)index, region);
    return region.id;
}

int level_add_region(Level *level, Region region)
{
    return level_insert_region(level, level_region_count(level), region);
}

void level_set_region(Level *level, Region region)
{
    g_array_ref(region.edges);
    own_regions(level);
    Region *old = &g_array_index(level->regions, Region, level_region_index(level, region.id));
    g_array_unref(old->edges);
    *old = region;
}

void level_remove_region(Level *level, int id)
{
    own_regions(level);
    g_array_remove_index(level->regions, (guint)level_region_index(level, id));
}

Box region_bounds(const Region *region)
{
    Box bounds = box_empty();
    for (guint i = 0; i < region->edges->len; i++)
        bounds = box_union(bounds, segment_box(region_edge(region, i)));
    return bounds;
}

bool region_contains(const Region *region, Point point)
{
    bool inside = false;
    for (guint i = 0; i < region->edges->len; i++) {
        const Segment *edge = region_edge(region, i);
        if ((edge->a.y > point.y) != (edge->b.y > point.y))
            inside ^= (segment_side(edge, point) == SIDE_FRONT) == (edge->b.y > edge->a.y);
    }
    return inside;
}

void level_move_region_corners(Level *level,
                               bool (*move)(Point *corner, const Region *region, const void *data),
                               const void *data)
{
    for (int i = level_region_count(level) - 1; i >= 0; i--) {
        Region region = *level_region(level, i);
        g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Segment));
        bool moved = false;
        for (guint k = 0; k < region.edges->len; k++) {
            Segment edge = *region_edge(&region, k);
            moved |= move(&edge.a, &region, data);
            moved |= move(&edge.b, &region, data);
            if (!point_equal(edge.a, edge.b))
                g_array_append_val(edges, edge);
        }
        region.edges = edges;
        if (edges->len < 3)
            level_remove_region(level, region.id);
        else if (moved)
            level_set_region(level, region);
    }
}
