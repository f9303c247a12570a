/* Making a drill of a player's own mistake.  */

#include <config.h>

#include "drill/drill.h"

#include "judge/hindsight.h"

/* A larger board is too large to draw.  */
enum
{
  MAX_ROWS = 30,
  MAX_COLUMNS = 40
};

/* Whether a reader can follow PROOF to its end.  */
static bool
is_explained (struct proof const *proof)
{
  return proof->kind != PROOF_NONE && proof->kind != PROOF_UNEXPLAINED
         && (proof->kind != PROOF_SUPPOSITION || proof->step_count > 0);
}

bool
drill_from_move (struct drill *drill, struct match const *match, idx_t index)
{
  struct grid const *grid = &match->game.view.grid;
  if (grid->rows < MIN_DRILL_ROWS || grid->rows > MAX_ROWS
      || grid->columns > MAX_COLUMNS)
    return false;

  struct hindsight *hindsight
      = hindsight_new (match, index, match->events.items[index]);
  struct judgement const *mistake = &hindsight->judgement;
  struct proof const *proof
      = mistake->grade == GRADE_BLUNDER ? &hindsight->mine : &hindsight->safe;
  /* By an estimate, a right answer could be called uncertain.  */
  bool const made = mistake->pattern != PATTERNS && !mistake->estimated
                    && is_explained (proof);
  if (made)
    {
      *drill = (struct drill){ naming_view (&hindsight->seen, mistake->cell),
                               mistake->pattern, proof->cell, true,
                               mistake->cell };
      for (cell_id cell = 0; cell < grid_extent (grid); cell++)
        if (drill->view.faces[cell] == FACE_MINE)
          drill->view.faces[cell] = FACE_FLAG;
    }
  hindsight_free (hindsight);
  return made;
}
