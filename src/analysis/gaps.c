/* Near misses: put the loose ends in a tree of boxes, then look along each wall for those near it.
 */
#include "finders.h"

#include "dedale/geom/clip.h"
#include "dedale/geom/order.h"
#include "dedale/level/corners.h"

enum { ENDS_PER_LEAF = 8, MOST_DEPTH = 32 };

/* A gap wider than this share of a wall's length is part of a pattern, such as a row of posts. */
#define WIDEST_SHARE 0.1

typedef struct {
    WallEnd end;
    double distance; /* to the nearest other wall found so far; 0 only if it truly touches */
    const Wall *nearest;
} Loose;

typedef struct {
    Loose *ends;
    int count;
    Box *boxes; /* a heap: 1 is the root, and the leaves begin at `leaves` */
    int leaves;
    bool *carries; /* by id: another wall ends on it, and would be let go if it moved */
} Index;

/* Each as a segment of no length, which is what order_by_place takes. */
static GArray *list_loose_ends(const Level *level, GArray *places)
{
    GArray *ends = corners_list(level, box_around((Vec){0, 0}, INFINITY));
    WallEnd *all = (void *)ends->data;
    guint loose = 0;
    for (guint first = 0, next; first < ends->len; first = next) {
        for (next = first + 1; next < ends->len && point_equal(all[next].at, all[first].at);)
            next++;
        if (next == first + 1) {
            g_array_append_vals(places, &(Segment){all[first].at, all[first].at}, 1);
            all[loose++] = all[first];
        }
    }
    return g_array_set_size(ends, loose);
}

static Index index_new(const Level *level, double widest)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Segment));
    g_autoptr(GArray) ends = list_loose_ends(level, places);
    g_autofree int *order = order_by_place((const void *)places->data, (int)places->len);
    Index index = {g_new0(Loose, ends->len + 1), (int)ends->len, NULL, 1,
                   g_new0(bool, (guint)level->next_id)};
    while (index.leaves * ENDS_PER_LEAF < index.count)
        index.leaves *= 2;
    index.boxes = g_new(Box, 2 * (guint)index.leaves);
    for (int i = 0; i < 2 * index.leaves; i++)
        index.boxes[i] = box_empty();
    for (int i = 0; i < index.count; i++) {
        WallEnd end = g_array_index(ends, WallEnd, order[i]);
        double reach =
            MIN(widest,
                WIDEST_SHARE * vec_length(segment_vector(&level_find(level, end.wall)->segment)));
        Box *leaf = &index.boxes[index.leaves + i / ENDS_PER_LEAF];
        index.ends[i] = (Loose){end, reach, NULL};
        *leaf = box_union(*leaf, box_around(point_to_vec(end.at), reach));
    }
    for (int i = index.leaves - 1; i > 0; i--)
        index.boxes[i] = box_union(index.boxes[2 * i], index.boxes[2 * i + 1]);
    return index;
}

static void measure(const Index *index, Loose *loose, const Wall *wall)
{
    Vec at = point_to_vec(loose->end.at);
    double distance = vec_distance(segment_nearest(&wall->segment, at), at);
    if (wall->id == loose->end.wall || distance > MAX(loose->distance, coord_to_units(1)))
        return;
    bool touches = segment_side(&wall->segment, loose->end.at) == SIDE_ON &&
                   box_contains(segment_box(&wall->segment), at);
    index->carries[wall->id] |= touches;
    if (!touches && distance >= loose->distance)
        return;
    loose->distance = touches ? 0 : MAX(distance, coord_to_units(1));
    loose->nearest = wall;
}

static void look_along(const Index *index, const Wall *wall)
{
    int pending[MOST_DEPTH] = {1};
    Box bounds = segment_box(&wall->segment);
    for (int height = 1; height > 0;) {
        int node = pending[--height];
        Vec a = point_to_vec(wall->segment.a), b = point_to_vec(wall->segment.b);
        if (!box_overlaps(index->boxes[node], bounds) || !clip_segment(index->boxes[node], &a, &b))
            continue;
        if (node < index->leaves) {
            pending[height++] = 2 * node;
            pending[height++] = 2 * node + 1;
            continue;
        }
        int first = (node - index->leaves) * ENDS_PER_LEAF;
        for (int i = first; i < MIN(first + ENDS_PER_LEAF, index->count); i++)
            measure(index, &index->ends[i], wall);
    }
}

/* The host's end if that is close; else straight on to the host, so that the wall keeps its
 * direction; else the host's nearest point. */
static Point closing_point(const Loose *loose, const Segment *own, double widest)
{
    const Segment *host = &loose->nearest->segment;
    Vec at = point_to_vec(loose->end.at), direction = vec_unit(segment_vector(own));
    Point corner = segment_nearer_end(host, at);
    if (vec_distance(point_to_vec(corner), at) <= widest)
        return corner;
    double ahead = vec_ray_meets(at, direction, point_to_vec(host->a), point_to_vec(host->b));
    return point_from_vec(fabs(ahead) <= 2 * widest ? vec_step(at, direction, ahead)
                                                    : segment_nearest(host, at));
}

/* Not if the wall runs along its host, as in a double wall; nor if either would have to bend away
 * from a wall that ends on it. */
static bool repair_is_clear(const Index *index, const Loose *loose, const Segment *own, Point to,
                            double widest)
{
    const Segment *host = &loose->nearest->segment;
    Vec other_end = point_to_vec(point_equal(own->a, loose->end.at) ? own->b : own->a);
    return vec_distance(segment_nearest(host, other_end), other_end) > widest &&
           !(index->carries[loose->end.wall] && segment_side(own, to) != SIDE_ON) &&
           !(index->carries[loose->nearest->id] && segment_side(host, to) != SIDE_ON);
}

static guint hash_segment(const void *segment)
{
    const Segment *ends = segment;
    return g_int64_hash(&ends->a.x) * 31 + g_int64_hash(&ends->a.y);
}

static gboolean same_segment(const void *one, const void *other)
{
    return segment_equal(one, other);
}

/* Two loose ends that miss each other are one problem, that of the later wall. */
static bool is_mutual(GHashTable *reported, const Problem *problem)
{
    Segment move = {problem->at, problem->to};
    if (g_hash_table_contains(reported, &(Segment){move.b, move.a}))
        return true;
    g_hash_table_add(reported, g_memdup2(&move, sizeof move));
    return false;
}

void find_gaps(const Level *level, double widest, GArray *problems, const Progress *progress)
{
    Index index = index_new(level, widest);
    for (WallCursor at = level_walls(level);
         !progress_is_cancelled(progress) && wall_cursor_next(&at);)
        look_along(&index, at.wall);

    g_autoptr(GHashTable) reported =
        g_hash_table_new_full(hash_segment, same_segment, g_free, NULL);
    for (int later = 1; later >= 0; later--) {
        for (const Loose *loose = index.ends; loose < index.ends + index.count; loose++) {
            if (!loose->nearest || loose->distance == 0 ||
                (loose->end.wall > loose->nearest->id) != later)
                continue;
            const Segment *own = &level_find(level, loose->end.wall)->segment;
            Point to = closing_point(loose, own, widest);
            Problem problem = {PROBLEM_GAP,
                               loose->end.wall,
                               loose->nearest->id,
                               loose->end.at,
                               repair_is_clear(&index, loose, own, to, widest),
                               to};
            if (!is_mutual(reported, &problem))
                g_array_append_val(problems, problem);
        }
    }
    g_free(index.ends);
    g_free(index.boxes);
    g_free(index.carries);
}
