/* Covering a board with patches.

   Scattered clues tell of cells far away, but are cheap to meet together.
   Evenly spread ones are dear, but their effect soon fades.  So a large patch
   with a wide margin is tried first, and is cut into strips if that fails.  */

#include <config.h>

#include "solver/quilt.h"

#include "minmax.h"

/* The largest core of a patch, and its margin.  */
struct cut
{
  int32_t rows, columns, margin;
};

static struct cut const cuts[]
    = { { 96, 96, 12 }, { 8, 48, 6 }, { 4, 24, 3 } };

enum
{
  CUTS = sizeof cuts / sizeof *cuts,
  /* The budget of a board: so much, and so much a cell, up to a limit.  */
  BASE_STEPS = 6000000,
  CELL_STEPS = 100,
  MAX_STEPS = 50000000,
  /* That of one patch, which bounds the memory too.  */
  PATCH_STEPS = 4000000,
  /* Hardly any patch is solved in less than this for each cell.  */
  LEAST_CELL_STEPS = 100,
  /* A cut is given up once it has failed this much more than it has worked. */
  MAX_SETBACKS = 2
};

struct quilt
{
  struct patch *patch;
  int64_t budget;
  int64_t covered, to_come; /* Cells; the rest were in patches that failed.  */
  double *risks;
  int32_t setbacks[CUTS];
};

static void cover (struct quilt *quilt, struct rectangle area, int cut);

static void
cover_piece (struct quilt *quilt, struct rectangle piece, int cut)
{
  int64_t const left = quilt->budget - patch_steps (quilt->patch);
  if (left <= 0)
    return;
  int64_t const cells = (int64_t) (piece.bottom - piece.top + 1)
                        * (piece.right - piece.left + 1);
  bool const is_last = cut == CUTS - 1;
  bool solved = false;
  if (is_last || quilt->setbacks[cut] < MAX_SETBACKS)
    {
      /* While a cheaper cut remains, leave the other cells their share.  */
      int64_t const share
          = is_last ? left
                    : cells * MAX (LEAST_CELL_STEPS, left / quilt->to_come);
      solved
          = patch_solve (quilt->patch, piece, cuts[cut].margin,
                         MIN (MIN (left, share), PATCH_STEPS), quilt->risks);
      quilt->setbacks[cut] += solved ? -1 : 1;
    }
  if (solved)
    quilt->covered += cells;
  if (solved || is_last)
    quilt->to_come -= cells;
  else
    cover (quilt, piece, cut + 1);
}

/* Divide AREA evenly into pieces that are no larger than CUT allows.  */
static void
cover (struct quilt *quilt, struct rectangle area, int cut)
{
  int32_t const rows = area.bottom - area.top + 1;
  int32_t const columns = area.right - area.left + 1;
  int32_t const down = (rows - 1) / cuts[cut].rows + 1;
  int32_t const across = (columns - 1) / cuts[cut].columns + 1;
  for (int32_t i = 0; i < down; i++)
    for (int32_t j = 0; j < across; j++)
      cover_piece (quilt,
                   (struct rectangle){
                       .top = area.top + rows * i / down,
                       .left = area.left + columns * j / across,
                       .bottom = area.top + rows * (i + 1) / down - 1,
                       .right = area.left + columns * (j + 1) / across - 1 },
                   cut);
}

bool
quilt_risks (struct knowledge const *known, struct surroundings surroundings,
             double *risks)
{
  struct grid const *grid = &known->grid;
  struct quilt quilt
      = { .patch = patch_new (known, surroundings),
          .to_come = grid_area (grid),
          .budget
          = MIN (MAX_STEPS,
                 BASE_STEPS + CELL_STEPS * (int64_t) grid_area (grid)) };
  if (!quilt.patch)
    return false;
  quilt.risks = risks;
  cover (&quilt, (struct rectangle){ 1, 1, grid->rows, grid->columns }, 0);
  patch_free (quilt.patch);
  return quilt.covered == grid_area (grid);
}
