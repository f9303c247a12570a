/* The odds of a game as it goes on.

   An engine is kept from move to move, with the counts of its components.  It
   knows only what the simple rules give, never what was proved from its
   counts.  So its components are just those that a new solver would find, and
   whether the odds are exact depends on the position alone, as fair play and
   resuming need.  */

#include <config.h>

#include "solver/tracker.h"

#include <math.h>
#include <stdlib.h>

#include "minmax.h"
#include "solver/deduce.h"
#include "solver/odds.h"

enum
{
  /* Tallies that took this many edges' worth of steps, or one for each cell of
     a huge board, are within every budget in whatever order they are made.  */
  ROOMY_EDGES = 1000000,
  /* The old tallies are dropped once all have taken this many times the steps
     of the last count from nothing, and a few more.  */
  GROWTH = 4,
  FEW_STEPS = 200000,
  /* Loading a view is faster than learning one of its cells in this many.  */
  BULK = 4,
  /* What the solver takes for each cell, at most, besides its counting.  */
  SOLVER_CELL_STEPS = 250
};

struct tracker
{
  struct view const *view;
  struct knowledge *proved;
  idx_t first_safe;   /* No covered safe cell is earlier on PROVED's trail.  */
  bool knows_outside; /* PROVED has settled the cells that touch no clue.  */

  bool loaded;           /* ENGINE knows VIEW,  */
  VECTOR (cell_id) news; /* but for these cells.  */
  struct engine engine;
  struct odds odds;
  /* The steps that the first AUDITED tallies took, and what that came to after
     the last count from nothing.  */
  idx_t audited;
  int64_t spent, base;

  int64_t budget; /* The steps that are left.  */

  bool exact;
  bool rough; /* The last odds are from PROVED alone.  */
  double least;
  struct solver *solver; /* Null unless it gave the last odds.  */
};

static void
begin_engine (struct tracker *tracker)
{
  engine_init (&tracker->engine);
  tracker->odds = (struct odds){ 0 };
  tracker->loaded = false;
}

static void
end_engine (struct tracker *tracker)
{
  engine_free (&tracker->engine);
  free (tracker->odds.table.list.items);
}

static void
end_solver (struct tracker *tracker)
{
  if (tracker->solver)
    solver_free (tracker->solver);
  tracker->solver = NULL;
}

struct tracker *
tracker_new (struct view const *view, struct knowledge *proved)
{
  struct tracker *tracker = xzalloc (sizeof *tracker);
  tracker->view = view;
  tracker->proved = proved;
  tracker->budget = INT64_MAX;
  tracker->exact = true;
  begin_engine (tracker);
  return tracker;
}

void
tracker_free (struct tracker *tracker)
{
  end_engine (tracker);
  end_solver (tracker);
  free (tracker->news.items);
  free (tracker);
}

void
tracker_set_budget (struct tracker *tracker, int64_t steps)
{
  tracker->budget = steps;
}

void
tracker_note (struct tracker *tracker, cell_id cell)
{
  tracker->loaded
      = tracker->loaded
        && tracker->news.length < grid_extent (&tracker->view->grid) / BULK;
  if (tracker->loaded)
    VECTOR_PUSH (tracker->news, cell);
}

void
tracker_forget (struct tracker *tracker)
{
  tracker->loaded = tracker->knows_outside = false;
  tracker->first_safe = 0;
}

static void
drop_tallies (struct tracker *tracker)
{
  frontier_rewind (&tracker->engine.frontier, (struct frontier_mark){ 0 });
  tracker->audited = 0;
  tracker->spent = 0;
}

/* Bring the engine's knowledge up to the view.  Return false if that is
   impossible.  */
static bool
catch_up (struct tracker *tracker)
{
  struct view const *view = tracker->view;
  struct knowledge *known = &tracker->engine.known;
  if (!tracker->loaded)
    {
      engine_load (&tracker->engine, view);
      drop_tallies (tracker);
      tracker->news.length = 0;
      tracker->loaded = true;
    }

  for (idx_t i = 0; i < tracker->news.length; i++)
    {
      cell_id const cell = tracker->news.items[i];
      if (known->facts[cell].state == STATE_UNKNOWN)
        knowledge_settle (known, cell,
                          view->faces[cell] == FACE_MINE ? STATE_MINE
                                                         : STATE_SAFE);
    }
  for (idx_t i = 0; i < tracker->news.length; i++)
    {
      cell_id const cell = tracker->news.items[i];
      if (face_is_open (view->faces[cell]))
        knowledge_add_clue (known, cell, view->faces[cell]);
    }
  tracker->news.length = 0;
  return deduce_all (known) == NO_CELL;
}

