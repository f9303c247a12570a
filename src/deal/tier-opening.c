/* Composing the first moves of a game.

   Play a board that does not exist yet: a cell is dealt only when a neighbor
   opens.  Do so in stages, each tried until it ends as it should: one for each
   obstacle that the tier asks for, and a last one that settles every cell
   dealt before it.  After that, no change to an unknown cell can alter what
   showed at an obstacle.

   The solver's work grows with the board, so all this happens on a window
   around the first cell.  */

#include <config.h>

#include "deal/no-guess.h"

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

struct tier_opening
{
  struct layout *board;
  struct rng *rng;
  int32_t above, left; /* The board's rows and columns before the window.  */
  int32_t mines;       /* The window's share.  */
  int32_t density;     /* Of the try under way.  */
  /* The rest is in terms of the window.  */
  struct layout window;
  struct layout is_dealt;
  VECTOR (cell_id) dealt; /* In order.  */
  struct tier_check check;
};

static cell_id
board_cell (struct tier_opening const *opening, cell_id cell)
{
  struct grid const *grid = &opening->window.grid;
  return grid_cell (&opening->board->grid,
                    grid_row (grid, cell) + opening->above,
                    grid_column (grid, cell) + opening->left);
}

static void
note_dealt (struct tier_opening *opening, cell_id cell, bool mined)
{
  VECTOR_PUSH (opening->dealt, cell);
  layout_toggle (&opening->is_dealt, cell);
  if (mined)
    layout_toggle (&opening->window, cell);
}

/* Forget all but the first COUNT cells that were dealt.  */
static void
undeal (struct tier_opening *opening, idx_t count)
{
  while (opening->dealt.length > count)
    {
      cell_id const cell = opening->dealt.items[--opening->dealt.length];
      layout_toggle (&opening->is_dealt, cell);
      if (layout_has_mine (&opening->window, cell))
        layout_toggle (&opening->window, cell);
    }
}

/* Whether the next cell is a mine.  The window's share must still fit.  */
static bool
deals_mine (struct tier_opening *opening)
{
  int32_t const mines = opening->mines - opening->window.mines;
  idx_t const cells
      = grid_area (&opening->window.grid) - opening->dealt.length;
  return mines == cells
         || (mines > 0 && rng_below (opening->rng, WHOLE) < opening->density);
}

/* Deal the neighbors of the safe CELL, all safe if BLANK, and open it.  Return
   false if the board has one that the window lacks.  */
static bool
open_cell (struct tier_opening *opening, cell_id cell, bool blank)
{
  struct knowledge *known = &opening->check.player.known;
  struct grid const *board = &opening->board->grid;
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const other = cell + known->grid.step[i];
      if (known->facts[other].state == STATE_BORDER)
        {
          if (grid_contains (board,
                             ROW_COLUMN (board, board_cell (opening, other))))
            return false;
        }
      else if (!layout_has_mine (&opening->is_dealt, other))
        note_dealt (opening, other, !blank && deals_mine (opening));
    }
  player_open (&opening->check.player, cell);
  opening->check.steps += 2;
  return true;
}

/* Whether the first COUNT cells that were dealt are all settled.  */
static bool
has_settled (struct tier_opening const *opening, idx_t count)
{
  struct fact const *facts = opening->check.player.known.facts;
  while (count > 0
         && facts[opening->dealt.items[count - 1]].state != STATE_UNKNOWN)
    count--;
  return count == 0;
}

static bool
break_impasse (struct tier_opening *opening)
{
  struct knowledge const *known = &opening->check.player.known;
  idx_t const length = known->trail.length;
  if (!tier_check_break_impasse (&opening->check))
    return false;
  /* The mine count can settle cells that were never dealt.  */
  for (idx_t i = length; i < known->trail.length; i++)
    {
      cell_id const cell = known->trail.items[i].cell;
      if (!layout_has_mine (&opening->is_dealt, cell))
        note_dealt (opening, cell, known->facts[cell].state == STATE_MINE);
    }
  return true;
}

