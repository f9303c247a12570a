/* Linear least squares, by Cholesky's method.  */

#include <config.h>

#include "squares.h"

#include <math.h>

void
squares_add (struct squares *squares, double const *terms, double target)
{
  for (int i = 0; i < squares->terms; i++)
    {
      for (int j = 0; j <= i; j++)
        squares->products[i][j] += terms[i] * terms[j];
      squares->targets[i] += terms[i] * target;
    }
}

void
squares_solve (struct squares *squares, double ridge, double *weights)
{
  double (*lower)[MAX_TERMS] = squares->products;
  for (int i = 0; i < squares->terms; i++)
    {
      /* A term that never varies gets no weight.  */
      lower[i][i] += ridge * lower[i][i] + 1e-9;
      for (int j = 0; j <= i; j++)
        {
          double rest = lower[i][j];
          for (int k = 0; k < j; k++)
            rest -= lower[i][k] * lower[j][k];
          lower[i][j] = j < i ? rest / lower[j][j] : sqrt (rest);
        }
      weights[i] = squares->targets[i];
      for (int k = 0; k < i; k++)
        weights[i] -= lower[i][k] * weights[k];
      weights[i] /= lower[i][i];
    }
  for (int i = squares->terms - 1; i >= 0; i--)
    {
      for (int k = i + 1; k < squares->terms; k++)
        weights[i] -= lower[k][i] * weights[k];
      weights[i] /= lower[i][i];
    }
}
