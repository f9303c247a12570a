/* Handing bounds from clue to clue until none gets tighter.

   Each clue keeps the most mines that each set of its cells can hold.  The
   least that a set holds is the clue's need, less the most of the rest.  */

#include <config.h>

#include "drill/bounds.h"

#include "minmax.h"

struct ceilings
{
  cell_id clue;
  neighbor_set cells;
  int need;
  int8_t most[1 << NEIGHBORS];
};

static int
least (struct ceilings const *clue, neighbor_set set)
{
  return clue->need - clue->most[clue->cells ^ set];
}

/* Return whether MOST is news.  */
static bool
lower (struct ceilings *clue, neighbor_set set, int most)
{
  bool const news = most < clue->most[set];
  if (news)
    clue->most[set] = (int8_t) most;
  return news;
}

/* Bound each set of CLUE by its parts, and each part by the set.  */
static bool
combine (struct ceilings *clue)
{
  bool news = false;
  for (neighbor_set set = clue->cells; set; set = (set - 1) & clue->cells)
    for (neighbor_set part = set; (part = (part - 1) & set);)
      {
        news |= lower (clue, set, clue->most[part] + clue->most[set ^ part]);
        news |= lower (clue, part, clue->most[set] - least (clue, set ^ part));
      }
  return news;
}

/* Those of the CELLS around FROM that touch TO, as a set around TO.  */
static neighbor_set
as_seen_from (struct grid const *grid, cell_id from, neighbor_set cells,
              cell_id to)
{
  neighbor_set seen = 0;
  while (cells)
    {
      cell_id const cell = neighbors_pop_cell (&cells, grid, from);
      for (int i = 0; i < NEIGHBORS; i++)
        seen |= (to + grid->step[i] == cell) << i;
    }
  return seen;
}

static bool
hand_on (struct grid const *grid, struct ceilings const *from,
         struct ceilings *to)
{
  neighbor_set const shared
      = as_seen_from (grid, from->clue, from->cells, to->clue);
  bool news = false;
  for (neighbor_set set = shared; set; set = (set - 1) & shared)
    {
      neighbor_set const theirs
          = as_seen_from (grid, to->clue, set, from->clue);
      news |= lower (to, set, from->most[theirs]);
      news |= lower (to, to->cells ^ set, to->need - least (from, theirs));
    }
  return news;
}

static bool
settles_any (struct ceilings const *clue)
{
  for (neighbor_set cells = clue->cells; cells;)
    {
      neighbor_set const cell = 1 << neighbors_pop (&cells);
      if (least (clue, cell) >= clue->most[cell])
        return true;
    }
  return false;
}

bool
bounds_settle_any (struct knowledge const *known)
{
  VECTOR (struct ceilings) clues = { 0 };
  for (cell_id cell = NO_CELL; (cell = knowledge_next_clue (known, cell));)
    {
      struct ceilings *clue = VECTOR_EXTEND (clues, 1);
      clue->clue = cell;
      clue->cells = known->facts[cell].unknown;
      clue->need = (int) known->facts[cell].need;
      for (int set = 0; set < 1 << NEIGHBORS; set++)
        clue->most[set] = (int8_t) MIN (clue->need, neighbors_size (set));
    }

  bool settled = false;
  for (bool news = true; news && !settled;)
    {
      news = false;
      for (idx_t i = 0; i < clues.length; i++)
        {
          for (idx_t j = 0; j < clues.length; j++)
            news
                |= j != i
                   && hand_on (&known->grid, &clues.items[j], &clues.items[i]);
          news |= combine (&clues.items[i]);
          settled |= settles_any (&clues.items[i]);
        }
    }
  free (clues.items);
  return settled;
}
