/* A game played one step at a time.  */

#include <config.h>

#include "judge/sparring.h"

#include "solver/deduce.h"

/* Open and flag the cells that have been settled.  A blank floods.  */
static void
show (struct sparring *play)
{
  struct knowledge *known = &play->known;
  while (play->shown < known->trail.length)
    {
      struct lesson const lesson = known->trail.items[play->shown++];
      cell_id const cell = lesson.cell;
      if (lesson.is_number)
        continue;
      if (known->facts[cell].state == STATE_MINE)
        {
          play->view.faces[cell] = FACE_FLAG;
          continue;
        }
      int const number = layout_number (&play->layout, cell);
      play->view.faces[cell] = number;
      knowledge_add_clue (known, cell, number);
      if (number == 0)
        knowledge_settle_set (known, cell, known->facts[cell].unknown,
                              STATE_SAFE);
    }
}

void
sparring_do_cell (struct sparring *play, cell_id cell)
{
  knowledge_settle (&play->known, cell,
                    layout_has_mine (&play->layout, cell) ? STATE_MINE
                                                          : STATE_SAFE);
  show (play);
}

void
sparring_deal (struct sparring *play, struct grid const *grid, int32_t mines,
               struct rng *rng)
{
  int32_t const row = 1 + rng_below (rng, grid->rows);
  cell_id const first
      = grid_cell (grid, row, 1 + rng_below (rng, grid->columns));
  layout_free (&play->layout);
  view_free (&play->view);
  play->layout = layout_make (grid);
  play->view = view_make (grid, mines);
  play->shown = 0;
  knowledge_reset (&play->known, grid, mines);
  layout_scatter (&play->layout, mines, START_OPENING, first, rng);
  sparring_do_cell (play, first);
}

void
sparring_free (struct sparring *play)
{
  layout_free (&play->layout);
  view_free (&play->view);
  knowledge_free (&play->known);
  free (play->pairs.items);
}

bool
sparring_do_obvious (struct sparring *play)
{
  deduce_singles (&play->known);
  bool const any = play->shown < play->known.trail.length;
  show (play);
  return any;
}

/* The unknown cells around NUMBER that OTHER does not touch.  */
static neighbor_set
own_cells (struct knowledge const *known, cell_id number, cell_id other)
{
  neighbor_set own = 0;
  for (neighbor_set cells = known->facts[number].unknown; cells;)
    {
      int const direction = neighbors_pop (&cells);
      if (!grid_adjacent (&known->grid, number + known->grid.step[direction],
                          other))
        own |= 1 << direction;
    }
  return own;
}

static void
compare (struct sparring *play, cell_id a, cell_id b)
{
  struct knowledge const *known = &play->known;
  neighbor_set const of_a = own_cells (known, a, b);
  if (of_a == known->facts[a].unknown)
    return;
  neighbor_set const of_b = own_cells (known, b, a);
  int const surplus = known->facts[a].need - known->facts[b].need;
  if (!of_a && !of_b)
    return;
  if (surplus == neighbors_size (of_a))
    VECTOR_PUSH (play->pairs, ((struct pair){ a, b, of_a, of_b }));
  else if (-surplus == neighbors_size (of_b))
    VECTOR_PUSH (play->pairs, ((struct pair){ b, a, of_b, of_a }));
}

void
sparring_find_pairs (struct sparring *play)
{
  struct knowledge const *known = &play->known;
  int32_t const farthest = 2 * known->grid.stride + 2;
  play->pairs.length = 0;
  for (cell_id a = NO_CELL; (a = knowledge_next_clue (known, a));)
    for (cell_id b = a;
         (b = knowledge_next_clue (known, b)) && b - a <= farthest;)
      if (abs (grid_column (&known->grid, a) - grid_column (&known->grid, b))
          <= 2)
        compare (play, a, b);
}

void
sparring_do_pair (struct sparring *play, struct pair pair)
{
  knowledge_settle_set (&play->known, pair.high, pair.mines, STATE_MINE);
  knowledge_settle_set (&play->known, pair.low, pair.safe, STATE_SAFE);
  show (play);
}

bool
sparring_guess (struct sparring *play, struct rng *rng)
{
  cell_id choice = NO_CELL;
  int32_t beside_numbers = 0;
  for (cell_id cell = 0; cell < grid_extent (&play->view.grid); cell++)
    if (play->view.faces[cell] == FACE_HIDDEN
        && !layout_has_mine (&play->layout, cell)
        && (play->known.facts[cell].clues
                ? rng_below (rng, ++beside_numbers) == 0
                : choice == NO_CELL))
      choice = cell;
  if (choice != NO_CELL)
    sparring_do_cell (play, choice);
  return choice != NO_CELL;
}

int
sparring_frontier (struct sparring const *play)
{
  int count = 0;
  for (cell_id cell = 0; cell < grid_extent (&play->view.grid); cell++)
    count += play->view.faces[cell] == FACE_HIDDEN
             && play->known.facts[cell].clues;
  return count;
}
