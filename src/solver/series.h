/* Products of many polynomials, and the weight of each factor's terms.

   A series holds a value for each number of mines in some set of cells.
   Series are multiplied in pairs, as a tree.  Weights on the root's terms
   then flow back down, so that each leaf learns what a layout of its own is
   worth, summed over everything that the other leaves may do.  */

#ifndef SOLVER_SERIES_H
#define SOLVER_SERIES_H

#include <stdbool.h>
#include <stdint.h>

#include "board/rng.h"
#include "board/vector.h"

struct series
{
  int32_t fewest, span;
  idx_t start; /* In the tree's VALUES and WEIGHTS alike.  */
};

enum arithmetic
{
  ARITHMETIC_COUNTS,   /* As they are; nothing may overflow.  */
  ARITHMETIC_CHANCES,  /* Each series sums to 1; drop negligible ends.  */
  ARITHMETIC_EXISTENCE /* Only whether a term is zero matters.  */
};

struct series_tree
{
  enum arithmetic arithmetic;
  idx_t leaves;
  VECTOR (struct series) nodes;
  VECTOR (double) values;
  VECTOR (double) weights;
};

void series_begin (struct series_tree *tree, enum arithmetic arithmetic);
void series_free (struct series_tree *tree);

/* Add a leaf, and return its SPAN values for the caller to fill in.  */
double *series_add (struct series_tree *tree, int32_t fewest, int32_t span);

/* Return the product of the leaves, with all weights zero.  */
struct series series_multiply (struct series_tree *tree);

/* Pass the weights that the caller gave to the product down to the leaves.  */
void series_distribute (struct series_tree *tree);

/* Share out MINES, whose term in the product is not zero, among the leaves.
   Each way is as likely as its part in that term.  This uses up the tree: it
   cuts every node down to one term, so that its FEWEST is its share.  */
void series_share (struct series_tree *tree, int32_t mines, struct rng *rng);

#endif