/* Whether PROVED knows of a covered cell that is safe.  */
static bool
find_safe_cell (struct tracker *tracker)
{
  return knowledge_next_safe (tracker->proved, &tracker->first_safe)
         != NO_CELL;
}

/* Have PROVED settle the cells of the frontier that the odds prove.  */
static void
teach_frontier (struct tracker *tracker)
{
  struct knowledge *proved = tracker->proved;
  for (idx_t i = 0; i < tracker->odds.table.list.length; i++)
    {
      struct group_odds const *odds = &tracker->odds.table.list.items[i];
      for (neighbor_set cells = odds->group.members;
           cells && odds->certainty != CERTAINTY_OPEN;)
        {
          cell_id const cell
              = neighbors_pop_cell (&cells, &proved->grid, odds->group.anchor);
          if (proved->facts[cell].state == STATE_UNKNOWN)
            knowledge_settle (proved, cell,
                              odds->certainty == CERTAINTY_SAFE ? STATE_SAFE
                                                                : STATE_MINE);
        }
    }
}

/* If the cells that touch no clue are certain, have PROVED settle them.  No
   cell ever joins them, so once is enough.  */
static void
teach_outside (struct tracker *tracker)
{
  struct knowledge const *known = &tracker->engine.known;
  enum certainty const certainty = tracker->odds.outside_certainty;
  if (tracker->knows_outside || tracker->odds.outside == 0
      || certainty == CERTAINTY_OPEN)
    return;
  tracker->knows_outside = true;
  for (cell_id cell = 0; cell < grid_extent (&known->grid); cell++)
    if (tracker->proved->facts[cell].state == STATE_UNKNOWN
        && !known->facts[cell].clues)
      knowledge_settle (tracker->proved, cell,
                        certainty == CERTAINTY_SAFE ? STATE_SAFE : STATE_MINE);
}

static double
least_of (struct odds const *odds)
{
  double least = odds->outside > 0 && odds->outside_certainty != CERTAINTY_MINE
                     ? odds->outside_risk
                     : 1;
  for (idx_t i = 0; i < odds->table.list.length; i++)
    least = MIN (least, odds->table.list.items[i].risk);
  return least;
}

/* Get exact odds from the engine, or return false.  */
static bool
count_odds (struct tracker *tracker)
{
  struct engine *engine = &tracker->engine;
  engine->frontier.steps = 0;
  enum tally_result const result = odds_compute (engine, &tracker->odds);
  tracker->budget -= engine->frontier.steps;
  if (result != TALLY_DONE)
    return false;
  teach_frontier (tracker);
  teach_outside (tracker);
  tracker->least = find_safe_cell (tracker) ? 0 : least_of (&tracker->odds);
  return true;
}

/* Likewise, but succeed just where counting from nothing would.  */
static bool
count_within_budget (struct tracker *tracker)
{
  struct frontier const *frontier = &tracker->engine.frontier;
  int64_t const roomy
      = (int64_t) EDGE_STEPS
        * MAX (ROOMY_EDGES, grid_extent (&tracker->view->grid));
  if (tracker->spent > MIN (roomy / 2, GROWTH * tracker->base + FEW_STEPS))
    drop_tallies (tracker);
  for (;;)
    {
      bool const from_nothing = tracker->audited == 0;
      if (!count_odds (tracker))
        return false;
      while (tracker->audited < frontier->seen.length)
        tracker->spent += frontier->seen.items[tracker->audited++].steps;
      if (from_nothing)
        tracker->base = tracker->spent;
      if (from_nothing || tracker->spent <= roomy)
        return true;
      drop_tallies (tracker);
    }
}

static void
ask_solver (struct tracker *tracker)
{
  struct view const *view = tracker->view;
  /* The budget of bytes is for one engine at a time.  */
  if (!tracker->solver)
    {
      end_engine (tracker);
      begin_engine (tracker);
      tracker->solver = solver_new ();
    }
  tracker->exact = solver_solve (tracker->solver, view) == SOLUTION_EXACT;
  tracker->budget -= solver_steps (tracker->solver)
                     + (int64_t) SOLVER_CELL_STEPS * grid_extent (&view->grid);
  tracker->least = 1;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      tracker->least
          = fmin (tracker->least, solver_chance (tracker->solver, cell).risk);
  solver_teach (tracker->solver, tracker->proved);
}

/* The share of mines among the unknown cells of KNOWN.  */
static double
density (struct knowledge const *known)
{
  return (double) known->mines_left / MAX (1, known->unknown);
}

/* The mean of the risks that the clues of the unknown CELL give it, each by
   itself.  This takes no counting.  */
