/* Approximate odds, by proportional fitting.

   Every cell starts at the average risk.  Each clue in turn scales the odds
   of its cells toward the number of mines that it needs, and the total does
   the same for all cells, until they nearly agree.  That misses what
   several clues show only together.  */

#include <config.h>

#include "solver/estimate.h"

#include <math.h>

#include "minmax.h"

enum
{
  /* There are as many rounds as this many visits to a cell buy.  */
  VISITS = 12000000,
  MIN_ROUNDS = 12,
  MAX_ROUNDS = 48,
  MAX_SCALINGS = 50
};

/* An estimate never claims certainty.  */
#define MIN_RISK 1e-9
/* Added to what is wanted, so that no factor is zero or infinite.  */
#define SLACK 0.001
/* How far the sum of the risks may be from the total, for each mine.  */
#define TOLERANCE 1e-10

/* The factor on the odds that moves the expected mines among CELLS cells
   from EXPECTED toward WANTED.  */
static double
correction (double cells, double expected, double wanted)
{
  return (wanted + SLACK) * (cells - expected)
         / ((cells - wanted + SLACK) * expected);
}

static double
uncertain (double risk)
{
  return MAX (MIN_RISK, MIN (1 - MIN_RISK, risk));
}

static double
scale (double risk, double factor)
{
  return uncertain (risk * factor / (risk * factor + 1 - risk));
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
  int32_t const extent = grid_extent (&known->grid);
  int const rounds = MAX (MIN_ROUNDS, MIN (MAX_ROUNDS, VISITS / extent));
  for (cell_id cell = 0; cell < extent; cell++)
    risks[cell] = 0.5;
  for (int round = 0; round < rounds && known->unknown > 0; round++)
    {
      fit_total (known, risks);
      for (cell_id clue = knowledge_next_clue (known, NO_CELL);
           clue != NO_CELL; clue = knowledge_next_clue (known, clue))
        fit_clue (known, clue, risks);
    }
}

void
estimate_meet_total (struct knowledge const *known, double *risks)
{
  int32_t const extent = grid_extent (&known->grid);
  double factor = 1;
  for (int i = 0; i < MAX_SCALINGS; i++)
    {
      double sum = 0;
      double variance = MIN_RISK;
      for (cell_id cell = 0; cell < extent; cell++)
        if (known->facts[cell].state == STATE_UNKNOWN)
          {
            risks[cell] = scale (risks[cell], factor);
            sum += risks[cell];
            variance += risks[cell] * (1 - risks[cell]);
          }
      double const missing = known->mines_left - sum;
      if (fabs (missing) <= TOLERANCE * known->mines_left)
        break;
      /* Newton's method, in steps too short ever to make things worse.  */
      factor = exp (MAX (-1, MIN (1, missing / variance)));
    }
}
