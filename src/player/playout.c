/* Valuing guesses by playing them out.

   Three things make the differences between guesses stand out from the noise.
   All are played on the same layouts.  Luck is taken out of a game's score:
   a guess that is survived costs its risk and one that fails is refunded,
   which adds up to nothing on average.  And a game stops as soon as its score
   is known, from a perfect endgame or from a game that went the same way.  */

#include <config.h>

#include "player/playout.h"

#include "../../bench/sample.h"
#include "solver/deduce.h"
#include "solver/guess/guess.h"
#include "solver/solver.h"

enum
{
  MAX_STOPS = 64,
  MAX_LINE = 16,
  DECISIONS = 1 << 12,
  /* The layouts over which counted components are remembered.  */
  FORGET_EVERY = 32
};

/* The guesses of one game so far.  */
struct line
{
  int length;
  cell_id cells[MAX_LINE];
};

/* Where logic ran out, on the present layout.  Logic gives the same in any
   order, so a game is bound for a stop if each has the other's guesses.  */
struct stop
{
  struct line line;
  double score; /* From there on.  */
};

/* What the strategy does in the position with KEY.  */
struct decision
{
  uint64_t key;
  struct candidate guess;
  double win_chance;
};

struct playout
{
  struct engine engine;
  struct odds odds;
  struct solver *solver;
  struct layout layout;
  struct view view;
  uint64_t key; /* Of VIEW.  */
  idx_t opened; /* The safe cells on the trail are open up to here.  */
  int stop_count;
  struct stop stops[MAX_STOPS];
  uint64_t *open_at; /* By cell: a bit for each stop at which it is open.  */
  struct decision decisions[DECISIONS];
};

struct playout *
playout_new (struct grid const *grid, struct strategy const *strategy)
{
  struct playout *playout = xzalloc (sizeof *playout);
  engine_init (&playout->engine);
  playout->solver = solver_new ();
  guesser_follow (solver_guesser (playout->solver), strategy);
  playout->layout = layout_make (grid);
  playout->view = view_make (grid, 0);
  playout->open_at = xicalloc (grid_extent (grid), sizeof *playout->open_at);
  return playout;
}

void
playout_free (struct playout *playout)
{
  engine_free (&playout->engine);
  free (playout->odds.table.list.items);
  solver_free (playout->solver);
  layout_free (&playout->layout);
  view_free (&playout->view);
  free (playout->open_at);
  free (playout);
}

static uint64_t
face_key (cell_id cell, int number)
{
  return rng_mix ((uint64_t) cell * FACE_BORDER + number);
}

static void
open_safe_cells (struct playout *playout)
{
  struct knowledge *known = &playout->engine.known;
  for (; playout->opened < known->trail.length; playout->opened++)
    {
      cell_id const cell = knowledge_safe_at (known, playout->opened);
      if (cell == NO_CELL)
        continue;
      int const number = layout_number (&playout->layout, cell);
      knowledge_add_clue (known, cell, number);
      playout->view.faces[cell] = (uint8_t) number;
      playout->key += face_key (cell, number);
    }
  deduce_singles (known);
}

/* Settle the cells that exact odds prove safe, and return whether any are.  */
static bool
settle_by_odds (struct engine *engine, struct odds *odds)
{
  struct knowledge *known = &engine->known;
  bool found = false;
  if (odds_compute (engine, odds) != TALLY_DONE)
    return false;
  for (idx_t i = 0; i < odds->table.list.length; i++)
    {
      struct group_odds const *entry = &odds->table.list.items[i];
      if (entry->certainty != CERTAINTY_OPEN)
        knowledge_settle_set (known, entry->group.anchor, entry->group.members,
                              entry->certainty == CERTAINTY_SAFE ? STATE_SAFE
                                                                 : STATE_MINE);
      found |= entry->certainty == CERTAINTY_SAFE;
    }
  if (odds->outside > 0 && odds->outside_certainty == CERTAINTY_SAFE)
    for (cell_id cell = 0; cell < grid_extent (&known->grid); cell++)
      if (known->facts[cell].state == STATE_UNKNOWN
          && !known->facts[cell].clues)
        {
          knowledge_settle (known, cell, STATE_SAFE);
          found = true;
        }
  return found;
}

/* Return the first of STOPS whose guesses are all open, or null.  */
static struct stop const *
find_stop (struct playout const *playout, uint64_t stops)
{
  for (; stops; stops &= stops - 1)
    {
      struct stop const *stop = &playout->stops[lowest_bit (stops)];
      int i = 0;
      while (i < stop->line.length
             && face_is_open (playout->view.faces[stop->line.cells[i]]))
        i++;
      if (i == stop->line.length)
        return stop;
    }
  return NULL;
}

