/* Seeded random numbers (SplitMix64): the same sequence on every machine. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* From 0 to `bound` - 1. */
static inline int random_below(Random *random, int bound)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

static inline double random_between(Random *random, double low, double high)
{
    return low + (high - low) * (double)(random_next(random) >> 11) * 0x1p-53;
}
