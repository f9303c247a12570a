/* Whichever request for memory is refused, a draw places no mine.  */

#include <config.h>

#include "../check.h"
#include "attribute.h"
#include "lattice.h"
#include "solver/random-layout.h"
#include "solver/reserve.h"

/* The requests so far, and the one to refuse.  */
static int requests, refused;

/* These two take the place of the solver's own.  */

bool
memory_to_spare (MAYBE_UNUSED idx_t bytes)
{
  return true;
}

void *
try_grow (void *items, idx_t *capacity, idx_t total, idx_t item_size)
{
  if (++requests == refused)
    return items;
  *capacity = 2 * total + 1;
  return xireallocarray (items, *capacity, item_size);
}

static void
count_mine (void *context, cell_id mine)
{
  CHECK (mine != NO_CELL);
  ++*(int32_t *) context;
}

static void
check_lattice (struct rng *rng, int32_t side, int32_t step)
{
  struct game game = lattice_game (rng, side, side, step);
  bool drawn = false;
  for (refused = 1; !drawn; refused++)
    {
      int32_t placed = requests = 0;
      drawn = random_layout (&game.view, NO_CELL, false, rng, count_mine,
                             &placed);
      CHECK (drawn == (requests < refused));
      CHECK (placed == (drawn ? game.view.mines : 0));
    }
  CHECK (refused > 20);
  game_free (&game);
}

int
main (void)
{
  struct rng rng = rng_make (1);
  check_lattice (&rng, 13, 2);
  check_lattice (&rng, 36, 3);
  return 0;
}