/* Note that LINE has come to a stop, and return that, or null if full.  */
static struct stop *
add_stop (struct playout *playout, struct line const *line)
{
  if (playout->stop_count == MAX_STOPS || line->length == MAX_LINE)
    return NULL;
  for (cell_id cell = 0; cell < grid_extent (&playout->view.grid); cell++)
    if (face_is_open (playout->view.faces[cell]))
      playout->open_at[cell] |= UINT64_C (1) << playout->stop_count;
  playout->stops[playout->stop_count].line = *line;
  return &playout->stops[playout->stop_count++];
}

static struct decision
decide (struct playout *playout)
{
  struct decision *decision = &playout->decisions[playout->key % DECISIONS];
  if (decision->key != playout->key)
    {
      struct solver *solver = playout->solver;
      bool const exact
          = solver_solve (solver, &playout->view) == SOLUTION_EXACT;
      cell_id const cell = solver_guess (solver, EFFORT_BEST);
      *decision = (struct decision){
        playout->key,
        { cell, 1 - solver_chance (solver, cell).risk },
        exact ? guesser_report (solver_guesser (solver)).win_chance : 0
      };
    }
  return *decision;
}

/* A rough chance of winning once the next guess is survived.  Any value would
   be fair; the closer it is, the more luck it takes out.  */
static double
stake (struct knowledge const *known)
{
  return 0.8 - 0.34 * known->unknown / grid_area (&known->grid);
}

static double score_guess (struct playout *playout, struct candidate guess,
                           struct line line, uint64_t stops);

/* Play on from the last guess of LINE, which was safe, and return the score.
   STOPS are those at which all of LINE is open.  */
static double
score_logic (struct playout *playout, struct line const *line, uint64_t stops)
{
  struct knowledge *known = &playout->engine.known;
  do
    {
      open_safe_cells (playout);
      struct stop const *stop = find_stop (playout, stops);
      if (stop)
        return stop->score;
      if (known->mines_left == 0 || known->mines_left == known->unknown)
        return 1;
    }
  while (playout->opened < known->trail.length || deduce_pair (known)
         || settle_by_odds (&playout->engine, &playout->odds));

  struct stop *stop = add_stop (playout, line);
  struct decision const decision = decide (playout);
  double const score
      = decision.guess.cell == NO_CELL ? 1
        : decision.win_chance > 0
            ? decision.win_chance
            : score_guess (playout, decision.guess, *line, stops);
  if (stop)
    stop->score = score;
  return score;
}

static double
score_guess (struct playout *playout, struct candidate guess, struct line line,
             uint64_t stops)
{
  struct knowledge *known = &playout->engine.known;
  double const worth = stake (known);
  if (layout_has_mine (&playout->layout, guess.cell))
    return guess.safety * worth;
  if (line.length < MAX_LINE)
    line.cells[line.length++] = guess.cell;
  knowledge_settle (known, guess.cell, STATE_SAFE);
  return score_logic (playout, &line, stops & playout->open_at[guess.cell])
         - (1 - guess.safety) * worth;
}

static void
show (struct playout *playout, struct view const *view, uint64_t key)
{
  memcpy (playout->view.faces, view->faces, grid_extent (&view->grid));
  playout->view.mines = view->mines;
  playout->key = key;
}

bool
playout_value (struct playout *playout, struct view const *view,
               struct candidates const *guesses, int layouts, struct rng *rng,
               double *chances)
{
  struct knowledge *known = &playout->engine.known;
  int32_t const extent = grid_extent (&view->grid);
  uint64_t key = view->mines;
  for (cell_id cell = 0; cell < extent; cell++)
    if (face_is_open (view->faces[cell]))
      key += face_key (cell, view->faces[cell]);
  knowledge_load (known, view);
  deduce_all (known);
  idx_t const root = known->trail.length;

  memset (chances, 0, guesses->count * sizeof *chances);
  for (int n = 0; n < layouts; n++)
    {
      if (n % FORGET_EVERY == 0)
        frontier_forget (&playout->engine.frontier, &view->grid);
      if (!sample_layout (&playout->layout, &playout->engine, &playout->odds,
                          rng))
        return false;
      playout->stop_count = 0;
      memset (playout->open_at, 0, extent * sizeof *playout->open_at);
      for (int i = 0; i < guesses->count; i++)
        {
          show (playout, view, key);
          playout->opened = root;
          chances[i] += score_guess (playout, guesses->list[i],
                                     (struct line){ 0 }, UINT64_MAX)
                        / layouts;
          knowledge_undo (known, root);
        }
    }
  return true;
}
