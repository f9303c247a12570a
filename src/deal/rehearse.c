/* Playing a layout by the one-clue and two-clue rules.  */

#include <config.h>

#include "deal/rehearse.h"

#include "solver/deduce.h"

void
rehearsal_begin (struct rehearsal *rehearsal, struct layout const *layout,
                 cell_id first)
{
  knowledge_reset (&rehearsal->known, &layout->grid, layout->mines);
  knowledge_settle (&rehearsal->known, first, STATE_SAFE);
  rehearsal->opened = 0;
}

int64_t
rehearsal_play (struct rehearsal *rehearsal, struct layout const *layout)
{
  struct knowledge *known = &rehearsal->known;
  idx_t const start = rehearsal->opened;
  do
    {
      (rehearsal->singles_only ? deduce_singles : deduce_all) (known);
      for (; rehearsal->opened < known->trail.length; rehearsal->opened++)
        {
          cell_id const cell = knowledge_safe_at (known, rehearsal->opened);
          if (cell != NO_CELL)
            knowledge_add_clue (known, cell, layout_number (layout, cell));
        }
    }
  while (known->examined < known->trail.length);
  return rehearsal->opened - start;
}
