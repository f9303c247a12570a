/* A tip, in sentences.  */

#include <config.h>

#include "text/tip.h"

#include "common/message.h"
#include "text/advice.h"
#include "text/reasons.h"
#include "text/say.h"

static cell_id
say_guess (FILE *out, struct solved const *solved, enum effort effort)
{
  cell_id const guess = solver_guess (solved->solver, effort);
  if (guess == NO_CELL)
    say (out, _ ("No hidden cell is safe: all that are left are mines."));
  else
    {
      say (out, _ ("No cell is known to be safe."));
      say (out,
           _ ("The best guess is row %d, column %d, with a %.1f%% chance of a "
              "mine."),
           ROW_COLUMN (&solved->view->grid, guess),
           advice_percent (solver_chance (solved->solver, guess).risk));
    }
  return guess;
}

static bool
is_wrong_flag (struct solved const *solved, cell_id cell)
{
  return solved->view->faces[cell] == FACE_FLAG
         && solver_chance (solved->solver, cell).safe;
}

/* Point out the flag on the cell FIRST if it is wrong, or else any other.  */
static void
say_wrong_flag (FILE *out, struct solved const *solved, cell_id first)
{
  cell_id wrong = first;
  for (cell_id next = 0; !is_wrong_flag (solved, wrong); wrong = next++)
    if (next == grid_extent (&solved->view->grid))
      return;
  say (out,
       _ ("The flag at row %d, column %d is wrong: that cell cannot be a "
          "mine."),
       ROW_COLUMN (&solved->view->grid, wrong));
}

struct spotlight
tip_say (FILE *out, struct solved const *solved, cell_id near,
         enum effort effort)
{
  struct proof proof;
  proof_of_tip (&proof, solved, near);
  if (proof.kind == PROOF_NONE)
    return (struct spotlight){ .subject = say_guess (out, solved, effort) };

  say (out,
       proof.mine ? _ ("Row %d, column %d is a mine.")
                  : _ ("Row %d, column %d is safe."),
       ROW_COLUMN (&solved->view->grid, proof.cell));
  reasons_say (out, solved->view, &proof);
  say_wrong_flag (out, solved, proof.cell);
  return reasons_spotlight (&proof);
}
