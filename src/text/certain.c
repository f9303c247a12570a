/* All that is certain in a position, with the proofs. */

#include <config.h>

#include "text/certain.h"

#include <stdlib.h>

#include "common/message.h"
#include "text/say.h"
#include "text/tip.h"
#include "xalloc.h"

enum
{
  MAX_PROOFS = 10
};

static void
mark_told (bool *told, struct settled const *settled)
{
  for (int i = 0; i < settled->count; i++)
    told[settled->cells[i]] = true;
}

void
certain_say (FILE *out, struct solved const *solved)
{
  struct view const *view = solved->view;
  bool *told = xicalloc (grid_extent (&view->grid), sizeof *told);
  int proofs = 0;
  int32_t more = 0;
  for (int mines = false; mines <= true; mines++)
    for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
      {
        if (!face_is_covered (view->faces[cell]) || told[cell])
          continue;
        struct chance const chance = solver_chance (solved->solver, cell);
        if (!(mines ? chance.mine : chance.safe))
          continue;
        if (proofs == MAX_PROOFS)
          {
            more++;
            continue;
          }
        struct proof proof;
        proof_of_cell (&proof, solved, cell);
        tip_say_proof (out, view, &proof);
        mark_told (told, &proof.also_safe);
        mark_told (told, &proof.also_mines);
        proofs++;
      }
  free (told);
  if (proofs == 0)
    say (out, _ ("No cell is certain."));
  if (more > 0)
    say (out,
         ngettext ("%d more cell is certain, as the board above shows.",
                   "%d more cells are certain, as the board above shows.",
                   more),
         more);
}
