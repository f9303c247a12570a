/* Composing the first moves of a game.

   Play a board that does not exist yet: a cell is drawn only when a neighbor
   opens.  Do so in stages, each tried until it ends as it should: one for each
   obstacle that the tier asks for, and a last one that settles every cell
   drawn before it.  After that, no change to an unknown cell can alter what
   showed at an obstacle.

   The solver's work grows with the board, so all this happens on a window
   around the first cell.  */

#include <config.h>

#include "deal/prelude.h"

#include "deal/tier.h"
#include "minmax.h"
#include "solver/deduce.h"

enum
{
  /* How far the window reaches from the first cell.  */
  REACH = 12,
  /* The most cells that a stage may open.  */
  STAGE_CELLS = 60,
  /* After this many tries at a stage, blame those before it.  */
  STAGE_TRIES = 200,
  /* Obstacles are common where about one cell in this many is a mine.  */
  FERTILE_SPACING = 4,
  /* Densities are in parts of this.  */
  WHOLE = 1 << 16
};

enum stage
{
  STAGE_PAIR,    /* Reach a point where it takes two numbers.  */
  STAGE_IMPASSE, /* Reach an impasse that has a safe cell.  */
  STAGE_SETTLE
};

struct prelude
{
  struct layout *board;
  struct rng *rng;
  int32_t above, left; /* The board's rows and columns before the window.  */
  int32_t mines;       /* The window's share.  */
  int32_t density;     /* Of the try under way.  */
  /* The rest is in terms of the window.  */
  struct layout window;
  struct layout is_drawn;
  VECTOR (cell_id) drawn; /* In order.  */
  struct gauge gauge;
};

static cell_id
board_cell (struct prelude const *prelude, cell_id cell)
{
  struct grid const *grid = &prelude->window.grid;
  return grid_cell (&prelude->board->grid,
                    grid_row (grid, cell) + prelude->above,
                    grid_column (grid, cell) + prelude->left);
}

static void
note_drawn (struct prelude *prelude, cell_id cell, bool mined)
{
  VECTOR_PUSH (prelude->drawn, cell);
  layout_toggle (&prelude->is_drawn, cell);
  if (mined)
    layout_toggle (&prelude->window, cell);
}

/* Forget all but the first COUNT cells that were drawn.  */
static void
undraw (struct prelude *prelude, idx_t count)
{
  while (prelude->drawn.length > count)
    {
      cell_id const cell = prelude->drawn.items[--prelude->drawn.length];
      layout_toggle (&prelude->is_drawn, cell);
      if (layout_has_mine (&prelude->window, cell))
        layout_toggle (&prelude->window, cell);
    }
}

/* Whether the next cell is a mine.  The window's share must still fit.  */
static bool
draws_mine (struct prelude *prelude)
{
  int32_t const mines = prelude->mines - prelude->window.mines;
  idx_t const cells
      = grid_area (&prelude->window.grid) - prelude->drawn.length;
  return mines == cells
         || (mines > 0 && rng_below (prelude->rng, WHOLE) < prelude->density);
}

/* Draw the neighbors of the safe CELL, all safe if BLANK, and open it.  Return
   false if the board has one that the window lacks.  */
static bool
open_cell (struct prelude *prelude, cell_id cell, bool blank)
{
  struct knowledge *known = &prelude->gauge.play.known;
  struct grid const *board = &prelude->board->grid;
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const other = cell + known->grid.step[i];
      if (known->facts[other].state == STATE_BORDER)
        {
          if (grid_contains (board,
                             ROW_COLUMN (board, board_cell (prelude, other))))
            return false;
        }
      else if (!layout_has_mine (&prelude->is_drawn, other))
        note_drawn (prelude, other, !blank && draws_mine (prelude));
    }
  knowledge_add_clue (known, cell, layout_number (&prelude->window, cell));
  prelude->gauge.steps += 2;
  return true;
}

/* Whether the first COUNT cells that were drawn are all settled.  */
static bool
has_settled (struct prelude const *prelude, idx_t count)
{
  struct fact const *facts = prelude->gauge.play.known.facts;
  while (count > 0
         && facts[prelude->drawn.items[count - 1]].state != STATE_UNKNOWN)
    count--;
  return count == 0;
}

static bool
break_impasse (struct prelude *prelude)
{
  struct knowledge const *known = &prelude->gauge.play.known;
  idx_t const length = known->trail.length;
  if (!gauge_break_impasse (&prelude->gauge, &prelude->window))
    return false;
  /* The mine count can settle cells that were never drawn.  */
  for (idx_t i = length; i < known->trail.length; i++)
    {
      cell_id const cell = known->trail.items[i].cell;
      if (!layout_has_mine (&prelude->is_drawn, cell))
        note_drawn (prelude, cell, known->facts[cell].state == STATE_MINE);
    }
  return true;
}

