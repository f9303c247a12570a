/* The shape of a board, and the numbering of its cells.

   Cells are numbered row by row, with a border one cell wide all around,
   so every real cell has eight neighbors at fixed distances.

   A grid may hold only a part of a board.  It then has one more row or column
   on each side where the board goes on, which is never shown or named.  */

#ifndef BOARD_GRID_H
#define BOARD_GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "minmax.h"

typedef int32_t cell_id;

enum
{
  MAX_SIDE = 10000,
  NEIGHBORS = 8,
  NO_CELL = 0 /* A corner of the border.  */
};

/* Some rows and columns, the edges included.  */
struct rectangle
{
  int32_t top, bottom, left, right;
};

struct grid
{
  int32_t rows;
  int32_t columns;
  int32_t stride;
  /* The distance to each neighbor, in reading order.  */
  int32_t step[NEIGHBORS];
  /* The cells that people see, and what to add to their rows and columns to
     name them.  These matter only for a part.  */
  struct rectangle shown;
  int32_t row_shift, column_shift;
};

/* ROWS and COLUMNS are from 1 to MAX_SIDE.  */
static inline struct grid
grid_make (int32_t rows, int32_t columns)
{
  int32_t s = columns + 2;
  return (struct grid){ .rows = rows,
                        .columns = columns,
                        .stride = s,
                        .step = { -s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1 },
                        .shown = { 1, rows, 1, columns } };
}

/* The number of real cells.  */
static inline int32_t
grid_area (struct grid const *grid)
{
  return grid->rows * grid->columns;
}

/* The length of an array indexed by cell.  */
static inline int32_t
grid_extent (struct grid const *grid)
{
  return (grid->rows + 2) * grid->stride;
}

static inline bool
grid_contains (struct grid const *grid, int32_t row, int32_t column)
{
  return 1 <= row && row <= grid->rows && 1 <= column
         && column <= grid->columns;
}

static inline cell_id
grid_cell (struct grid const *grid, int32_t row, int32_t column)
{
  return row * grid->stride + column;
}

static inline int32_t
grid_row (struct grid const *grid, cell_id cell)
{
  return cell / grid->stride;
}

static inline int32_t
grid_column (struct grid const *grid, cell_id cell)
{
  return cell % grid->stride;
}

/* Two arguments for printf: the row and the column that name CELL.  */
#define ROW_COLUMN(grid, cell) \
  grid_row (grid, cell) + (grid)->row_shift, \
      grid_column (grid, cell) + (grid)->column_shift

static inline bool
grid_adjacent (struct grid const *grid, cell_id a, cell_id b)
{
  return abs (a - b) == 1 || abs (abs (a - b) - grid->stride) <= 1;
}

static inline cell_id
grid_center (struct grid const *grid)
{
  return grid_cell (grid, (grid->rows + 1) / 2, (grid->columns + 1) / 2);
}

/* For qsort: cells in reading order.  */
static inline int
grid_compare_cells (void const *a, void const *b)
{
  return *(cell_id const *) a - *(cell_id const *) b;
}

/* The cells shown of GRID within REACH rows and columns of CELL.  */
static inline struct rectangle
rectangle_around (struct grid const *grid, cell_id cell, int32_t reach)
{
  int32_t const row = grid_row (grid, cell);
  int32_t const column = grid_column (grid, cell);
  return (struct rectangle){ MAX (grid->shown.top, row - reach),
                             MIN (grid->shown.bottom, row + reach),
                             MAX (grid->shown.left, column - reach),
                             MIN (grid->shown.right, column + reach) };
}

static inline int32_t
rectangle_rows (struct rectangle area)
{
  return area.bottom - area.top + 1;
}

static inline int32_t
rectangle_columns (struct rectangle area)
{
  return area.right - area.left + 1;
}

/* Whether AREA is all of the board that GRID holds some of.  */
static inline bool
rectangle_is_whole (struct rectangle area, struct grid const *grid)
{
  return rectangle_rows (area) == grid->rows
         && rectangle_columns (area) == grid->columns;
}

/* The smallest that holds both A and B.  */
static inline struct rectangle
rectangle_join (struct rectangle a, struct rectangle b)
{
  return (struct rectangle){ MIN (a.top, b.top), MAX (a.bottom, b.bottom),
                             MIN (a.left, b.left), MAX (a.right, b.right) };
}

static inline bool
rectangle_has (struct rectangle area, struct grid const *grid, cell_id cell)
{
  int32_t const row = grid_row (grid, cell);
  int32_t const column = grid_column (grid, cell);
  return area.top <= row && row <= area.bottom && area.left <= column
         && column <= area.right;
}

/* Whether CELL is within REACH rows and columns of MIDDLE.  */
static inline bool
grid_is_within (struct grid const *grid, cell_id middle, int32_t reach,
                cell_id cell)
{
  return rectangle_has (rectangle_around (grid, middle, reach), grid, cell);
}

/* The place of the lowest bit of BITS, which has one.  */
static inline int
lowest_bit (uint64_t bits)
{
  return ffsll ((long long) bits) - 1;
}

#endif
