/* Exact odds with no total, by joining sets of cells two at a time.

   A cluster is a set of unknown cells.  It weighs their layouts by the mines
   that they give each open clue: one that has cells elsewhere too.  A tally
   grows along one line, but clusters grow wherever it is cheapest, so few
   clues are open even in a component with many branches.  */

#ifndef SOLVER_CLUSTER_H
#define SOLVER_CLUSTER_H

#include "solver/knowledge.h"

/* Clusters are numbered from 0, in the order of their making.  */
typedef int32_t cluster_id;

enum
{
  NO_CLUSTER = -1
};

struct clusters;

/* Return null if memory is short.  */
struct clusters *clusters_new (void);
void clusters_free (struct clusters *all);

/* Forget ALL, and begin on KNOWN with a budget of STEPS.  */
void clusters_begin (struct clusters *all, struct knowledge const *known,
                     int64_t steps);

/* The steps taken since then.  */
int64_t clusters_steps (struct clusters const *all);

/* Make a cluster of SIZE cells that touch the same clues, of which only the
   CLUES around CELL must be met.  Each mine multiplies a weight by ODDS.
   Return NO_CLUSTER if past the budget, or if no layout meets the clues.  */
cluster_id clusters_add (struct clusters *all, cell_id cell,
                         neighbor_set clues, int size, double odds);

/* Join A and B, which are part of no other.  The result is as above.  */
cluster_id clusters_join (struct clusters *all, cluster_id a, cluster_id b);

/* The largest cluster that ID is part of.  */
cluster_id clusters_top (struct clusters *all, cluster_id id);

/* A rank for joining A and B: work stays small if the least go first.  */
double clusters_join_cost (struct clusters *all, cluster_id a, cluster_id b);

/* Once each clue's cells are in one cluster, work out the odds.  */
void clusters_finish (struct clusters *all);

/* After that, the risk of each cell of ID, which clusters_add made.  */
double clusters_risk (struct clusters const *all, cluster_id id);

#endif
