#include "oracle.h"

#include <gmp.h>

/* The stretch of a segment between two values of its parameter. */
typedef struct {
    int segment;
    mpq_t from, to;
} Part;

typedef struct {
    GArray *front, *on, *back;
    int cuts;
} Sorted;

static void clear_part(void *data)
{
    Part *part = data;
    mpq_clears(part->from, part->to, NULL);
}

static GArray *parts_new(void)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(Part));
    g_array_set_clear_func(parts, clear_part);
    return parts;
}

static Part *add_part(GArray *parts, int segment)
{
    Part *part = &g_array_index(g_array_set_size(parts, parts->len + 1), Part, parts->len - 1);
    part->segment = segment;
    mpq_inits(part->from, part->to, NULL);
    return part;
}

static void copy_part(GArray *parts, int segment, const mpq_t from, const mpq_t to)
{
    Part *part = add_part(parts, segment);
    mpq_set(part->from, from);
    mpq_set(part->to, to);
}

static GArray *whole_segments(int count)
{
    GArray *parts = parts_new();
    for (int i = 0; i < count; i++)
        mpq_set_si(add_part(parts, i)->to, 1, 1);
    return parts;
}

static void set_cross(mpq_t result, Point u, Point v)
{
    mpz_t term;
    mpz_init_set_si(term, u.y);
    mpz_mul_si(term, term, v.x);
    mpq_set_si(result, u.x, 1);
    mpz_mul_si(mpq_numref(result), mpq_numref(result), v.y);
    mpz_sub(mpq_numref(result), mpq_numref(result), term);
    mpz_clear(term);
}

static void sort_part(Sorted *sorted, const Part *part, const Segment *wall, const Segment *line)
{
    /* Along the wall, the signed distance from the line is in proportion to base + slope * t. */
    mpq_t base, slope, root;
    mpq_inits(base, slope, root, NULL);
    set_cross(base, point_sub(line->b, line->a), point_sub(wall->a, line->a));
    set_cross(slope, point_sub(line->b, line->a), point_sub(wall->b, wall->a));
    int from_side = mpq_sgn(base), to_side = from_side;
    if (mpq_sgn(slope) != 0) {
        mpq_div(root, base, slope);
        mpq_neg(root, root);
        from_side = mpq_sgn(slope) * CLAMP(mpq_cmp(part->from, root), -1, 1);
        to_side = mpq_sgn(slope) * CLAMP(mpq_cmp(part->to, root), -1, 1);
    }
    GArray *by_side[] = {sorted->back, sorted->on, sorted->front};
    if (from_side * to_side < 0) {
        copy_part(by_side[from_side + 1], part->segment, part->from, root);
        copy_part(by_side[to_side + 1], part->segment, root, part->to);
        sorted->cuts++;
    } else {
        copy_part(by_side[(from_side ? from_side : to_side) + 1], part->segment, part->from,
                  part->to);
    }
    mpq_clears(base, slope, root, NULL);
}

static Sorted sort_parts(const GArray *parts, const Segment *segments, const Segment *line)
{
    Sorted sorted = {parts_new(), parts_new(), parts_new(), 0};
    for (guint i = 0; i < parts->len; i++) {
        const Part *part = &g_array_index(parts, Part, i);
        sort_part(&sorted, part, &segments[part->segment], line);
    }
    return sorted;
}

static void check_end(Vec end, const Segment *wall, const mpq_t t)
{
    Vec exact = vec_step(point_to_vec(wall->a), segment_vector(wall), mpq_get_d(t));
    g_assert_cmpfloat(vec_distance(end, exact), <, 5e-8);
}

static void check_node(const BspTree *tree, int index, const Segment *segments,
                       const Sorted *sorted)
{
    const BspNode *node = &tree->nodes[index];
    g_assert_cmpint(node->fragment_count, ==, sorted->on->len);
    g_assert_cmpint(node->front, ==, sorted->front->len > 0 ? index + 1 : BSP_NONE);
    int after_front = index + 1 + (node->front != BSP_NONE ? tree->nodes[node->front].size : 0);
    g_assert_cmpint(node->back, ==, sorted->back->len > 0 ? after_front : BSP_NONE);
    for (int i = 0; i < node->fragment_count; i++) {
        const BspFragment *fragment = &tree->fragments[node->first_fragment + i];
        const Part *part = &g_array_index(sorted->on, Part, i);
        g_assert_cmpint(fragment->segment, ==, part->segment);
        g_assert_cmpint(fragment->node, ==, index);
        check_end(fragment->from, &segments[part->segment], part->from);
        check_end(fragment->to, &segments[part->segment], part->to);
        g_assert_true(box_contains(node->bounds, fragment->from) &&
                      box_contains(node->bounds, fragment->to));
    }
}

/* Each segment's fragments, in the order of their letters, must tile it exactly. */
static void check_letters(const BspTree *tree, const GArray *parts)
{
    for (int segment = 0; segment < tree->segment_count; segment++) {
        int count;
        const int *fragments = bsp_tree_fragments_of(tree, segment, &count);
        g_assert_cmpint(mpq_sgn(g_array_index(parts, Part, fragments[0]).from), ==, 0);
        g_assert_cmpint(mpq_cmp_si(g_array_index(parts, Part, fragments[count - 1]).to, 1, 1), ==,
                        0);
        for (int i = 0; i < count; i++) {
            g_assert_cmpint(tree->fragments[fragments[i]].letter, ==, count > 1 ? i : BSP_NONE);
            g_assert_true(i == 0 || mpq_equal(g_array_index(parts, Part, fragments[i - 1]).to,
                                              g_array_index(parts, Part, fragments[i]).from));
        }
    }
}

static void push_if_any(GPtrArray *pending, GArray *parts)
{
    if (parts->len > 0)
        g_ptr_array_add(pending, parts);
    else
        g_array_unref(parts);
}

void oracle_check_tree(const BspTree *tree, const Segment *segments)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_autoptr(GArray) placed = parts_new();
    push_if_any(pending, whole_segments(tree->segment_count));
    int index = 0;
    for (; pending->len > 0; index++) {
        g_assert_cmpint(index, <, tree->node_count);
        g_autoptr(GArray) parts = g_ptr_array_steal_index(pending, pending->len - 1);
        Sorted sorted = sort_parts(parts, segments, &tree->nodes[index].line);
        check_node(tree, index, segments, &sorted);
        for (guint i = 0; i < sorted.on->len; i++) {
            const Part *part = &g_array_index(sorted.on, Part, i);
            copy_part(placed, part->segment, part->from, part->to);
        }
        g_array_unref(sorted.on);
        push_if_any(pending, sorted.back);
        push_if_any(pending, sorted.front);
    }
    g_assert_cmpint(index, ==, tree->node_count);
    g_assert_cmpint(placed->len, ==, tree->fragment_count);
    check_letters(tree, placed);
}

// NOLINTNEXTLINE(misc-no-recursion): on a handful of walls, and plainest so
static int fewest_splits(GArray *parts, const Segment *segments)
{
    int fewest = parts->len > 0 ? G_MAXINT : 0;
    for (guint i = 0; i < parts->len && fewest > 0; i++) {
        Sorted sorted =
            sort_parts(parts, segments, &segments[g_array_index(parts, Part, i).segment]);
        int splits = sorted.cuts + fewest_splits(sorted.front, segments) +
                     fewest_splits(sorted.back, segments);
        fewest = MIN(fewest, splits);
        g_array_unref(sorted.on);
    }
    g_array_unref(parts);
    return fewest;
}

int oracle_fewest_splits(const Segment *segments, int count)
{
    return fewest_splits(whole_segments(count), segments);
}
