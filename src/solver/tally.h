/* Counting the layouts of one component, without listing them.  */

#ifndef SOLVER_TALLY_H
#define SOLVER_TALLY_H

#include "solver/graph.h"

struct odds_table
{
  VECTOR (struct group_odds) list;
};

/* A counted component.  The indexes are into its tally_store.  */
struct tally
{
  idx_t root, layer_count;
  /* SPAN counts from here: the layouts with FEWEST mines, one more, ...  */
  idx_t totals;
  int32_t fewest, span;
};

enum tally_result
{
  TALLY_DONE,
  TALLY_IMPOSSIBLE,
  TALLY_GAVE_UP
};

struct tally_store;

struct tally_store *tally_store_new (void);
void tally_store_free (struct tally_store *store);

/* How full a store is; zero when it is empty.  */
struct tally_mark
{
  idx_t layers, edges, counts;
};

struct tally_mark tally_store_mark (struct tally_store const *store);

/* Forget every tally made since MARK.  */
void tally_store_rewind (struct tally_store *store, struct tally_mark mark);

/* Count the layouts of ORDER's groups into *TALLY.  Add the work to *STEPS,
   and give up when that passes LIMIT or STORE is full.  */
enum tally_result tally_count (struct tally_store *store, struct tally *tally,
                               struct knowledge const *known,
                               struct order const *order, int64_t *steps,
                               int64_t limit);

/* TALLY's counts by number of mines.  Valid until the next tally_count.  */
double const *tally_totals (struct tally_store const *store,
                            struct tally const *tally);

/* Add the odds of TALLY's groups to TABLE, given the WEIGHTS of a layout by
   its number of mines.  Return the work done.  */
int64_t tally_odds (struct tally_store *store, struct tally const *tally,
                    double const *weights, struct odds_table *table);

/* If CELL of GRID is one of TALLY's, take it out of its group, and keep only
   the layouts in which it is a mine if MINE, else safe.  Return whether TALLY
   has any left.  This cannot be undone, so a frontier that remembers TALLY
   must forget it before it is split again.  */
bool tally_pin (struct tally_store *store, struct tally const *tally,
                struct grid const *grid, cell_id cell, bool mine);

/* Draw one of TALLY's layouts with MINES mines, of which it has some.  Call
   FILL with CONTEXT for each group, with the number of mines that it got.  */
void tally_pick (struct tally_store *store, struct tally const *tally,
                 int32_t mines, struct rng *rng,
                 void (*fill) (void *context, struct group group, int mines),
                 void *context);

#endif
