/* Statistics. */
#pragma once

void numbers_sort(double *values, int count);

/* The least value that `share` of them do not exceed. Sorts `values`, of which there must be one.
 */
double numbers_quantile(double *values, int count, double share);