/* Play on, and return whether STAGE ends as it should.  */
static bool
try_stage (struct tier_opening *opening, enum stage stage)
{
  struct player *player = &opening->check.player;
  struct knowledge *known = &player->known;
  idx_t const dealt = opening->dealt.length;
  for (int opened = 0;; opened++)
    {
      (stage == STAGE_PAIR ? deduce_singles : deduce_all) (known);
      if (player_knows_all (player))
        return stage == STAGE_SETTLE;
      if (stage == STAGE_SETTLE && has_settled (opening, dealt))
        return true;
      cell_id const cell = player_next_safe (player);
      if (cell == NO_CELL)
        break;
      if (opened == STAGE_CELLS || !open_cell (opening, cell, false))
        return false;
    }
  return stage == STAGE_PAIR
             ? deduce_pair (known)
             : stage == STAGE_IMPASSE && break_impasse (opening);
}

/* Try STAGE until it succeeds, each time with a density between the board's
   and the fertile one.  */
static bool
pass_stage (struct tier_opening *opening, enum stage stage)
{
  struct player *player = &opening->check.player;
  idx_t const length = player->known.trail.length;
  idx_t const dealt = opening->dealt.length;
  int32_t const own = (int32_t) ((int64_t) opening->board->mines * WHOLE
                                 / grid_area (&opening->board->grid));
  int32_t const fertile = WHOLE / FERTILE_SPACING;
  for (int i = 0; i < STAGE_TRIES; i++)
    {
      opening->density = MIN (own, fertile)
                         + rng_below (opening->rng, abs (own - fertile) + 1);
      opening->check.steps += length / 4 + 1;
      if (try_stage (opening, stage))
        return true;
      player_undo (player, length);
      player->known.examined = player->shown = 0;
      undeal (opening, dealt);
    }
  return false;
}

static bool
compose (struct tier_opening *opening, cell_id first, enum start tier)
{
  struct player *player = &opening->check.player;
  undeal (opening, 0);
  tier_check_begin (&opening->check, &opening->window, first);
  player->known.mines_left = player->view.mines = opening->mines;
  note_dealt (opening, first, false);
  open_cell (opening, first, true);
  return pass_stage (opening,
                     tier == START_MEDIUM ? STAGE_PAIR : STAGE_IMPASSE)
         && (tier != START_EVIL || pass_stage (opening, STAGE_IMPASSE))
         && pass_stage (opening, STAGE_SETTLE);
}

/* Give the board the settled cells, and mark them in SETTLED.  Then add or
   take away mines elsewhere, at random, until it has as many as before.  */
static void
transcribe (struct tier_opening *opening, struct layout *settled)
{
  struct layout *board = opening->board;
  struct grid const *grid = &board->grid;
  struct knowledge const *known = &opening->check.player.known;
  int32_t const mines = board->mines;
  layout_scatter (board, mines, START_ANY, NO_CELL, opening->rng);
  layout_scatter (settled, 0, START_ANY, NO_CELL, opening->rng);
  for (idx_t i = 0; i < known->trail.length; i++)
    if (!known->trail.items[i].is_number)
      {
        cell_id const cell = known->trail.items[i].cell;
        cell_id const twin = board_cell (opening, cell);
        layout_toggle (settled, twin);
        if (layout_has_mine (board, twin)
            != layout_has_mine (&opening->window, cell))
          layout_toggle (board, twin);
      }
  while (board->mines != mines)
    {
      int32_t const rank = rng_below (opening->rng, grid_area (grid));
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
tier_opening_deal (struct layout *layout, struct layout *settled,
                   cell_id first, enum start tier, struct rng *rng,
                   int64_t *steps)
{
  struct grid const *grid = &layout->grid;
  struct rectangle const reach = rectangle_around (grid, first, REACH);
  int32_t const above = reach.top - 1;
  int32_t const left = reach.left - 1;
  struct grid const window
      = grid_make (reach.bottom - above, reach.right - left);
  cell_id const start = grid_cell (&window, grid_row (grid, first) - above,
                                   grid_column (grid, first) - left);
  struct tier_opening opening = { .board = layout,
                                  .rng = rng,
                                  .above = above,
                                  .left = left,
                                  .mines = share_of (layout, &window, start),
                                  .window = layout_make (&window),
                                  .is_dealt = layout_make (&window) };
  bool done = false;
  while (!done && opening.check.steps < *steps)
    done = compose (&opening, start, tier);
  *steps -= opening.check.steps;
  if (done)
    transcribe (&opening, settled);
  player_free (&opening.check.player);
  layout_free (&opening.window);
  layout_free (&opening.is_dealt);
  free (opening.dealt.items);
  return done;
}
