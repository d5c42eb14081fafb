/* The screen is cut into upright strips, and all that is known of visibility is kept as a span of
 * rows for each column of a strip. These loops are simple enough for the compiler to vectorise. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { STRIP = 16 };

/* For each column, the first row that is below something. */
typedef struct {
    int16_t row[STRIP];
} Edge;

/* A span with `top` >= `bottom` is empty. */
typedef struct {
    int16_t top[STRIP], bottom[STRIP];
} Spans;

static inline Spans spans_above(Spans spans, Edge edge)
{
    for (int i = 0; i < STRIP; i++)
        spans.bottom[i] = MIN(spans.bottom[i], edge.row[i]);
    return spans;
}

static inline Spans spans_below(Spans spans, Edge edge)
{
    for (int i = 0; i < STRIP; i++)
        spans.top[i] = MAX(spans.top[i], edge.row[i]);
    return spans;
}

static inline bool spans_any(const Spans *spans)
{
    int16_t any = 0;
    for (int i = 0; i < STRIP; i++)
        any |= (int16_t)(spans->top[i] < spans->bottom[i]);
    return any;
}

static inline uint16_t strip_bit(int column)
{
    static const uint16_t bits[STRIP] = {1,   2,   4,    8,    16,   32,   64,    128,
                                         256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    return bits[column];
}

/* A bit for each column whose span is not empty. */
static inline uint16_t spans_columns(const Spans *spans)
{
    uint16_t columns = 0;
    for (int i = 0; i < STRIP; i++)
        columns |= strip_bit(i) & (uint16_t) - (spans->top[i] < spans->bottom[i]);
    return columns;
}

/* With all but the given columns emptied. */
static inline Spans spans_in(Spans spans, uint16_t columns)
{
    for (int i = 0; i < STRIP; i++)
        spans.bottom[i] = (int16_t)(spans.bottom[i] & -((columns & strip_bit(i)) != 0));
    return spans;
}

/* Adds `more`, which must not overlap them, unless that would leave a column with two spans. */
static inline bool spans_join(Spans *spans, const Spans *more)
{
    Spans both;
    int16_t apart = 0;
    for (int i = 0; i < STRIP; i++) {
        int16_t top = spans->top[i], bottom = spans->bottom[i];
        int16_t more_top = more->top[i], more_bottom = more->bottom[i];
        bool has = top < bottom, has_more = more_top < more_bottom;
        apart |= (int16_t)(has & has_more & (bottom != more_top) & (top != more_bottom));
        both.top[i] = has_more & (!has | (more_top < top)) ? more_top : top;
        both.bottom[i] = has_more & (!has | (more_bottom > bottom)) ? more_bottom : bottom;
    }
    if (!apart)
        *spans = both;
    return !apart;
}
