/* Layouts that are drawn fit the position, and all are equally likely.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "lattice.h"
#include "solver/odds.h"
#include "solver/random-layout.h"
#include "solver/solver.h"

/* How many standard deviations from what is expected are too many.  */
#define MAX_DEVIATION 5.0

static struct brute_force brute;
static struct solver *solver;
static struct rng rng;

/* The last layout drawn, by cell, and its mines.  */
static VECTOR (bool) mined;
static int32_t placed;

static void
place (void *context, cell_id mine)
{
  CHECK (context == &placed && !mined.items[mine]);
  mined.items[mine] = true;
  placed++;
}

static void
check_fit (struct view const *view)
{
  CHECK (placed == view->mines);
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    {
      enum face const face = view->faces[cell];
      CHECK (face_is_covered (face)
             || mined.items[cell] == (face == FACE_MINE));
      if (face_is_open (face))
        {
          int number = 0;
          for (int i = 0; i < NEIGHBORS; i++)
            number += mined.items[cell + view->grid.step[i]];
          CHECK (number == (int) face);
        }
    }
}

/* Draw into MINED, check all that one draw can show, and return whether there
   was a layout.  */
static bool
draw (struct view const *view, cell_id cell, bool mine)
{
  VECTOR_RESERVE (mined, grid_extent (&view->grid));
  memset (mined.items, 0, grid_extent (&view->grid) * sizeof *mined.items);
  placed = 0;
  struct rng const before = rng;
  if (!random_layout (view, cell, mine, &rng, place, &placed))
    {
      CHECK (placed == 0 && memcmp (&before, &rng, sizeof rng) == 0);
      return false;
    }
  check_fit (view);
  CHECK (cell == NO_CELL || mined.items[cell] == mine);
  return true;
}

/* Chi-square has about a normal cube root (Wilson and Hilferty).  */
static void
check_chi_square (double chi_square, int freedom)
{
  double const variance = 2 / (9.0 * freedom);
  CHECK (fabs (cbrt (chi_square / freedom) - (1 - variance))
         < MAX_DEVIATION * sqrt (variance));
}

/* The sums of all the tests on small boards, which show a slighter bias.  */
static double pooled_chi_square;
static int pooled_freedom;

/* Compare draws with BRUTE's layouts in which its cell INDEX is as MINE says,
   or with all of them if INDEX is negative.  */
static void
check_uniform (struct view const *view, int index, bool mine)
{
  enum
  {
    DRAWS_EACH = 20
  };
  static int seen[1 << MAX_HIDDEN];
  static uint16_t fitting[1 << MAX_HIDDEN];
  cell_id const cell = index < 0 ? NO_CELL : brute.cells[index];
  int count = 0;
  for (int i = 0; i < brute.count; i++)
    if (index < 0 || (brute.layouts[i] >> index & 1) == mine)
      {
        fitting[count++] = brute.layouts[i];
        seen[brute.layouts[i]] = 0;
      }
  CHECK (draw (view, cell, mine) == (count > 0));
  if (count < 2)
    return;

  for (int i = 0; i < count * DRAWS_EACH; i++)
    {
      CHECK (draw (view, cell, mine));
      unsigned layout = 0;
      for (int j = 0; j < brute.size; j++)
        layout |= (unsigned) mined.items[brute.cells[j]] << j;
      seen[layout]++;
    }
  double chi_square = 0;
  for (int i = 0; i < count; i++)
    chi_square += pow (seen[fitting[i]] - DRAWS_EACH, 2) / DRAWS_EACH;
  check_chi_square (chi_square, count - 1);
  pooled_chi_square += chi_square;
  pooled_freedom += count - 1;
}

/* PICTURE has the faces row by row: a digit, or . for a hidden cell.  */
static void
check_picture (int32_t rows, int32_t mines, char const *picture)
{
  int32_t const columns = (int32_t) strlen (picture) / rows;
  struct grid const grid = grid_make (rows, columns);
  struct view view = view_make (&grid, mines);
  for (int32_t i = 0; picture[i]; i++)
    if (picture[i] != '.')
      view.faces[grid_cell (&grid, 1 + i / columns, 1 + i % columns)]
          = picture[i] - '0';
  CHECK (brute_list (&brute, &view, MAX_HIDDEN) && brute.count > 10);
  check_uniform (&view, -1, false);
  for (int i = 0; i < brute.size; i += 3)
    {
      check_uniform (&view, i, false);
      check_uniform (&view, i, true);
    }
  view_free (&view);
}

