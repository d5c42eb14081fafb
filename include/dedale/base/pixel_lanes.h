/* Vectors of pixels: the few operations that each instruction set spells in its own way. */
#pragma once

#include "dedale/base/lanes.h"

#include <stdbool.h>
#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

typedef uint32_t Words __attribute__((vector_size(4 * LANES)));

/* EACH_LANE lists `f(lane, n)` for every lane. X86 calls an intrinsic of the right width. */
#define FOUR_LANES(f, first, n) f(first, n), f((first) + 1, n), f((first) + 2, n), f((first) + 3, n)
#if LANES == 16
#define EACH_LANE(f, n)                                                                            \
    FOUR_LANES(f, 0, n), FOUR_LANES(f, 4, n), FOUR_LANES(f, 8, n), FOUR_LANES(f, 12, n)
#define X86(name, a, b) (Words) _mm512_##name((__m512i)(a), (__m512i)(b))
typedef __mmask16 Mask;
#elif LANES == 8
#define EACH_LANE(f, n) FOUR_LANES(f, 0, n), FOUR_LANES(f, 4, n)
#define X86(name, a, b) (Words) _mm256_##name((__m256i)(a), (__m256i)(b))
typedef Ints Mask;
#else
#define EACH_LANE(f, n) FOUR_LANES(f, 0, n)
#define X86(name, a, b) (Words) _mm_##name((__m128i)(a), (__m128i)(b))
typedef Ints Mask;
#endif

#define LANE_ITSELF(lane, unused) (lane)
#define LANE_NUMBERS ((Words){EACH_LANE(LANE_ITSELF, 0)})

ALWAYS_INLINE Words words_all(uint32_t value)
{
    return value + (Words){0};
}

ALWAYS_INLINE Words words_load(const uint32_t *from)
{
    return (Words)ints_load((const int *)from);
}

ALWAYS_INLINE void words_store(uint32_t *to, Words values)
{
    memcpy(to, &values, sizeof values);
}

ALWAYS_INLINE Ints ints_widen(const int16_t *from)
{
    int16_t __attribute__((vector_size(2 * LANES))) narrow;
    memcpy(&narrow, from, sizeof narrow);
    return __builtin_convertvector(narrow, Ints);
}

/* The lanes in which `low` <= `value` < `high`. */
ALWAYS_INLINE Mask mask_between(Ints low, int value, Ints high)
{
#if LANES == 16
    __m512i all = _mm512_set1_epi32(value);
    return _mm512_mask_cmplt_epi32_mask(_mm512_cmple_epi32_mask((__m512i)low, all), all,
                                        (__m512i)high);
#else
    return (low <= value) & (value < high);
#endif
}

ALWAYS_INLINE bool mask_any(Mask mask)
{
#if LANES == 16
    return mask != 0;
#elif LANES == 8
    return _mm256_movemask_ps((Floats)mask) != 0;
#else
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
#endif
}

/* These two touch no memory outside the mask. */
ALWAYS_INLINE Words words_load_where(const uint32_t *from, Mask mask)
{
#if LANES == 16
    return (Words)_mm512_maskz_loadu_epi32(mask, from);
#elif LANES == 8
    return (Words)_mm256_maskload_epi32((const int *)from, (__m256i)mask);
#else
    Words values = {0};
    for (int lane = 0; lane < LANES; lane++)
        values[lane] = mask[lane] ? from[lane] : 0;
    return values;
#endif
}

ALWAYS_INLINE void words_store_where(uint32_t *to, Mask mask, Words values)
{
#if LANES == 16
    _mm512_mask_storeu_epi32(to, mask, (__m512i)values);
#elif LANES == 8
    _mm256_maskstore_epi32((int *)to, (__m256i)mask, (__m256i)values);
#else
    for (int lane = 0; lane < LANES; lane++) {
        if (mask[lane])
            to[lane] = values[lane];
    }
#endif
}

/* window[place], for places below LANES. */
ALWAYS_INLINE Words words_pick(const uint32_t *window, Words places)
{
#if LANES == 16
    return X86(permutexvar_epi32, places, words_load(window));
#elif LANES == 8
    return X86(permutevar8x32_epi32, words_load(window), places);
#else
    return (Words){window[places[0]], window[places[1]], window[places[2]], window[places[3]]};
#endif
}

/* The same from one of `count` windows, which are `stride` apart. */
ALWAYS_INLINE Words words_pick_among(const uint32_t *windows, uint32_t stride, uint32_t count,
                                     Words which, Words places)
{
    if (LANES == 4)
        return words_pick(windows, which * stride + places);
    Words picked = words_pick(windows, places);
    for (uint32_t i = 1; i < count; i++) {
        Words other = words_pick(windows += stride, places);
#if LANES == 16
        picked = (Words)_mm512_mask_mov_epi32(
            (__m512i)picked, _mm512_cmpeq_epi32_mask((__m512i)which, _mm512_set1_epi32((int)i)),
            (__m512i)other);
#else
        Words chosen = (Words)(which == i);
        picked = (other & chosen) | (picked & ~chosen);
#endif
    }
    return picked;
}

/* Exchanges the quarters off the diagonal in each little square of 2n by 2n. */
#define KEEP_LOW(lane, n) ((lane) & (n) ? LANES + (lane) - (n) : (lane))
#define KEEP_HIGH(lane, n) ((lane) & (n) ? LANES + (lane) : (lane) + (n))
#define EXCHANGE(square, n)                                                                        \
    UNROLLED for (int pair = 0; pair < LANES / 2; pair++)                                          \
    {                                                                                              \
        Words *low = &(square)[pair + (pair & -(n))], *high = low + (n), old = *low;               \
        *low = __builtin_shufflevector(old, *high, EACH_LANE(KEEP_LOW, n));                        \
        *high = __builtin_shufflevector(old, *high, EACH_LANE(KEEP_HIGH, n));                      \
    }

ALWAYS_INLINE void words_transpose(Words square[LANES])
{
    EXCHANGE(square, 1)
    EXCHANGE(square, 2)
#if LANES > 4
    EXCHANGE(square, 4)
#endif
#if LANES > 8
    EXCHANGE(square, 8)
#endif
}

/* The high half of the product, for each half of a word. */
ALWAYS_INLINE Words halves_scale(Words values, Words factors)
{
#ifdef __x86_64__
    return X86(mulhi_epu16, values, factors);
#else
    return (values & 0xffff) * (factors & 0xffff) >> 16 |
           ((values >> 16) * (factors >> 16) & 0xffff0000);
#endif
}

/* Each channel times a fraction of 16 bits, which both halves of `factors` hold. */
ALWAYS_INLINE Words pixels_scale(Words pixels, Words factors)
{
    return halves_scale(pixels & 0x00ff00ff, factors) |
           (halves_scale(pixels, factors) & 0xff00ff00);
}

/* Channel by channel, stopping at 255. */
ALWAYS_INLINE Words pixels_add(Words one, Words other)
{
#ifdef __x86_64__
    return X86(adds_epu8, one, other);
#else
    typedef uint8_t Bytes __attribute__((vector_size(4 * LANES)));
    Bytes sum = (Bytes)one + (Bytes)other;
    return (Words)sum | (Words)(sum < (Bytes)one);
#endif
}
