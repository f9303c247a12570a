/* Products of many polynomials, and the weight of each factor's terms.  */

#include <config.h>

#include "solver/series.h"

#include <stdlib.h>
#include <string.h>

#include "board/rng.h"
#include "minmax.h"

#define NEGLIGIBLE_CHANCE 1e-45

void
series_begin (struct series_tree *tree, enum arithmetic arithmetic)
{
  tree->arithmetic = arithmetic;
  tree->nodes.length = tree->values.length = 0;
}

void
series_free (struct series_tree *tree)
{
  free (tree->nodes.items);
  free (tree->values.items);
  free (tree->weights.items);
}

double *
series_add (struct series_tree *tree, int32_t fewest, int32_t span)
{
  VECTOR_PUSH (tree->nodes,
               ((struct series){ fewest, span, tree->values.length }));
  return VECTOR_EXTEND (tree->values, span);
}

static void
flatten (double *terms, int32_t span)
{
  for (int32_t i = 0; i < span; i++)
    terms[i] = terms[i] > 0;
}

static void
trim (struct series *series, double const *values)
{
  while (series->span > 1 && values[series->start] < NEGLIGIBLE_CHANCE)
    {
      series->start++;
      series->fewest++;
      series->span--;
    }
  while (series->span > 1
         && values[series->start + series->span - 1] < NEGLIGIBLE_CHANCE)
    series->span--;
}

/* Node LEAVES + I is the product of nodes 2 I and 2 I + 1.  */
struct series
series_multiply (struct series_tree *tree)
{
  if (tree->nodes.length == 0)
    *series_add (tree, 0, 1) = 1;
  tree->leaves = tree->nodes.length;

  for (idx_t pair = 0; pair < tree->leaves - 1; pair++)
    {
      struct series const a = tree->nodes.items[2 * pair];
      struct series const b = tree->nodes.items[2 * pair + 1];
      int32_t const span = a.span + b.span - 1;
      double *product = series_add (tree, a.fewest + b.fewest, span);
      double const *values = tree->values.items;
      for (int32_t k = 0; k < span; k++)
        {
          double sum = 0;
          for (int32_t i = MAX (0, k - b.span + 1); i <= MIN (k, a.span - 1);
               i++)
            sum += values[a.start + i] * values[b.start + k - i];
          product[k] = sum;
        }
      if (tree->arithmetic == ARITHMETIC_EXISTENCE)
        flatten (product, span);
      else if (tree->arithmetic == ARITHMETIC_CHANCES)
        trim (&tree->nodes.items[tree->leaves + pair], values);
    }

  VECTOR_RESERVE (tree->weights, tree->values.length);
  memset (tree->weights.items, 0, tree->values.length * sizeof (double));
  return tree->nodes.items[tree->nodes.length - 1];
}

void
series_distribute (struct series_tree *tree)
{
  double const *values = tree->values.items;
  double *weights = tree->weights.items;
  for (idx_t pair = tree->leaves - 2; pair >= 0; pair--)
    {
      struct series const a = tree->nodes.items[2 * pair];
      struct series const b = tree->nodes.items[2 * pair + 1];
      struct series const product = tree->nodes.items[tree->leaves + pair];
      /* Terms that were trimmed are still in place, with no weight.  */
      double *above
          = weights + product.start - (product.fewest - a.fewest - b.fewest);
      if (tree->arithmetic == ARITHMETIC_EXISTENCE)
        flatten (above, product.span);
      for (int32_t i = 0; i < a.span; i++)
        {
          double sum = 0;
          for (int32_t j = 0; j < b.span; j++)
            {
              sum += above[i + j] * values[b.start + j];
              weights[b.start + j] += above[i + j] * values[a.start + i];
            }
          weights[a.start + i] = sum;
        }
    }
}

/* Cut SERIES down to its term for MINES.  */
static void
narrow (struct series *series, int32_t mines)
{
  *series
      = (struct series){ mines, 1, series->start + mines - series->fewest };
}

void
series_share (struct series_tree *tree, int32_t mines, struct rng *rng)
{
  struct series *nodes = tree->nodes.items;
  double const *values = tree->values.items;
  narrow (&nodes[tree->nodes.length - 1], mines);
  for (idx_t pair = tree->leaves - 2; pair >= 0; pair--)
    {
      struct series *a = &nodes[2 * pair];
      struct series *b = &nodes[2 * pair + 1];
      int32_t const both = nodes[tree->leaves + pair].fewest;
      int32_t const k = both - a->fewest - b->fewest;
      double *parts = tree->weights.items + a->start;
      for (int32_t i = 0; i < a->span; i++)
        parts[i] = 0 <= k - i && k - i < b->span
                       ? values[a->start + i] * values[b->start + k - i]
                       : 0;
      narrow (a, a->fewest + rng_pick (parts, a->span, rng));
      narrow (b, both - a->fewest);
    }
}
