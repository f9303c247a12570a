/* Exact odds: the components, tied together by the total number of mines.  */

#ifndef SOLVER_ODDS_H
#define SOLVER_ODDS_H

#include "solver/frontier.h"
#include "solver/series.h"

/* Chances closer than this are equal, however they were rounded.  */
#define RISK_TOLERANCE 1e-8

/* The odds of every unknown cell of a position.  */
struct odds
{
  struct odds_table table;
  /* The cells that touch no clue.  */
  int32_t outside;
  enum certainty outside_certainty;
  double outside_risk;
  /* The natural logarithm of the number of layouts.  */
  double log_layouts;
};

/* A position, and all that is needed to work on it.  */
struct engine
{
  struct knowledge known;
  struct frontier frontier;
  struct series_tree tree;
  struct series_tree existence;
  VECTOR (double) log_factorials;
  /* Thinking about a guess stops when FRONTIER's steps pass this.  */
  int64_t deadline;
  /* The position costs so much that such thinking is not to begin.  */
  bool is_hard;
};

void engine_init (struct engine *engine);
void engine_free (struct engine *engine);

/* Make ENGINE know VIEW, and remember nothing of earlier positions.  */
void engine_load (struct engine *engine, struct view const *view);

static inline bool
engine_overdue (struct engine const *engine)
{
  return engine->is_hard || engine->frontier.steps > engine->deadline;
}

/* Apply the one-clue rule to ENGINE's position, and set all of *ODDS but its
   table.  The rest of *ODDS is valid only after TALLY_DONE.  */
enum tally_result odds_count (struct engine *engine, struct odds *odds);

/* Likewise, with the table.  */
enum tally_result odds_compute (struct engine *engine, struct odds *odds);

/* Settle in KNOWN the cells that its ODDS call certain.  */
void odds_settle (struct odds const *odds, struct knowledge *known);

/* Set TABLE for the components that the last odds_count could count, with
   no total: each mine multiplies a layout's weight by MINE_ODDS.  */
void odds_without_total (struct engine *engine, double mine_odds,
                         struct odds_table *table);

/* Share out the mines that are left as a random layout would, after a
   frontier_split that gave TALLY_DONE.  Set *OUTSIDE to those that touch no
   clue.  Return false, with RNG as it was, if no layout meets the total, or if
   that is past the budget.  */
bool odds_share_mines (struct engine *engine, struct rng *rng,
                       int32_t *outside);

/* The mines that odds_share_mines gave to the frontier's part INDEX.  */
static inline int32_t
odds_share (struct engine const *engine, idx_t index)
{
  return engine->tree.nodes.items[index].fewest;
}

#endif
