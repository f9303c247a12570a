/* A product of polynomials whose factors come and go.

   Each factor holds the chances of 0, 1, 2... mines in some cells, and the
   product holds those of their sum.  The factors are the leaves of a tree, so
   that changing one costs only the products above it.  Chances too small to
   show in any risk are dropped, which leaves a product of N factors with about
   the square root of N terms.  */

#ifndef JUDGE_PRODUCT_H
#define JUDGE_PRODUCT_H

#include <stdbool.h>
#include <stdint.h>

#include "board/vector.h"

/* Each chance that is dropped is less than this.  */
#define PRODUCT_NEGLIGIBLE 1e-24

struct polynomial
{
  int32_t fewest; /* The mines of its first term.  */
  bool stale;     /* A factor below it has changed.  */
  VECTOR (double) terms;
};

/* A zeroed one has room for no factor.  */
struct product
{
  /* Node 1 is the root, and node I is the product of 2 I and 2 I + 1.  */
  VECTOR (struct polynomial) nodes;
  idx_t leaves;
  VECTOR (idx_t) vacant;
  VECTOR (double) weights;
};

void product_free (struct product *product);

/* Make PRODUCT 1, with room for at least FACTORS.  Return false if memory runs
   short.  */
bool product_reset (struct product *product, idx_t factors);

static inline bool
product_is_full (struct product const *product)
{
  return product->vacant.length == 0;
}

/* Add a factor of SPAN terms, for the caller to fill in, to PRODUCT, which is
   not full.  Return its node, or 0 if memory runs short.  */
idx_t product_add (struct product *product, int32_t span);

void product_remove (struct product *product, idx_t node);

static inline double *
product_terms (struct product const *product, idx_t node)
{
  return product->nodes.items[node].terms.items;
}

/* Return the product of the factors, or null if memory runs short.  */
struct polynomial const *product_multiply (struct product *product);

/* Given a weight for each term that product_multiply has just returned, return
   one for each term of the factor NODE: the mean of those WEIGHTS, over all
   that the other factors may add.  It is valid until PRODUCT is next used.  */
double const *product_weigh (struct product *product, idx_t node,
                             double const *weights);

#endif