/* Some positions get a random flag, and some a wrong number or total.  */
static void
check_small_positions (void)
{
  for (int i = 0; i < 1500; i++)
    {
      struct game game = random_game (&rng, 5, 6, 45);
      open_at_random (&game, &rng, rng_below (&rng, 16));
      cell_id const cell = random_cell (&rng, &game.view.grid);
      uint8_t *face = &game.view.faces[cell];
      if (!face_is_open (*face))
        *face = FACE_FLAG;
      else if (i % 4 == 0)
        *face = rng_below (&rng, 5);
      else
        CHECK (!draw (&game.view, cell, true));
      if (i % 8 == 1)
        game.view.mines += rng_below (&rng, 3);
      if (brute_list (&brute, &game.view, 10))
        check_uniform (&game.view, rng_below (&rng, brute.size + 1) - 1,
                       rng_below (&rng, 2));
      game_free (&game);
    }
}

/* In DRAWS layouts with CELL as MINE says, each cell has a mine about as often
   as its risk in KNOWN says, which is VIEW with that fate in sight.  */
static void
check_frequencies (struct view const *view, cell_id cell, bool mine,
                   struct view const *known, int draws)
{
  int32_t const extent = grid_extent (&view->grid);
  int *hits = xicalloc (extent, sizeof *hits);
  for (int i = 0; i < draws; i++)
    {
      CHECK (draw (view, cell, mine));
      for (cell_id other = 0; other < extent; other++)
        hits[other] += mined.items[other];
    }

  CHECK (solver_solve (solver, known) == SOLUTION_EXACT);
  double squares = 0;
  double variances = 0;
  for (cell_id other = 0; other < extent; other++)
    if (face_is_covered (known->faces[other]))
      {
        double const risk = solver_chance (solver, other).risk;
        double const variance = draws * risk * (1 - risk);
        double const error = hits[other] - draws * risk;
        /* A count that should be small has a longer tail.  */
        CHECK (fabs (error) < MAX_DEVIATION * sqrt (variance) + 3);
        squares += error * error;
        variances += variance;
      }
  CHECK (squares <= 1.5 * variances);
  free (hits);
}

/* Check draws with no condition, and with a mine on the unlikeliest cell.  */
static void
check_against_risks (struct view const *view, int draws)
{
  check_frequencies (view, NO_CELL, false, view, draws);
  cell_id unlikeliest = NO_CELL;
  double least = 1;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      {
        struct chance const chance = solver_chance (solver, cell);
        if (!chance.safe && chance.risk < least - RISK_TOLERANCE)
          {
            unlikeliest = cell;
            least = chance.risk;
          }
      }
  struct view known = view_clone (view);
  known.faces[unlikeliest] = FACE_MINE;
  check_frequencies (view, unlikeliest, true, &known, draws);
  view_free (&known);
}

/* Cells all over VIEW can have just the fates that the solver leaves open.  */
static void
check_fates (struct view const *view)
{
  CHECK (solver_solve (solver, view) == SOLUTION_EXACT);
  int32_t const extent = grid_extent (&view->grid);
  for (cell_id cell = 0; cell < extent; cell += extent / 80 + 1)
    if (face_is_covered (view->faces[cell]))
      {
        struct chance const chance = solver_chance (solver, cell);
        CHECK (draw (view, cell, true) == !chance.safe);
        CHECK (draw (view, cell, false) == !chance.mine);
      }
}

static void
check_lattice (int32_t rows, int32_t columns, int32_t step, int draws)
{
  struct game game = lattice_game (&rng, rows, columns, step);
  check_against_risks (&game.view, draws);
  check_fates (&game.view);
  game_free (&game);
}

/* The blocks of a long row take their share of the spare mines, and the first
   cell has each fate that the total allows.  */
