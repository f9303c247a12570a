/* Fair play.

   A layout that has the wanted fate already is kept.  It was as likely as any
   other that fits, so the result is uniform either way.  */

#include <config.h>

#include "deal/fair.h"

#include "solver/random-layout.h"

enum fate
fair_fate (enum fairness fairness, struct guess_facts facts)
{
  if (fairness == FAIR_OFF || !facts.exact)
    return FATE_CHANCE;
  if (facts.forced && facts.single)
    return FATE_SAFE;
  return fairness == FAIR_STRICT ? FATE_MINE : FATE_CHANCE;
}

bool
fair_move_mines (struct game *game, cell_id cell, bool mine, uint64_t seed)
{
  /* A save has no state of the generator, so the position gives it. */
  struct rng rng
      = rng_make (rng_mix (seed)
                  ^ rng_mix ((uint64_t) game->opened << 32 | (uint64_t) cell));
  struct layout layout = layout_make (&game->view.grid);
  bool const drawn
      = random_layout (&game->view, cell, mine, &rng, layout_place, &layout);
  if (drawn)
    layout_copy (&game->layout, &layout);
  layout_free (&layout);
  return drawn;
}

uint64_t
fair_seed (struct layout const *layout)
{
  uint64_t seed = 0;
  for (cell_id cell = 0; cell < grid_extent (&layout->grid); cell++)
    if (layout_has_mine (layout, cell))
      seed = rng_mix (seed + (uint64_t) cell);
  return seed;
}
