#include "dedale/geom/order.h"

#include "dedale/base/memory.h"

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

/* Puts a zero between each two of sixteen bits. */
static uint64_t spread(uint64_t bits)
{
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

/* Each key is a place on the curve in its high half, and an index in its low half. */
static uint64_t *make_keys(const Segment *segments, int count)
{
    Box bounds = box_empty();
    for (int i = 0; i < count; i++)
        bounds = box_union(bounds, segment_box(&segments[i]));
    double scale = G_MAXUINT16 / MAX(box_extent(bounds), coord_to_units(1));
    uint64_t *keys = memory_new(uint64_t, count);
    for (int i = 0; i < count; i++) {
        Vec cell = vec_scale(vec_sub(segment_middle(&segments[i]), bounds.min), scale);
        keys[i] = (spread((uint16_t)cell.x) | spread((uint16_t)cell.y) << 1) << 32 | (uint64_t)i;
    }
    return keys;
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, int count, int shift)
{
    int starts[DIGITS + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[(from[i] >> shift) % DIGITS + 1]++;
    for (int digit = 1; digit < DIGITS; digit++)
        starts[digit] += starts[digit - 1];
    for (int i = 0; i < count; i++)
        to[starts[(from[i] >> shift) % DIGITS]++] = from[i];
}

int *order_by_place(const Segment *segments, int count)
{
    g_autofree uint64_t *keys = make_keys(segments, count);
    g_autofree uint64_t *spare = memory_new(uint64_t, count);
    for (int shift = 32; shift < 64; shift += 2 * DIGIT_BITS) {
        sort_by_digit(keys, spare, count, shift);
        sort_by_digit(spare, keys, count, shift + DIGIT_BITS);
    }
    int *order = g_new(int, (guint)count);
    for (int i = 0; i < count; i++)
        order[i] = (int)(uint32_t)keys[i];
    return order;
}