static double
rough_risk (struct knowledge const *known, cell_id cell)
{
  neighbor_set clues = known->facts[cell].clues;
  int const count = neighbors_size (clues);
  double sum = 0;
  while (clues)
    {
      struct fact const *clue
          = &known->facts[neighbors_pop_cell (&clues, &known->grid, cell)];
      sum += (double) clue->need / clue->room;
    }
  return count > 0 ? sum / count : density (known);
}

bool
tracker_solve (struct tracker *tracker)
{
  /* The engine teaches only what lies beyond the simple rules.  */
  deduce_all (tracker->proved);

  tracker->rough = tracker->budget < 0;
  if (tracker->rough)
    {
      end_solver (tracker);
      tracker->least
          = find_safe_cell (tracker) ? 0 : density (tracker->proved);
      return false;
    }

  /* After an estimate another is likely, and giving up is slow.  */
  if (tracker->exact)
    {
      end_solver (tracker);
      if (catch_up (tracker) && count_within_budget (tracker))
        return true;
    }
  ask_solver (tracker);
  return tracker->exact;
}

bool
tracker_is_rough (struct tracker const *tracker)
{
  return tracker->rough;
}

/* The risk of CELL of GRID, which is in one of TABLE's groups.  */
static double
frontier_risk (struct odds_table const *table, struct grid const *grid,
               cell_id cell)
{
  for (struct group_odds const *odds = table->list.items;; odds++)
    for (neighbor_set cells = odds->group.members; cells;)
      if (neighbors_pop_cell (&cells, grid, odds->group.anchor) == cell)
        return odds->risk;
}

struct chance
tracker_chance (struct tracker *tracker, cell_id cell)
{
  if (tracker->solver)
    return solver_chance (tracker->solver, cell);
  struct knowledge const *known = &tracker->engine.known;
  enum state const state = tracker->proved->facts[cell].state;
  if (state != STATE_UNKNOWN)
    return (struct chance){ state == STATE_SAFE, state == STATE_MINE,
                            state == STATE_MINE };

  double risk = tracker->odds.outside_risk;
  if (tracker->rough)
    risk = rough_risk (tracker->proved, cell);
  else if (known->facts[cell].clues)
    risk = frontier_risk (&tracker->odds.table, &known->grid, cell);
  return (struct chance){ false, false, risk };
}

bool
tracker_is_safe (struct tracker const *tracker, cell_id cell)
{
  return tracker->solver ? solver_chance (tracker->solver, cell).safe
                         : tracker->proved->facts[cell].state == STATE_SAFE;
}

bool
tracker_has_safe_cell (struct tracker const *tracker)
{
  return tracker->solver ? solver_has_safe_cell (tracker->solver)
                         : tracker->first_safe < tracker->proved->trail.length;
}

double
tracker_least (struct tracker const *tracker)
{
  return tracker->least;
}

/* The chance that none of the COUNT CELLS is a mine in ENGINE's position, as a
   ratio of two counts of layouts; or -1 if that is past the budget.  This
   settles the cells as safe.  */
static double
count_safety (struct engine *engine, cell_id const *cells, int count)
{
  struct odds before = { 0 };
  struct odds after = { 0 };
  if (odds_count (engine, &before) != TALLY_DONE)
    return -1;
  for (int i = 0; i < count; i++)
    if (engine->known.facts[cells[i]].state == STATE_MINE)
      return 0;
    else if (engine->known.facts[cells[i]].state == STATE_UNKNOWN)
      knowledge_settle (&engine->known, cells[i], STATE_SAFE);

  enum tally_result const result = odds_count (engine, &after);
  if (result != TALLY_DONE)
    return result == TALLY_IMPOSSIBLE ? 0 : -1;
  return fmin (1, exp (after.log_layouts - before.log_layouts));
}

double
tracker_safety (struct tracker *tracker, cell_id const *cells, int count)
{
  double safety = -1;
  if (tracker->rough)
    return safety;

  if (!tracker->solver)
    {
      struct engine *engine = &tracker->engine;
      idx_t const learned = engine->known.trail.length;
      struct frontier_mark const counted = frontier_mark (&engine->frontier);
      safety = count_safety (engine, cells, count);
      tracker->budget -= engine->frontier.steps - counted.steps;
      knowledge_undo (&engine->known, learned);
      frontier_rewind (&engine->frontier, counted);
    }

  /* An engine that keeps no old tallies has more room.  */
  if (safety < 0)
    {
      struct engine fresh;
      engine_init (&fresh);
      engine_load (&fresh, tracker->view);
      safety = count_safety (&fresh, cells, count);
      tracker->budget -= fresh.frontier.steps;
      engine_free (&fresh);
    }
  return safety;
}
