/* Sorting measurements, to read off their percentiles.  */

#ifndef BENCH_SORT_H
#define BENCH_SORT_H

#include <stdlib.h>

static inline int
compare_doubles (void const *a, void const *b)
{
  return (*(double const *) a > *(double const *) b)
         - (*(double const *) a < *(double const *) b);
}

static inline void
sort_ascending (double *values, size_t count)
{
  qsort (values, count, sizeof *values, compare_doubles);
}

#endif