static void
check_long_row (int32_t blocks, int32_t spare, int32_t outside, int draws)
{
  struct view view = long_row (blocks, spare, outside);
  cell_id const first = grid_cell (&view.grid, 1, 1);
  double const cells = blocks + outside;
  CHECK (draw (&view, first, true) == (spare > 0));
  CHECK (draw (&view, first, false) == (spare < cells));
  CHECK (!draw (&view, first + 5, false));

  double doubled = 0;
  for (int i = 0; i < draws; i++)
    {
      CHECK (draw (&view, NO_CELL, false));
      for (int32_t block = 0; block < blocks; block++)
        doubled += mined.items[first + 6 * block];
    }
  /* The distribution is hypergeometric.  */
  double const risk = spare / cells;
  double const variance = blocks * risk * (1 - risk) * outside / (cells - 1);
  CHECK (fabs (doubled / draws - blocks * risk)
         < MAX_DEVIATION * sqrt (variance / draws) + 1e-9);
  view_free (&view);
}

/* Three rows, with a 4 between two mines in every other one of the COLUMNS.
   The columns between have one mine each, or else two and none by turns, which
   is far rarer.  The first has a mine in sight, so one more means that.  */
static void
check_rare_fate (int32_t columns)
{
  struct grid const grid = grid_make (3, columns + 20);
  struct view view = view_make (&grid, columns / 2 * 3 + 10);
  for (int32_t row = 1; row <= 3; row++)
    for (int32_t column = 2; column < columns; column += 2)
      view.faces[grid_cell (&grid, row, column)] = row == 2 ? 4 : FACE_MINE;
  view.faces[grid_cell (&grid, 1, 1)] = FACE_MINE;

  cell_id const cell = grid_cell (&grid, 2, 1);
  CHECK (solver_solve (solver, &view) == SOLUTION_EXACT);
  CHECK (solver_chance (solver, cell).risk < 1e-20);
  struct view known = view_clone (&view);
  known.faces[cell] = FACE_MINE;
  check_frequencies (&view, cell, true, &known, 100);
  view_free (&known);
  view_free (&view);
}

/* A seed draws the same layouts on every machine.  */
static void
check_signature (void)
{
  rng = rng_make (2);
  uint64_t signature = 0;
  for (int32_t side = 9; side <= 69; side += 20)
    {
      struct game game = lattice_game (&rng, side, side, 3);
      CHECK (draw (&game.view, grid_cell (&game.view.grid, 1, 1), false));
      for (cell_id cell = 0; cell < grid_extent (&game.view.grid); cell++)
        signature = rng_mix (signature + 1 + mined.items[cell]);
      game_free (&game);
    }
  CHECK (signature == UINT64_C (0xcc2e76557756be21));
}

int
main (void)
{
  solver = solver_new ();
  rng = rng_make (1);
  check_picture (1, 5, ".1.1....1.1....1.1...");
  check_picture (2, 4,
                 ".1.1....2"
                 ".........");
  check_picture (3, 5,
                 "......"
                 ".2.2.."
                 ".....1");
  check_picture (4, 5,
                 "1..2."
                 "....."
                 ".2..."
                 "....1");
  check_small_positions ();
  check_chi_square (pooled_chi_square, pooled_freedom);

  /* Rows of counts that are not kept; chances; both at once.  */
  check_lattice (17, 19, 2, 100);
  check_lattice (40, 40, 3, 200);
  check_lattice (7, 180, 2, 40);

  check_long_row (20, 9, 30, 1000);
  check_long_row (300, 200, 300, 200);
  int32_t const spares[] = { 0, 1, 750, 1499, 1500 };
  for (int i = 0; i < 5; i++)
    {
      check_long_row (1500, spares[i], 0, 1);
      check_long_row (1000, spares[i], 500, 5);
    }
  check_rare_fate (201);
  check_rare_fate (801);

  struct game game = lattice_game (&rng, 81, 81, 2);
  CHECK (!draw (&game.view, NO_CELL, false));
  game_free (&game);

  check_signature ();
  solver_free (solver);
  free (mined.items);
  return 0;
}
