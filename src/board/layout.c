/* Where the mines are, and how they are placed.  */

#include <config.h>

#include "board/layout.h"

#include <stdlib.h>
#include <string.h>

#include "xalloc.h"

/* The cells that stay clear, as ascending ranks in reading order.  */
struct clearing
{
  int count;
  int32_t ranks[NEIGHBORS + 1];
};

/* Counting reads two bytes at a time, hence the spare one.  */
static size_t
byte_count (struct grid const *grid)
{
  return grid_extent (grid) / 8 + 2;
}

struct layout
layout_make (struct grid const *grid)
{
  return (struct layout){ *grid, 0, xzalloc (byte_count (grid)) };
}

void
layout_free (struct layout *layout)
{
  free (layout->bits);
  layout->bits = NULL;
}

void
layout_clear (struct layout *layout)
{
  memset (layout->bits, 0, byte_count (&layout->grid));
  layout->mines = 0;
}

void
layout_copy (struct layout *layout, struct layout const *model)
{
  memcpy (layout->bits, model->bits, byte_count (&model->grid));
  layout->mines = model->mines;
}

bool
layout_equal (struct layout const *a, struct layout const *b)
{
  return a->grid.rows == b->grid.rows && a->grid.columns == b->grid.columns
         && memcmp (a->bits, b->bits, byte_count (&a->grid)) == 0;
}

void
layout_toggle (struct layout *layout, cell_id cell)
{
  layout->mines += layout_has_mine (layout, cell) ? -1 : 1;
  layout->bits[cell >> 3] ^= 1 << (cell & 7);
}

void
layout_place (void *layout, cell_id cell)
{
  layout_toggle (layout, cell);
}

static struct clearing
clearing_around (struct grid const *grid, enum start start, cell_id first)
{
  struct clearing clearing = { 0 };
  if (start == START_ANY)
    return clearing;

  struct rectangle const clear
      = rectangle_around (grid, first, start == START_SAFE ? 0 : 1);
  for (int32_t r = clear.top; r <= clear.bottom; r++)
    for (int32_t c = clear.left; c <= clear.right; c++)
      clearing.ranks[clearing.count++] = (r - 1) * grid->columns + c - 1;
  return clearing;
}

/* The cell that comes RANKth, from 0, among those outside CLEARING.  */
static cell_id
ranked_cell (struct grid const *grid, struct clearing const *clearing,
             int32_t rank)
{
  for (int i = 0; i < clearing->count; i++)
    rank += clearing->ranks[i] <= rank;
  return grid_cell (grid, rank / grid->columns + 1, rank % grid->columns + 1);
}

int32_t
layout_room (struct grid const *grid, enum start start, cell_id first)
{
  return grid_area (grid) - clearing_around (grid, start, first).count;
}

/* Floyd's sampling, one draw for each mine at any density.  If the mines are
   a uniform choice among the cells before LAST, then adding a random cell up
   to LAST, or LAST itself when that one is taken, keeps them uniform.  */
void
layout_scatter (struct layout *layout, int32_t mines, enum start start,
                cell_id first, struct rng *rng)
{
  struct grid const *grid = &layout->grid;
  struct clearing const clearing = clearing_around (grid, start, first);
  int32_t const room = grid_area (grid) - clearing.count;

  layout_clear (layout);
  for (int32_t last = room - mines; last < room; last++)
    {
      cell_id cell = ranked_cell (grid, &clearing, rng_below (rng, last + 1));
      if (layout_has_mine (layout, cell))
        cell = ranked_cell (grid, &clearing, last);
      layout_toggle (layout, cell);
    }
}
