/* Where the mines are: the secret of a game, at one bit a cell.  */

#ifndef BOARD_LAYOUT_H
#define BOARD_LAYOUT_H

#include "board/grid.h"
#include "board/rng.h"

/* What the first cell opened is promised.  Up to START_NO_GUESS, each
   includes those before.  The tiers after it are kinds of START_NO_GUESS that
   exclude each other.  */
enum start
{
  START_ANY,
  START_SAFE,
  START_OPENING,
  START_NO_GUESS,
  START_EASY,   /* One number at a time wins.  */
  START_MEDIUM, /* It also takes two numbers together.  */
  START_HARD,   /* At one point, no two numbers help.  */
  START_EVIL,   /* At two or more points.  */
  STARTS
};

struct layout
{
  struct grid grid;
  int32_t mines;
  uint8_t *bits;
};

/* Return a layout with no mines.  */
struct layout layout_make (struct grid const *grid);
void layout_free (struct layout *layout);

/* Take away all its mines.  */
void layout_clear (struct layout *layout);

/* Give LAYOUT the mines of MODEL, which has the same size.  */
void layout_copy (struct layout *layout, struct layout const *model);

bool layout_equal (struct layout const *a, struct layout const *b);

/* Put a mine on CELL, or take away the one that is there.  */
void layout_toggle (struct layout *layout, cell_id cell);

/* Likewise, as a function to be called back.  */
void layout_place (void *layout, cell_id cell);

/* The most mines that fit when START is promised for the cell FIRST.  */
int32_t layout_room (struct grid const *grid, enum start start, cell_id first);

/* Replace LAYOUT's mines by MINES new ones, at most layout_room.  All layouts
   that leave the cells clear that START needs at FIRST are equally likely.  */
void layout_scatter (struct layout *layout, int32_t mines, enum start start,
                     cell_id first, struct rng *rng);

static inline bool
layout_has_mine (struct layout const *layout, cell_id cell)
{
  return layout->bits[cell >> 3] >> (cell & 7) & 1;
}

/* The mines on CELL and the cells to its left and right.  */
static inline int
layout_count_triple (struct layout const *layout, cell_id cell)
{
  static uint8_t const ones[] = { 0, 1, 1, 2, 1, 2, 2, 3 };
  uint8_t const *bytes = &layout->bits[(cell - 1) >> 3];
  return ones[(bytes[0] | bytes[1] << 8) >> ((cell - 1) & 7) & 7];
}

/* The number that the safe CELL shows.  */
static inline int
layout_number (struct layout const *layout, cell_id cell)
{
  return layout_count_triple (layout, cell - layout->grid.stride)
         + layout_count_triple (layout, cell)
         + layout_count_triple (layout, cell + layout->grid.stride);
}

#endif
