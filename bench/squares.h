/* Linear least squares.  */

#ifndef BENCH_SQUARES_H
#define BENCH_SQUARES_H

#include "solver/guess/traits.h"

enum
{
  MAX_TERMS = MAX_DEPTH * TRAITS
};

/* The normal equations.  Set TERMS, and zero the rest.  */
struct squares
{
  int terms;
  double products[MAX_TERMS][MAX_TERMS]; /* The lower triangle.  */
  double targets[MAX_TERMS];
};

/* Note that the weighted sum of TERMS should be TARGET.  */
void squares_add (struct squares *squares, double const *terms, double target);

/* Store the best WEIGHTS, and spoil SQUARES.  RIDGE, a fraction of each term's
   own square, keeps terms that are nearly the same from cancelling wildly.  */
void squares_solve (struct squares *squares, double ridge, double *weights);

#endif
