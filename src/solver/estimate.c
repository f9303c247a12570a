/* Approximate odds, by proportional fitting.

   Every cell starts at the average risk.  Each clue in turn scales the odds
   of its cells toward the number of mines that it needs, and the total does
   the same for all cells, until they nearly agree.  */

#include <config.h>

#include "solver/estimate.h"

#include "minmax.h"

enum
{
  ROUNDS = 12
};

/* An estimate never claims certainty.  */
#define MIN_RISK 0.001

/* The factor on the odds that moves the expected mines among CELLS cells
   from EXPECTED toward WANTED.  */
static double
correction (double cells, double expected, double wanted)
{
  return (wanted + MIN_RISK) * (cells - expected)
         / ((cells - wanted + MIN_RISK) * expected);
}

static double
scale (double risk, double factor)
{
  double const scaled = risk * factor / (risk * factor + 1 - risk);
  return MAX (MIN_RISK, MIN (1 - MIN_RISK, scaled));
}

static void
fit_clue (struct knowledge const *known, cell_id clue, double *risks)
{
  struct fact const *fact = &known->facts[clue];
  double expected = 0;
  for (neighbor_set cells = fact->unknown; cells;)
    expected += risks[neighbors_pop_cell (&cells, &known->grid, clue)];
  double const factor = correction (fact->room, expected, fact->need);
  for (neighbor_set cells = fact->unknown; cells;)
    {
      double *risk = &risks[neighbors_pop_cell (&cells, &known->grid, clue)];
      *risk = scale (*risk, factor);
    }
}

static void
fit_total (struct knowledge const *known, double *risks)
{
  int32_t const extent = grid_extent (&known->grid);
  double expected = 0;
  for (cell_id cell = 0; cell < extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      expected += risks[cell];
  double const factor
      = correction (known->unknown, expected, known->mines_left);
  for (cell_id cell = 0; cell < extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      risks[cell] = scale (risks[cell], factor);
}

void
estimate_risks (struct knowledge const *known, double *risks)
{
  for (cell_id cell = 0; cell < grid_extent (&known->grid); cell++)
    risks[cell] = 0.5;
  for (int round = 0; round < ROUNDS && known->unknown > 0; round++)
    {
      fit_total (known, risks);
      for (cell_id clue = knowledge_next_clue (known, NO_CELL);
           clue != NO_CELL; clue = knowledge_next_clue (known, clue))
        fit_clue (known, clue, risks);
    }
}
