/* The openings, the islands and the 3BV cleared, against a plain search.  */

#include <config.h>

#include "../boards.h"
#include "../check.h"
#include "board/measure.h"

enum
{
  SIDE = 12
};

static bool
is_safe (struct game const *game, cell_id cell)
{
  return game->view.faces[cell] != FACE_BORDER
         && !layout_has_mine (&game->layout, cell);
}

static bool
is_blank (struct game const *game, cell_id cell)
{
  return is_safe (game, cell) && layout_number (&game->layout, cell) == 0;
}

/* Whether no flood opens the safe CELL.  */
static bool
is_lone (struct game const *game, cell_id cell)
{
  bool lone = is_safe (game, cell) && !is_blank (game, cell);
  for (int i = 0; lone && i < NEIGHBORS; i++)
    lone = !is_blank (game, cell + game->view.grid.step[i]);
  return lone;
}

/* Mark as SEEN the group of MEMBERs at CELL.  Return whether all are open.  */
static bool
visit (struct game const *game, bool (*member) (struct game const *, cell_id),
       bool *seen, cell_id cell)
{
  if (seen[cell] || !member (game, cell))
    return true;
  seen[cell] = true;
  bool open = face_is_open (game->view.faces[cell]);
  for (int i = 0; i < NEIGHBORS; i++)
    open &= visit (game, member, seen, cell + game->view.grid.step[i]);
  return open;
}

static struct measures
search (struct game const *game)
{
  struct measures found = { 0 };
  bool seen[(SIDE + 3) * (SIDE + 3)] = { false };
  for (cell_id cell = 0; cell < grid_extent (&game->view.grid); cell++)
    if (is_lone (game, cell))
      {
        found.three_bv++;
        found.cleared += face_is_open (game->view.faces[cell]);
        found.islands += !seen[cell];
        visit (game, is_lone, seen, cell);
      }
    else if (is_blank (game, cell) && !seen[cell])
      {
        found.three_bv++;
        found.openings++;
        found.cleared += visit (game, is_blank, seen, cell);
      }
  return found;
}

int
main (void)
{
  struct rng rng = rng_make (1);
  for (int i = 0; i < 2000; i++)
    {
      /* In a replay a flag stops a flood, so any cell may be left.  */
      struct game game = random_game (&rng, SIDE, SIDE, 25);
      for (cell_id cell = 0; cell < grid_extent (&game.view.grid); cell++)
        if (is_safe (&game, cell) && rng_below (&rng, 15) > 0)
          game.view.faces[cell] = layout_number (&game.layout, cell);
      struct measures const found = search (&game);
      struct measures const measures = measure_game (&game);
      CHECK (measures.openings == found.openings);
      CHECK (measures.islands == found.islands);
      CHECK (measures.three_bv == found.three_bv);
      CHECK (measures.cleared == found.cleared);
      game_free (&game);
    }
  return 0;
}
