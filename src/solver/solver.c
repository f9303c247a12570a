/* The solver's entry points.  */

#include <config.h>

#include "solver/solver.h"

#include <stdlib.h>

#include "solver/deduce.h"
#include "solver/estimate.h"
#include "solver/guess/guess.h"

/* Judging one guess counts its component again for each number that the cell
   may show.  Past this many steps a time, the budget for looking ahead runs
   out before two or three guesses have been compared.  */
enum
{
  HARD_COMPONENT_STEPS = 1500000
};

struct solver
{
  struct engine engine;
  struct odds odds;
  struct guesser *guesser;
  enum solution solution;
  cell_id broken_clue;
  VECTOR (double) risks; /* By cell.  */
};

struct solver *
solver_new (void)
{
  struct solver *solver = xzalloc (sizeof *solver);
  engine_init (&solver->engine);
  solver->guesser = guesser_new ();
  return solver;
}

void
solver_free (struct solver *solver)
{
  engine_free (&solver->engine);
  guesser_free (solver->guesser);
  free (solver->odds.table.list.items);
  free (solver->risks.items);
  free (solver);
}

static void
record (struct solver *solver, cell_id cell, enum certainty certainty,
        double risk)
{
  solver->risks.items[cell] = risk;
  if (certainty != CERTAINTY_OPEN)
    knowledge_settle (&solver->engine.known, cell,
                      certainty == CERTAINTY_SAFE ? STATE_SAFE : STATE_MINE);
}

static void
record_table (struct solver *solver)
{
  for (idx_t i = 0; i < solver->odds.table.list.length; i++)
    {
      struct group_odds const *entry = &solver->odds.table.list.items[i];
      for (neighbor_set cells = entry->group.members; cells;)
        record (solver,
                neighbors_pop_cell (&cells, &solver->engine.known.grid,
                                    entry->group.anchor),
                entry->certainty, entry->risk);
    }
}

static void
record_outside (struct solver *solver)
{
  struct knowledge const *known = &solver->engine.known;
  int32_t const extent = grid_extent (&known->grid);
  for (cell_id cell = 0; cell < extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN && !known->facts[cell].clues)
      record (solver, cell, solver->odds.outside_certainty,
              solver->odds.outside_risk);
}

/* Estimate every risk, then do better for the components that were counted. */
static void
record_estimate (struct solver *solver)
{
  struct knowledge const *known = &solver->engine.known;
  estimate_risks (known, solver->risks.items);
  odds_without_total (&solver->engine,
                      (known->mines_left + 0.5)
                          / (known->unknown - known->mines_left + 0.5),
                      &solver->odds.table);
  record_table (solver);
  estimate_meet_total (known, solver->risks.items);
}

static bool
has_hard_component (struct frontier const *frontier)
{
  for (idx_t i = 0; i < frontier->parts.length; i++)
    if (frontier_part (frontier, i)->steps > HARD_COMPONENT_STEPS)
      return true;
  return false;
}

static enum solution
solve_without_total (struct solver *solver)
{
  struct engine *engine = &solver->engine;
  enum tally_result const result
      = frontier_split (&engine->frontier, &engine->known);
  if (result == TALLY_IMPOSSIBLE)
    return SOLUTION_IMPOSSIBLE;
  memset (solver->risks.items, 0,
          grid_extent (&engine->known.grid) * sizeof *solver->risks.items);
  odds_without_total (engine, 1, &solver->odds.table);
  record_table (solver);
  return result == TALLY_DONE ? SOLUTION_EXACT : SOLUTION_ESTIMATE;
}

static enum solution
solve_with_total (struct solver *solver)
{
  enum tally_result const result
      = odds_compute (&solver->engine, &solver->odds);
  if (result == TALLY_IMPOSSIBLE)
    return SOLUTION_IMPOSSIBLE;
  if (result == TALLY_GAVE_UP)
    {
      record_estimate (solver);
      return SOLUTION_ESTIMATE;
    }
  solver->engine.is_hard = has_hard_component (&solver->engine.frontier);
  record_table (solver);
  record_outside (solver);
  return SOLUTION_EXACT;
}

static enum solution
solve (struct solver *solver, struct view const *view)
{
  struct knowledge *known = &solver->engine.known;
  VECTOR_RESERVE (solver->risks, grid_extent (&view->grid));
  engine_load (&solver->engine, view);

  solver->broken_clue = deduce_all (known);
  if (solver->broken_clue != NO_CELL)
    return SOLUTION_IMPOSSIBLE;

  return view->mines == NO_TOTAL ? solve_without_total (solver)
                                 : solve_with_total (solver);
}

enum solution
solver_solve (struct solver *solver, struct view const *view)
{
  solver->solution
      = solver_takes (&view->grid) ? solve (solver, view) : SOLUTION_TOO_LARGE;
  return solver->solution;
}

enum solution
solver_solve_alike (struct solver *solver, struct knowledge const *known)
{
  struct frontier *frontier = &solver->engine.frontier;
  knowledge_copy (&solver->engine.known, known);
  if (frontier->seen.length > COMPONENT_BUCKETS)
    frontier_forget (frontier, &known->grid);
  frontier->steps = 0;
  return solver->solution = solve_with_total (solver);
}

int64_t
solver_steps (struct solver const *solver)
{
  return solver->engine.frontier.steps;
}

struct engine *
solver_engine (struct solver *solver)
{
  return &solver->engine;
}

struct guesser *
solver_guesser (struct solver *solver)
{
  return solver->guesser;
}

cell_id
solver_broken_clue (struct solver const *solver)
{
  return solver->broken_clue;
}

struct chance
solver_chance (struct solver const *solver, cell_id cell)
{
  enum state const state = solver->engine.known.facts[cell].state;
  if (state == STATE_UNKNOWN)
    return (struct chance){ false, false, solver->risks.items[cell] };
  return (struct chance){ state != STATE_MINE, state == STATE_MINE,
                          state == STATE_MINE };
}

bool
solver_has_safe_cell (struct solver const *solver)
{
  return knowledge_next_safe (&solver->engine.known, &(idx_t){ 0 }) != NO_CELL;
}

void
solver_teach (struct solver const *solver, struct knowledge *known)
{
  int32_t const extent = grid_extent (&known->grid);
  for (cell_id cell = 0; cell < extent; cell++)
    if (known->facts[cell].state == STATE_UNKNOWN)
      {
        struct chance const chance = solver_chance (solver, cell);
        if (chance.safe || chance.mine)
          knowledge_settle (known, cell,
                            chance.safe ? STATE_SAFE : STATE_MINE);
      }
}

static cell_id
safest_cell (struct solver const *solver)
{
  struct knowledge const *known = &solver->engine.known;
  double const *risks = solver->risks.items;
  cell_id best = NO_CELL;
  for (cell_id cell = 0; cell < grid_extent (&known->grid); cell++)
    if (known->facts[cell].state == STATE_UNKNOWN
        && (best == NO_CELL || risks[cell] < risks[best]))
      best = cell;
  return best;
}

cell_id
solver_guess (struct solver *solver, enum effort effort)
{
  cell_id cell = NO_CELL;
  if (solver->solution == SOLUTION_EXACT && solver->engine.known.unknown > 0)
    {
      /* The budget and the cost of each step depend on what is remembered,
         so leave no trace for a later guess.  */
      struct frontier_mark const mark
          = frontier_mark (&solver->engine.frontier);
      cell = guess_choose (solver->guesser, &solver->engine,
                           solver->risks.items, effort);
      frontier_rewind (&solver->engine.frontier, mark);
    }
  return cell != NO_CELL ? cell : safest_cell (solver);
}
