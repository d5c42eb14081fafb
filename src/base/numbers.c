#include "dedale/base/numbers.h"

#include <math.h>
#include <stdlib.h>

static int compare_doubles(const void *one, const void *other)
{
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

void numbers_sort(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
}

double numbers_quantile(double *values, int count, double share)
{
    numbers_sort(values, count);
    return values[(int)fmax(ceil(share * count) - 1, 0)];
}
