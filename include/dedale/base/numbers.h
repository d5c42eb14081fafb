/* Statistics and divisors. */
#pragma once

#include <stdint.h>

static inline int64_t numbers_common_divisor(int64_t a, int64_t b)
{
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a < 0 ? -a : a;
}

void numbers_sort(double *values, int count);

/* The least value that `share` of them do not exceed. Sorts `values`, of which there must be one.
 */
double numbers_quantile(double *values, int count, double share);
