/* Choosing a guess to advise, and the reason for it.  */

#include <config.h>

#include "player/advice.h"

#include <math.h>
#include <stdlib.h>

#include "player/player.h"
#include "solver/guess/guess.h"

/* Two estimates differ if they are so many standard errors apart.  Chance does
   that once in eighty times.  */
#define CLEAR_ERRORS 2.5

/* A smaller lead in progress might not show in whole percents.  */
#define LEAST_LEAD 0.01

static struct choice
choice_at (struct solved const *solved, cell_id cell)
{
  return (struct choice){ .guess = guess_at (solved->solver, cell) };
}

/* WINS as it is told.  */
static long
percent_of (struct winning wins)
{
  return lrint (100 * wins.chance);
}

/* The first uncertain cell of SOLVED after CELL, or NO_CELL.  */
static cell_id
next_uncertain (struct solved const *solved, cell_id cell)
{
  struct knowledge const *known = &solver_engine (solved->solver)->known;
  while (++cell < grid_extent (&known->grid))
    if (known->facts[cell].state == STATE_UNKNOWN)
      return cell;
  return NO_CELL;
}

static bool
gives_chances (struct solved const *solved, enum effort effort,
               enum scope scope)
{
  return effort == EFFORT_BEST && scope != SCOPE_NO_CHANCES
         && view_has_open_cell (solved->view);
}

/* Make the solver's guess the best of ADVICE.  Return its new outlook if it is
   to have CHANCES, or else null.  */
static struct outlook *
choose_best (struct advice *advice, struct solved const *solved,
             enum effort effort, bool chances)
{
  cell_id const cell = solver_guess (solved->solver, effort);
  if (cell == NO_CELL)
    return NULL;
  advice->best = choice_at (solved, cell);
  if (!chances || solved->solution != SOLUTION_EXACT)
    return NULL;
  advice->steps = guesser_report (solver_guesser (solved->solver)).steps
                  / SOLVER_STEPS_A_STEP;
  struct outlook *outlook
      = outlook_new (solved->view, solved->solver, cell, ESTIMATE_LAYOUTS);
  if (!outlook_is_exact (outlook))
    return outlook;

  /* The solver's own search has a smaller budget, so it may have missed.  */
  advice->best.wins = winning_chance (outlook, &advice->best.guess);
  advice->reason = REASON_LUCK;
  for (cell_id other = NO_CELL; (other = next_uncertain (solved, other));)
    {
      struct choice choice = choice_at (solved, other);
      choice.wins = winning_chance (outlook, &choice.guess);
      double const lead = choice.wins.chance - advice->best.wins.chance;
      if (fabs (lead) > RISK_TOLERANCE)
        advice->reason = REASON_NONE;
      if (lead > RISK_TOLERANCE)
        advice->best = choice;
    }
  return outlook;
}

/* Give ADVICE the cell that a person would consider instead of its best.  Of
   the safest, that is the nearest.  If the best is one of them, only an EXACT
   outlook, which may be null, can show that another is worse.  */
static void
choose_rival (struct advice *advice, struct solved const *solved,
              struct outlook *exact)
{
  struct grid const *grid = &solved->view->grid;
  struct choice const *best = &advice->best;
  cell_id const own = best->guess.cells[0];
  double least = best->guess.risk;
  int32_t nearest = INT32_MAX;
  for (cell_id cell = NO_CELL; (cell = next_uncertain (solved, cell));)
    {
      struct choice const choice = choice_at (solved, cell);
      double const risk = choice.guess.risk;
      int32_t const distance
          = abs (grid_row (grid, cell) - grid_row (grid, own))
            + abs (grid_column (grid, cell) - grid_column (grid, own));
      if (risk > least + RISK_TOLERANCE
          || (risk > least - RISK_TOLERANCE && distance >= nearest))
        continue;
      if (risk < best->guess.risk - RISK_TOLERANCE
          || (exact
              && percent_of (winning_chance (exact, &choice.guess))
                     < percent_of (best->wins)))
        {
          advice->rival = choice;
          least = risk;
          nearest = distance;
        }
    }
}

/* Give the choices of ADVICE their chances by OUTLOOK.  */
static void
compare (struct advice *advice, struct outlook *outlook)
{
  struct winning *best = &advice->best.wins;
  struct winning *rival = &advice->rival.wins;
  *best = winning_chance (outlook, &advice->best.guess);
  if (advice->rival.guess.count > 0)
    *rival = winning_chance (outlook, &advice->rival.guess);
  double const gap = fabs (best->chance - rival->chance);
  advice->about_equal
      = rival->basis == BASIS_ESTIMATE
            ? gap <= fmax (LEAST_LEAD, CLEAR_ERRORS * rival->error)
            : rival->basis == BASIS_EXACT && gap > RISK_TOLERANCE
                  && percent_of (*best) == percent_of (*rival);
}

