/* What the player sees, at one byte a cell.  It holds no secret.  */

#ifndef BOARD_VIEW_H
#define BOARD_VIEW_H

#include "board/grid.h"

/* The faces from 0 to 8 are the numbers of open cells.  */
enum face
{
  FACE_BLANK = 0,
  FACE_HIDDEN = NEIGHBORS + 1,
  FACE_FLAG, /* Hidden, and a mine in the player's opinion.  */
  FACE_MINE, /* A mine for certain.  */
  FACE_BORDER
};

enum
{
  NO_TOTAL = -1 /* Of a position that does not tell its mines. */
};

struct view
{
  struct grid grid;
  int32_t mines; /* The total, whatever is flagged.  */
  uint8_t *faces;
};

/* Return a view with every cell hidden.  */
struct view view_make (struct grid const *grid, int32_t mines);
void view_free (struct view *view);

/* Return a new view that shows the same.  */
struct view view_clone (struct view const *view);

/* Where a part lies on its board.  */
struct cutout
{
  bool top, bottom, left, right;      /* Whether the board may go on there.  */
  int32_t rows_above, columns_before; /* As far as that is known.  */
};

#define CUT_ALL_AROUND \
  ((struct cutout){ .top = true, .bottom = true, .left = true, .right = true })

/* Return a new view of which VIEW is the part shown, with hidden cells beyond
   each side that is CUT.  What is certain of it holds however the board goes
   on, even if it ends there.  It has NO_TOTAL.  */
struct view view_as_part (struct view const *view, struct cutout cut);

/* Hide every cell again.  */
void view_cover (struct view *view);

/* The number of CELL's neighbors that show FACE.  */
int view_count_around (struct view const *view, cell_id cell, enum face face);

/* Whether any of CELL's neighbors is open. */
bool view_touches_number (struct view const *view, cell_id cell);

/* The flags and the mines in sight around CELL.  */
int view_count_marks (struct view const *view, cell_id cell);

static inline bool
face_is_open (enum face face)
{
  return face < FACE_HIDDEN;
}

static inline bool
face_is_covered (enum face face)
{
  return face == FACE_HIDDEN || face == FACE_FLAG;
}

/* Whether CELL is a number that touches a hidden cell.  */
bool view_is_unfinished (struct view const *view, cell_id cell);

bool view_has_open_cell (struct view const *view);

#endif
