/* Choosing a tip, and finding why its guess is not the safest cell.

   The guesser weighs many things.  This looks for one that a person can grasp,
   and counts it exactly for both cells.  */

#include <config.h>

#include "player/advice.h"

#include <math.h>
#include <stdlib.h>

#include "solver/guess/guess.h"
#include "solver/guess/toss.h"

enum
{
  /* The position is counted anew for each number that either cell may show. */
  MOST_CELLS = 40000,
  BUDGET = 20000000
};

/* A smaller gain would not show in whole percents.  */
#define WORTH_TELLING 0.01

/* The chances that a cell is safe, and that then so is a next move: for
   certain, or at all.  */
struct prospect
{
  double progress, two_moves;
};

/* The least risk in ENGINE's position, which has ODDS and was settled from the
   trail's entry MARK on.  Set *CERTAIN to whether a cell is safe.  */
static double
least_risk (struct engine const *engine, struct odds const *odds, idx_t mark,
            bool *certain)
{
  /* With nothing left but mines, the game is won.  */
  *certain
      = engine->known.unknown == engine->known.mines_left
        || (odds->outside > 0 && odds->outside_certainty == CERTAINTY_SAFE);
  for (idx_t i = mark; i < engine->known.trail.length; i++)
    *certain |= knowledge_safe_at (&engine->known, i) != NO_CELL;
  double least = odds->outside > 0 ? odds->outside_risk : 1;
  for (idx_t i = 0; i < odds->table.list.length; i++)
    {
      *certain |= odds->table.list.items[i].certainty == CERTAINTY_SAFE;
      least = fmin (least, odds->table.list.items[i].risk);
    }
  return *certain ? 0 : least;
}

/* Store the prospect of CELL in ENGINE's position, whose odds are BEFORE.
   Return false if that is past the budget.  */
static bool
look_ahead (struct engine *engine, struct odds const *before, cell_id cell,
            struct prospect *prospect)
{
  struct knowledge *known = &engine->known;
  idx_t const mark = known->trail.length;
  struct odds odds = { 0 };
  bool counted = true;
  *prospect = (struct prospect){ 0, 0 };
  for (int number = 0; counted && number <= NEIGHBORS; number++)
    {
      knowledge_settle (known, cell, STATE_SAFE);
      knowledge_add_clue (known, cell, number);
      enum tally_result const result = odds_compute (engine, &odds);
      if (result == TALLY_DONE)
        {
          bool certain;
          double const risk = least_risk (engine, &odds, mark, &certain);
          double const chance = exp (odds.log_layouts - before->log_layouts);
          prospect->progress += certain ? chance : 0;
          prospect->two_moves += chance * (1 - risk);
        }
      counted = result != TALLY_GAVE_UP && !engine_overdue (engine);
      knowledge_undo (known, mark);
    }
  free (odds.table.list.items);
  return counted;
}

/* Let ENGINE know what SOLVED does, and return the risk of each cell.  */
static double *
load (struct engine *engine, struct solved const *solved)
{
  struct view const *view = solved->view;
  double *risks = xcalloc (grid_extent (&view->grid), sizeof *risks);
  engine_load (engine, view);
  engine->deadline = BUDGET;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      {
        struct chance const chance = solver_chance (solved->solver, cell);
        risks[cell] = chance.risk;
        if (chance.mine)
          knowledge_settle (&engine->known, cell, STATE_MINE);
      }
  return risks;
}

/* Make *GAIN one of KIND, if the chances BY_GUESS and BY_SAFEST bear it out.
 */
static bool
claim (struct gain *gain, enum gain_kind kind, double by_guess,
       double by_safest)
{
  if (by_guess < by_safest + WORTH_TELLING)
    return false;
  *gain = (struct gain){ kind, gain->safest, by_guess, by_safest };
  return true;
}

/* About the risk of CELL that another cell would not run too.  Tosses may
   overlap, so this is no figure to print.  */
static double
avoidable_risk (struct engine *engine, struct odds const *odds,
                double const *risks, cell_id cell)
{
  return fmax (0, risks[cell] - toss_relief (engine, odds, cell));
}

static void
compare (struct gain *gain, struct solved const *solved, cell_id guess)
{
  struct engine engine = { 0 };
  struct odds odds = { 0 };
  struct prospect first;
  struct prospect second;
  engine_init (&engine);
  double *risks = load (&engine, solved);
  if (odds_compute (&engine, &odds) == TALLY_DONE)
    {
      if (toss_forced (&engine, &odds, risks) == guess)
        gain->kind = GAIN_TOSS;
      else if (!(look_ahead (&engine, &odds, guess, &first)
                 && look_ahead (&engine, &odds, gain->safest, &second)
                 && (claim (gain, GAIN_PROGRESS, first.progress,
                            second.progress)
                     || claim (gain, GAIN_TWO_MOVES, first.two_moves,
                               second.two_moves)))
               && avoidable_risk (&engine, &odds, risks, guess) + WORTH_TELLING
                      <= avoidable_risk (&engine, &odds, risks, gain->safest))
        gain->kind = GAIN_RELIEF;
    }
  free (risks);
  free (odds.table.list.items);
  engine_free (&engine);
}

struct gain
gain_of_guess (struct solved const *solved, cell_id guess)
{
  struct view const *view = solved->view;
  struct gain gain = { .kind = GAIN_NONE, .safest = guess };
  if (solved->solution != SOLUTION_EXACT)
    return gain;
  double least = solver_chance (solved->solver, guess).risk;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell])
        && solver_chance (solved->solver, cell).risk < least - RISK_TOLERANCE)
      {
        gain.safest = cell;
        least = solver_chance (solved->solver, cell).risk;
      }
  if (gain.safest == guess)
    return gain;

  gain.kind = guesser_report (solver_guesser (solved->solver)).win_chance > 0
                  ? GAIN_ENDGAME
                  : GAIN_JUDGED;
  if (grid_area (&view->grid) <= MOST_CELLS)
    compare (&gain, solved, guess);
  return gain;
}

void
tip_find (struct tip *tip, struct solved const *solved, cell_id near,
          enum effort effort)
{
  proof_of_tip (&tip->proof, solved, near);
  tip->guess = tip->proof.kind == PROOF_NONE && solved->view->mines != NO_TOTAL
                   ? solver_guess (solved->solver, effort)
                   : NO_CELL;
  if (tip->guess != NO_CELL)
    tip->gain = gain_of_guess (solved, tip->guess);
}