/* Give ADVICE the first reason that is true, unless it has one.  */
static void
find_reason (struct advice *advice, struct solved const *solved)
{
  struct engine *engine = solver_engine (solved->solver);
  struct choice *best = &advice->best;
  struct choice *rival = &advice->rival;
  engine->deadline = strategy_for (EFFORT_BEST)->lookahead_steps;
  bool const toss = toss_find_sides (engine, best->guess.cells[0],
                                     best->guess.risk, &advice->sides);
  if (advice->reason == REASON_NONE && toss)
    advice->reason = REASON_TOSS;
  else if (rival->wins.chance > best->wins.chance + RISK_TOLERANCE
           && !advice->about_equal)
    advice->reason = REASON_DOUBT;
  if (advice->reason != REASON_NONE || rival->guess.count == 0
      || !lookahead_prospect (engine, rival->guess.cells[0], rival->guess.risk,
                              &rival->prospect))
    return;
  if (rival->prospect.dead)
    advice->reason = REASON_DEAD;
  else if (lookahead_prospect (engine, best->guess.cells[0], best->guess.risk,
                               &best->prospect)
           && best->prospect.progress > rival->prospect.progress + LEAST_LEAD)
    advice->reason = REASON_PROGRESS;
}

/* Give the best guess of ADVICE a rival and a reason.  Free OUTLOOK, which may
   be null.  */
static void
justify (struct advice *advice, struct solved const *solved,
         struct outlook *outlook)
{
  choose_rival (advice, solved,
                outlook && outlook_is_exact (outlook) ? outlook : NULL);
  if (outlook)
    {
      compare (advice, outlook);
      outlook_free (outlook);
    }
  find_reason (advice, solved);
}

void
advice_choose (struct advice *advice, struct solved const *solved,
               enum effort effort, enum scope scope)
{
  *advice = (struct advice){ 0 };
  struct outlook *outlook = choose_best (
      advice, solved, effort, gives_chances (solved, effort, scope));
  if (advice->best.guess.count > 0 && solved->solution == SOLUTION_EXACT)
    justify (advice, solved, outlook);
}

void
advice_justify (struct advice *advice, struct solved const *solved,
                cell_id best)
{
  struct outlook *outlook
      = outlook_new (solved->view, solved->solver, best, ESTIMATE_LAYOUTS);
  *advice = (struct advice){ .best = choice_at (solved, best) };
  advice->best.wins = winning_chance (outlook, &advice->best.guess);
  justify (advice, solved, outlook);
}

static void
prefer_rival (struct advice *advice)
{
  advice->best = advice->rival;
  advice->rival = (struct choice){ 0 };
  advice->about_equal = false;
}

/* Find the cost of the rival of ADVICE, which may be a TOSS, by OUTLOOK.  */
static void
find_cost (struct advice *advice, struct outlook *outlook, bool toss,
           enum scope scope)
{
  struct choice const *best = &advice->best;
  struct choice const *rival = &advice->rival;
  bool const single = rival->guess.count == 1;
  /* Waiting cannot help a 50/50, so estimates would add nothing but noise.  */
  bool const as_good = is_same_guess (&rival->guess, &best->guess)
                       || (toss && !outlook_is_exact (outlook));
  if (!as_good || scope != SCOPE_COST)
    compare (advice, outlook);
  double const cost = best->wins.chance - rival->wins.chance;
  advice->has_cost = as_good || rival->wins.basis != BASIS_NONE;
  if (as_good
      || (single && advice->has_cost && !advice->about_equal
          && cost < RISK_TOLERANCE))
    prefer_rival (advice);
  else if (advice->has_cost)
    advice->cost = fmax (0, cost);
}

void
advice_weigh (struct advice *advice, struct solved const *solved,
              struct guess const *asked, enum effort effort, enum scope scope)
{
  *advice = (struct advice){ .rival.guess = *asked };
  bool const exact = solved->solution == SOLUTION_EXACT;
  bool const toss = exact && asked->count == 1
                    && toss_is_endless (&solver_engine (solved->solver)->known,
                                        asked->cells[0]);
  struct outlook *outlook = !solver_has_safe_cell (solved->solver)
                                    && gives_chances (solved, effort, scope)
                                ? choose_best (advice, solved, effort, true)
                                : NULL;
  if (outlook)
    {
      find_cost (advice, outlook, toss, scope);
      advice->steps += outlook_steps (outlook);
      outlook_free (outlook);
    }
  else if (toss || is_same_guess (asked, &advice->best.guess))
    {
      prefer_rival (advice);
      advice->has_cost = toss;
    }
  /* The reasons are about single cells.  */
  if (asked->count > 1)
    advice->reason = REASON_NONE;
  else if (exact && advice->best.guess.count > 0 && scope != SCOPE_COST)
    find_reason (advice, solved);
}

void
tip_find (struct tip *tip, struct solved const *solved, cell_id near,
          enum effort effort, enum scope scope)
{
  proof_of_tip (&tip->proof, solved, near);
  tip->advice = (struct advice){ 0 };
  if (tip->proof.kind == PROOF_NONE)
    advice_choose (&tip->advice, solved, effort, scope);
}

void
tip_about (struct tip *tip, struct solved const *solved, cell_id cell,
           enum effort effort, enum scope scope)
{
  struct guess const asked = guess_at (solved->solver, cell);
  proof_of_cell (&tip->proof, solved, cell);
  tip->advice = (struct advice){ 0 };
  if (tip->proof.kind == PROOF_NONE)
    advice_weigh (&tip->advice, solved, &asked, effort, scope);
}
