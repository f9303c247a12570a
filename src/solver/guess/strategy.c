/* The strategies of the two efforts, and of play-outs.  */

#include <config.h>

#include "solver/guess/strategy.h"

static struct strategy const fast = {
  .endgame_layouts = 50,
  .endgame_steps = 100000,
  .lookahead_steps = 40000,
  .breadth = { 0.9, 8, 2 },
  .unlikely = 0.07,
  .shortlist = { 3, 0.03 },
  .weights = &fitted_weights,
};

/* This takes a seventh less time than FAST, and wins a quarter of a point
   less often on expert.  */
struct strategy const playout_strategy = {
  .endgame_layouts = 50,
  .endgame_steps = 100000,
  .lookahead_steps = 40000,
  .breadth = { 0.9, 8, 2 },
  .unlikely = 0.15,
  .shortlist = { 2, 0.012 },
  .weights = &fitted_weights,
};

static struct strategy const best = {
  .endgame_layouts = 2000,
  .endgame_steps = 20000000,
  .lookahead_steps = 30000000,
  .breadth = { 0.78, 16, 5 },
  .later_breadth = { 0.88, 4, 1 },
  .unlikely = 0.006,
  .cuts = { { 8, 0.055 }, { 4, 0.02 } },
  .weights = &fitted_weights,
};

struct strategy const *
strategy_for (enum effort effort)
{
  return effort == EFFORT_BEST ? &best : &fast;
}