/* Play on, and return whether STAGE ends as it should.  */
static bool
try_stage (struct prelude *prelude, enum stage stage)
{
  struct rehearsal *play = &prelude->gauge.play;
  struct knowledge *known = &play->known;
  idx_t const drawn = prelude->drawn.length;
  for (int opened = 0;; opened++)
    {
      (stage == STAGE_PAIR ? deduce_singles : deduce_all) (known);
      if (rehearsal_is_won (play))
        return stage == STAGE_SETTLE;
      if (stage == STAGE_SETTLE && has_settled (prelude, drawn))
        return true;
      while (play->opened < known->trail.length
             && knowledge_safe_at (known, play->opened) == NO_CELL)
        play->opened++;
      if (play->opened == known->trail.length)
        break;
      if (opened == STAGE_CELLS
          || !open_cell (prelude, knowledge_safe_at (known, play->opened),
                         false))
        return false;
    }
  return stage == STAGE_PAIR
             ? deduce_pair (known)
             : stage == STAGE_IMPASSE && break_impasse (prelude);
}

/* Try STAGE until it succeeds, each time with a density between the board's
   and the fertile one.  */
static bool
pass_stage (struct prelude *prelude, enum stage stage)
{
  struct rehearsal *play = &prelude->gauge.play;
  idx_t const length = play->known.trail.length;
  idx_t const drawn = prelude->drawn.length;
  int32_t const own = (int32_t) ((int64_t) prelude->board->mines * WHOLE
                                 / grid_area (&prelude->board->grid));
  int32_t const fertile = WHOLE / FERTILE_SPACING;
  for (int i = 0; i < STAGE_TRIES; i++)
    {
      prelude->density = MIN (own, fertile)
                         + rng_below (prelude->rng, abs (own - fertile) + 1);
      prelude->gauge.steps += length / 4 + 1;
      if (try_stage (prelude, stage))
        return true;
      knowledge_undo (&play->known, length);
      play->known.examined = play->opened = 0;
      undraw (prelude, drawn);
    }
  return false;
}

static bool
compose (struct prelude *prelude, cell_id first, enum start tier)
{
  struct rehearsal *play = &prelude->gauge.play;
  undraw (prelude, 0);
  rehearsal_begin (play, &prelude->window, first);
  play->known.mines_left = prelude->mines;
  note_drawn (prelude, first, false);
  open_cell (prelude, first, true);
  return pass_stage (prelude,
                     tier == START_MEDIUM ? STAGE_PAIR : STAGE_IMPASSE)
         && (tier != START_EVIL || pass_stage (prelude, STAGE_IMPASSE))
         && pass_stage (prelude, STAGE_SETTLE);
}

/* Give the board the settled cells, and mark them in SETTLED.  Then add or
   take away mines elsewhere, at random, until it has as many as before.  */
static void
transcribe (struct prelude *prelude, struct layout *settled)
{
  struct layout *board = prelude->board;
  struct grid const *grid = &board->grid;
  struct knowledge const *known = &prelude->gauge.play.known;
  int32_t const mines = board->mines;
  layout_scatter (board, mines, START_ANY, NO_CELL, prelude->rng);
  layout_scatter (settled, 0, START_ANY, NO_CELL, prelude->rng);
  for (idx_t i = 0; i < known->trail.length; i++)
    if (!known->trail.items[i].is_number)
      {
        cell_id const cell = known->trail.items[i].cell;
        cell_id const twin = board_cell (prelude, cell);
        layout_toggle (settled, twin);
        if (layout_has_mine (board, twin)
            != layout_has_mine (&prelude->window, cell))
          layout_toggle (board, twin);
      }
  while (board->mines != mines)
    {
      int32_t const rank = rng_below (prelude->rng, grid_area (grid));
      cell_id const cell = grid_cell (grid, rank / grid->columns + 1,
                                      rank % grid->columns + 1);
      if (!layout_has_mine (settled, cell)
          && layout_has_mine (board, cell) == (board->mines > mines))
        layout_toggle (board, cell);
    }
}

/* The mines for the WINDOW of BOARD: enough for obstacles, if there are that
   many, and never so few that the rest would not fit outside it.  */
static int32_t
share_of (struct layout const *board, struct grid const *window, cell_id first)
{
  int64_t const fair = (int64_t) board->mines
                       * layout_room (window, START_OPENING, first)
                       / (grid_area (&board->grid) - grid_area (window)
                          + layout_room (window, START_OPENING, first));
  return MIN (board->mines,
              MAX ((int32_t) fair + 1, grid_area (window) / FERTILE_SPACING));
}

bool
prelude_deal (struct layout *layout, struct layout *settled, cell_id first,
              enum start tier, struct rng *rng, int64_t *steps)
{
  struct grid const *grid = &layout->grid;
  int32_t const row = grid_row (grid, first);
  int32_t const column = grid_column (grid, first);
  int32_t const above = MAX (0, row - 1 - REACH);
  int32_t const left = MAX (0, column - 1 - REACH);
  struct grid const window
      = grid_make (MIN (grid->rows, row + REACH) - above,
                   MIN (grid->columns, column + REACH) - left);
  cell_id const start = grid_cell (&window, row - above, column - left);
  struct prelude prelude = { .board = layout,
                             .rng = rng,
                             .above = above,
                             .left = left,
                             .mines = share_of (layout, &window, start),
                             .window = layout_make (&window),
                             .is_drawn = layout_make (&window) };
  bool done = false;
  while (!done && prelude.gauge.steps < *steps)
    done = compose (&prelude, start, tier);
  *steps -= prelude.gauge.steps;
  if (done)
    transcribe (&prelude, settled);
  gauge_free (&prelude.gauge);
  layout_free (&prelude.window);
  layout_free (&prelude.is_drawn);
  free (prelude.drawn.items);
  return done;
}
