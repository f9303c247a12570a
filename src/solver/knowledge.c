/* What is known of each cell.  */

#include <config.h>

#include "solver/knowledge.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static idx_t
active_words (struct grid const *grid)
{
  return grid_extent (grid) / 64 + 1;
}

/* Flip CELL's bit among the active clues if FLIP.  */
static void
flip_active (struct knowledge *known, cell_id cell, bool flip)
{
  known->active[cell >> 6] ^= (uint64_t) flip << (cell & 63);
}

void
knowledge_reset (struct knowledge *known, struct grid const *grid,
                 int32_t mines)
{
  int32_t const extent = grid_extent (grid);
  known->facts = vector_grow (known->facts, &known->facts_capacity, extent,
                              sizeof *known->facts);
  known->active = vector_grow (known->active, &known->active_capacity,
                               active_words (grid), sizeof *known->active);
  memset (known->facts, 0, extent * sizeof *known->facts);
  memset (known->active, 0, active_words (grid) * sizeof *known->active);
  for (cell_id cell = 0; cell < grid->stride; cell++)
    known->facts[cell].state = known->facts[extent - 1 - cell].state
        = STATE_BORDER;
  for (cell_id cell = grid->stride; cell < extent; cell += grid->stride)
    known->facts[cell - 1].state = known->facts[cell].state = STATE_BORDER;

  known->grid = *grid;
  known->unknown = grid_area (grid);
  known->mines_left = mines;
  known->trail.length = known->examined = known->to_compare.length = 0;
}

void
knowledge_load (struct knowledge *known, struct view const *view)
{
  int32_t const extent = grid_extent (&view->grid);
  knowledge_reset (known, &view->grid, view->mines);
  for (cell_id cell = 0; cell < extent; cell++)
    if (face_is_open (view->faces[cell]))
      {
        known->facts[cell].state = STATE_SAFE;
        known->unknown--;
      }
    else if (view->faces[cell] == FACE_MINE)
      knowledge_settle (known, cell, STATE_MINE);
  for (cell_id cell = 0; cell < extent; cell++)
    if (face_is_open (view->faces[cell]))
      knowledge_add_clue (known, cell, view->faces[cell]);
}

void
knowledge_copy (struct knowledge *known, struct knowledge const *model)
{
  struct grid const *grid = &model->grid;
  assert (model->to_compare.length == 0
          && grid_extent (grid) == grid_extent (&known->grid));
  memcpy (known->facts, model->facts,
          grid_extent (grid) * sizeof *known->facts);
  memcpy (known->active, model->active,
          active_words (grid) * sizeof *known->active);
  known->unknown = model->unknown;
  known->mines_left = model->mines_left;
  known->trail.length = known->examined = known->to_compare.length = 0;
}

void
knowledge_free (struct knowledge *known)
{
  free (known->facts);
  free (known->active);
  free (known->trail.items);
  free (known->to_compare.items);
}

/* Take CELL, which is safe or a mine, out of the unknown cells if CHANGE is
   -1, or put it back if it is 1.  */
static inline void
recount (struct knowledge *known, cell_id cell, int change)
{
  int const mines = known->facts[cell].state == STATE_MINE ? change : 0;
  known->unknown += change;
  known->mines_left += mines;
  for (neighbor_set clues = known->facts[cell].clues; clues;)
    {
      int const direction = neighbors_pop (&clues);
      cell_id const clue = cell + known->grid.step[direction];
      struct fact *fact = &known->facts[clue];
      flip_active (known, clue, fact->room == (change < 0));
      fact->unknown ^= neighbors_opposite (direction);
      fact->room = (int8_t) (fact->room + change);
      fact->need = (int8_t) (fact->need + mines);
    }
}

void
knowledge_settle (struct knowledge *known, cell_id cell, enum state state)
{
  assert (known->facts[cell].state == STATE_UNKNOWN);
  known->facts[cell].state = state;
  recount (known, cell, -1);
  VECTOR_PUSH (known->trail, ((struct trail_entry){ cell, false }));
}

void
knowledge_settle_set (struct knowledge *known, cell_id center,
                      neighbor_set cells, enum state state)
{
  while (cells)
    knowledge_settle (known, neighbors_pop_cell (&cells, &known->grid, center),
                      state);
}

/* Attach CLUE to its unknown neighbors, or detach it.  */
static void
flip_links (struct knowledge *known, cell_id clue)
{
  neighbor_set cells = known->facts[clue].unknown;
  flip_active (known, clue, cells != 0);
  while (cells)
    {
      int const direction = neighbors_pop (&cells);
      known->facts[clue + known->grid.step[direction]].clues
          ^= neighbors_opposite (direction);
    }
}

void
knowledge_add_clue (struct knowledge *known, cell_id cell, int number)
{
  unsigned unknown = 0;
  for (int i = 0; i < NEIGHBORS; i++)
    {
      enum state const state = known->facts[cell + known->grid.step[i]].state;
      unknown |= (unsigned) (state == STATE_UNKNOWN) << i;
      number -= state == STATE_MINE;
    }

  struct fact *fact = &known->facts[cell];
  assert (fact->state == STATE_SAFE);
  fact->state = STATE_CLUE;
  fact->unknown = unknown;
  fact->room = (int8_t) neighbors_size (unknown);
  fact->need = (int8_t) number;
  flip_links (known, cell);
  VECTOR_PUSH (known->trail, ((struct trail_entry){ cell, true }));
}

void
knowledge_undo (struct knowledge *known, idx_t mark)
{
  assert (mark <= known->trail.length);
  while (known->trail.length > mark)
    {
      struct trail_entry const entry
          = known->trail.items[--known->trail.length];
      if (entry.is_number)
        {
          flip_links (known, entry.cell);
          known->facts[entry.cell].state = STATE_SAFE;
        }
      else
        {
          recount (known, entry.cell, 1);
          known->facts[entry.cell].state = STATE_UNKNOWN;
        }
    }
  if (known->examined > mark)
    known->examined = mark;
}

cell_id
knowledge_next_clue (struct knowledge const *known, cell_id cell)
{
  idx_t word = cell >> 6;
  uint64_t bits = known->active[word] & ~UINT64_C (1) << (cell & 63);
  while (!bits)
    {
      if (++word == active_words (&known->grid))
        return NO_CELL;
      bits = known->active[word];
    }
  return (cell_id) (word * 64 + lowest_bit (bits));
}
