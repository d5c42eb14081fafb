/* Vectors as wide as the instruction set that the including file is being compiled for.
 * Such a file is compiled once for each set, and names what it exports with LANES_NAME. */
#pragma once

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#if defined(LANES_AVX512)
#define LANES 16
#define LANES_NAME(name) name##_avx512
#elif defined(LANES_AVX2)
#define LANES 8
#define LANES_NAME(name) name##_avx2
#else
#define LANES 4
#define LANES_NAME(name) name##_baseline
#endif

typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef int Ints __attribute__((vector_size(4 * LANES)));

static inline Floats floats_load(const float *from)
{
    Floats values;
    memcpy(&values, from, sizeof values);
    return values;
}

static inline Ints ints_load(const int *from)
{
    Ints values;
    memcpy(&values, from, sizeof values);
    return values;
}

static inline int ints_sum(Ints values)
{
    int sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += values[lane];
    return sum;
}

/* A bit for each lane in which `a` is less than `b`. */
static inline unsigned floats_less(Floats a, Floats b)
{
#if defined(LANES_AVX512)
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
#elif defined(LANES_AVX2)
    return (unsigned)_mm256_movemask_ps((Floats)(a < b));
#elif defined(__x86_64__)
    return (unsigned)_mm_movemask_ps((Floats)(a < b));
#else
    unsigned bits = 0;
    for (int lane = 0; lane < LANES; lane++)
        bits |= (unsigned)(a[lane] < b[lane]) << lane;
    return bits;
#endif
}

static inline Floats floats_all(float value)
{
    return value - (Floats){0};
}
