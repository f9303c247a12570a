/* A product of polynomials whose factors come and go.  */

#include <config.h>

#include "judge/product.h"

#include <stdlib.h>
#include <string.h>

#include "minmax.h"
#include "solver/reserve.h"

void
product_free (struct product *product)
{
  for (idx_t i = 0; i < product->nodes.length; i++)
    free (product->nodes.items[i].terms.items);
  free (product->nodes.items);
  free (product->vacant.items);
  free (product->weights.items);
}

/* POLYNOMIAL has room for a term.  */
static void
make_one (struct polynomial *polynomial)
{
  polynomial->fewest = 0;
  polynomial->stale = false;
  polynomial->terms.length = 1;
  polynomial->terms.items[0] = 1;
}

bool
product_reset (struct product *product, idx_t factors)
{
  idx_t leaves = 1;
  while (leaves < factors)
    leaves *= 2;
  product->vacant.length = 0;
  if (!TRY_RESERVE (product->nodes, 2 * leaves)
      || !TRY_RESERVE (product->vacant, leaves))
    return false;
  while (product->nodes.length < 2 * leaves)
    VECTOR_PUSH (product->nodes, (struct polynomial){ 0 });
  for (idx_t i = 1; i < 2 * leaves; i++)
    {
      if (!TRY_RESERVE (product->nodes.items[i].terms, 1))
        return false;
      make_one (&product->nodes.items[i]);
    }
  product->leaves = leaves;
  for (idx_t i = 2 * leaves - 1; i >= leaves; i--)
    VECTOR_PUSH (product->vacant, i);
  return true;
}

static void
spoil_above (struct product *product, idx_t node)
{
  for (node /= 2; node > 0 && !product->nodes.items[node].stale; node /= 2)
    product->nodes.items[node].stale = true;
}

/* The leaf last vacated is the next taken, so that replacing a factor spoils
   only one path.  */
idx_t
product_add (struct product *product, int32_t span)
{
  idx_t const node = product->vacant.items[product->vacant.length - 1];
  struct polynomial *leaf = &product->nodes.items[node];
  if (!TRY_RESERVE (leaf->terms, span))
    return 0;
  product->vacant.length--;
  leaf->terms.length = span;
  spoil_above (product, node);
  return node;
}

void
product_remove (struct product *product, idx_t node)
{
  make_one (&product->nodes.items[node]);
  spoil_above (product, node);
  VECTOR_PUSH (product->vacant, node);
}

/* Set RESULT, which has room, to A times B without its negligible ends.  */
static void
multiply (struct polynomial *result, struct polynomial const *a,
          struct polynomial const *b)
{
  idx_t span = a->terms.length + b->terms.length - 1;
  double *restrict terms = result->terms.items;
  memset (terms, 0, span * sizeof *terms);
  for (idx_t i = 0; i < a->terms.length; i++)
    for (idx_t j = 0; j < b->terms.length; j++)
      terms[i + j] += a->terms.items[i] * b->terms.items[j];

  int32_t skip = 0;
  while (span > 1 && terms[span - 1] < PRODUCT_NEGLIGIBLE)
    span--;
  while (skip < span - 1 && terms[skip] < PRODUCT_NEGLIGIBLE)
    skip++;
  memmove (terms, terms + skip, (span - skip) * sizeof *terms);
  result->fewest = a->fewest + b->fewest + skip;
  result->terms.length = span - skip;
  result->stale = false;
}

struct polynomial const *
product_multiply (struct product *product)
{
  struct polynomial *nodes = product->nodes.items;
  /* Go down while a child is stale, and up once a node is mended.  */
  for (idx_t node = 1; nodes[1].stale;)
    {
      struct polynomial const *a = &nodes[2 * node];
      struct polynomial const *b = a + 1;
      if (a->stale || b->stale)
        {
          node = 2 * node + !a->stale;
          continue;
        }
      idx_t const span = a->terms.length + b->terms.length;
      if (!TRY_RESERVE (nodes[node].terms, span)
          || !TRY_RESERVE (product->weights, 2 * span))
        return NULL;
      multiply (&nodes[node], a, b);
      node /= 2;
    }
  return &nodes[1];
}

/* Given the weights ABOVE of PARENT's terms, store in BELOW those of CHILD's,
   whose fellow factor is OTHER.  */
static void
pass_down (struct polynomial const *parent, struct polynomial const *child,
           struct polynomial const *other, double const *above, double *below)
{
  for (idx_t i = 0; i < child->terms.length; i++)
    {
      idx_t const shift = child->fewest + i + other->fewest - parent->fewest;
      idx_t const end
          = MIN (other->terms.length, parent->terms.length - shift);
      double sum = 0;
      for (idx_t j = MAX (0, -shift); j < end; j++)
        sum += other->terms.items[j] * above[shift + j];
      below[i] = sum;
    }
}

double const *
product_weigh (struct product *product, idx_t node, double const *weights)
{
  struct polynomial const *nodes = product->nodes.items;
  idx_t const half = product->weights.capacity / 2;
  idx_t place = 0;
  for (idx_t width = product->leaves / 2; width > 0; width /= 2)
    {
      idx_t const child = node / width;
      double *below = product->weights.items + place;
      pass_down (&nodes[child / 2], &nodes[child], &nodes[child ^ 1], weights,
                 below);
      weights = below;
      place = half - place;
    }
  return weights;
}
