/* Turning a drill, and judging an answer to it.  */

#include <config.h>

#include "drill/drill.h"

#include <limits.h>

#include "judge/naming.h"
#include "minmax.h"
#include "solver/random-layout.h"

/* A turn is a set of these, done in this order.  */
enum
{
  FLIP_COLUMNS = 1,
  FLIP_ROWS = 2,
  TRANSPOSE = 4
};

enum
{
  /* The layouts among which the plainest refutation is chosen.  */
  REFUTATIONS_DRAWN = 16,
  /* How far from the cell claimed a reader checks one.  */
  READING_REACH = 2
};

void
drill_free (struct drill *drill)
{
  view_free (&drill->view);
}

static int
turn_that_fits (struct grid const *grid, int turn)
{
  if (turn <= 0)
    return 0;
  turn = 1 + (turn - 1) % (DRILL_TURNS - 1);
  bool const transposable
      = MIN_DRILL_ROWS <= grid->columns
        && grid->columns <= MAX (grid->rows, FRESH_DRILL_ROWS);
  return turn < TRANSPOSE || transposable ? turn
                                          : 1 + (turn - 1) % (TRANSPOSE - 1);
}

/* Where TURN takes CELL, of the grid FROM, on the grid TO.  */
static cell_id
turn_cell (struct grid const *from, struct grid const *to, int turn,
           cell_id cell)
{
  int32_t place[] = { ROW_COLUMN (from, cell) };
  if (turn & FLIP_ROWS)
    place[0] = from->rows + 1 - place[0];
  if (turn & FLIP_COLUMNS)
    place[1] = from->columns + 1 - place[1];
  bool const swap = turn & TRANSPOSE;
  return grid_cell (to, place[swap], place[!swap]);
}

struct drill
drill_turned (struct drill const *drill, int turn)
{
  struct grid const *from = &drill->view.grid;
  turn = turn_that_fits (from, turn);
  struct grid const to
      = turn & TRANSPOSE ? grid_make (from->columns, from->rows) : *from;
  struct drill turned
      = { view_make (&to, drill->view.mines), drill->subject,
          turn_cell (from, &to, turn, drill->near), drill->own, NO_CELL };
  if (drill->played != NO_CELL)
    turned.played = turn_cell (from, &to, turn, drill->played);
  for (cell_id cell = 0; cell < grid_extent (from); cell++)
    turned.view.faces[turn_cell (from, &to, turn, cell)]
        = drill->view.faces[cell];
  return turned;
}

enum answer
drill_judge (struct solved const *solved, cell_id cell, bool mine)
{
  struct chance const chance = solver_chance (solved->solver, cell);
  if (!chance.safe && !chance.mine)
    return ANSWER_UNCERTAIN;
  return chance.mine == mine ? ANSWER_RIGHT : ANSWER_WRONG;
}

/* The mines of LAYOUT near CELL that VIEW does not show.  */
static int
clutter (struct layout const *layout, struct view const *view, cell_id cell)
{
  struct grid const *grid = &view->grid;
  int count = 0;
  struct rectangle const near = rectangle_around (grid, cell, READING_REACH);
  for (int32_t row = near.top; row <= near.bottom; row++)
    for (cell_id other = grid_cell (grid, row, near.left);
         other <= grid_cell (grid, row, near.right); other++)
      count += view->faces[other] == FACE_HIDDEN
               && layout_has_mine (layout, other);
  return count;
}

bool
drill_refute (struct layout *layout, struct view const *view, cell_id cell,
              bool mine)
{
  struct view trusted = view_clone (view);
  for (cell_id other = 0; other < grid_extent (&view->grid); other++)
    if (trusted.faces[other] == FACE_FLAG)
      trusted.faces[other] = FACE_MINE;

  struct rng rng = rng_make (cell);
  int least = INT_MAX;
  bool drawn = true;
  for (int i = 0; drawn && i < REFUTATIONS_DRAWN; i++)
    {
      struct layout next = layout_make (&view->grid);
      drawn = random_layout (&trusted, cell, !mine, &rng, layout_place, &next);
      int const count = drawn ? clutter (&next, view, cell) : INT_MAX;
      if (count < least)
        {
          if (least == INT_MAX)
            *layout = layout_make (&view->grid);
          layout_copy (layout, &next);
          least = count;
        }
      layout_free (&next);
    }
  view_free (&trusted);
  return least < INT_MAX;
}

/* The numbers around CELL, and all the unopened cells around those. */
static struct rectangle
area_concerned (struct view const *view, cell_id cell)
{
  struct grid const *grid = &view->grid;
  struct rectangle area = rectangle_around (grid, cell, 0);
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const number = cell + grid->step[i];
      if (!face_is_open (view->faces[number]))
        continue;
      area = rectangle_join (area, rectangle_around (grid, number, 0));
      for (int j = 0; j < NEIGHBORS; j++)
        if (face_is_covered (view->faces[number + grid->step[j]]))
          area = rectangle_join (
              area, rectangle_around (grid, number + grid->step[j], 0));
    }
  return area;
}

/* Whether CELL is near the mistake of DRILL, or touches a number of its TIP.
   The mine count is about the whole board.  */
static bool
is_at_mistake (struct drill const *drill, struct proof const *tip,
               cell_id cell)
{
  struct grid const *grid = &drill->view.grid;
  cell_id const middle
      = drill->played != NO_CELL ? drill->played : drill->near;
  bool near = tip->pattern == PATTERN_COUNT
              || grid_is_within (grid, middle, GRADE_REACH, cell);
  for (int i = 0; i < tip->number_count; i++)
    near |= grid_is_within (grid, tip->numbers[i], 1, cell);
  return near;
}

static enum credit
credit_of (struct claim const *claim, struct drill const *drill,
           struct proof const *tip)
{
  if (claim->answer != ANSWER_RIGHT)
    return CREDIT_NONE;
  if (claim->tipped)
    return CREDIT_TIPPED;
  if (drill->own && !is_at_mistake (drill, tip, claim->cell))
    return CREDIT_ELSEWHERE;
  /* On a turned board, the search may find the tip a simpler proof.  */
  return claim->proof.pattern
                 < MIN (subject_pattern (drill->subject), tip->pattern)
             ? CREDIT_TOO_SIMPLE
             : CREDIT_SOLVED;
}

void
drill_assess (struct claim *claim, struct drill const *drill,
              struct solved const *solved, struct proof const *tip)
{
  claim->answer = drill_judge (solved, claim->cell, claim->mine);
  claim->layout = (struct layout){ 0 };
  claim->refuted = claim->answer == ANSWER_UNCERTAIN
                   && drill_refute (&claim->layout, solved->view, claim->cell,
                                    claim->mine);
  claim->area = area_concerned (solved->view, claim->cell);
  proof_of_cell (&claim->proof, solved, claim->cell);
  claim->credit = credit_of (claim, drill, tip);
}

void
drill_assess_guess (struct claim *claim, struct dilemma const *dilemma)
{
  bool const right
      = dilemma_at (dilemma, claim->cell)->won == dilemma->most_won;
  claim->answer = right ? ANSWER_RIGHT : ANSWER_WRONG;
  claim->credit = !right          ? CREDIT_NONE
                  : claim->tipped ? CREDIT_TIPPED
                                  : CREDIT_SOLVED;
  dilemma_contrast (&claim->contrast, dilemma, claim->cell);
}
