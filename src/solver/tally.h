/* Counting the layouts of one component, without listing them.

   Counts are doubles, but whole numbers, and weights have a floor far above
   the least double.  Nothing is subtracted and nothing underflows, so a sum
   is zero exactly when no layout exists.  */

#ifndef SOLVER_TALLY_H
#define SOLVER_TALLY_H

#include "solver/order.h"

enum verdict
{
  VERDICT_OPEN,
  VERDICT_SAFE,
  VERDICT_MINE
};

/* The odds of each cell of a group.  */
struct group_odds
{
  struct group group;
  enum verdict verdict;
  double risk;
};

struct odds_table
{
  VECTOR (struct group_odds) list;
};

/* A counted component.  The indexes are into its tally_store.  */
struct tally
{
  idx_t first_layer, layer_count;
  idx_t first_count;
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

/* Forget every tally.  */
void tally_store_clear (struct tally_store *store);

/* Count the layouts of ORDER's groups into *TALLY.  Add the work to *STEPS,
   and give up when that passes LIMIT or STORE is full.  */
enum tally_result tally_count (struct tally_store *store, struct tally *tally,
                               struct knowledge const *known,
                               struct order const *order, int64_t *steps,
                               int64_t limit);

/* TALLY's counts by number of mines.  Valid until the next tally_count.  */
double const *tally_totals (struct tally_store const *store,
                            struct tally const *tally);

/* Add the odds of TALLY's groups to SHARES, given the WEIGHTS of a layout by
   its number of mines.  Return the work done.  */
int64_t tally_odds (struct tally_store *store, struct tally const *tally,
                    double const *weights, struct odds_table *table);

static inline enum verdict
verdict_of (bool can_be_mine, bool can_be_safe)
{
  if (can_be_mine && can_be_safe)
    return VERDICT_OPEN;
  return can_be_mine ? VERDICT_MINE : VERDICT_SAFE;
}

#endif
