/* Parts cut from real games: what is called certain, and its proofs.  */

#include <config.h>

#include "../../boards.h"
#include "../../text/proof/sentences.h"
#include "solver/proof/survey.h"
#include "text/proof/tip.h"

enum
{
  PARTS = 3000,
  MAX_PART_SIDE = 6,
  PROOFS = 3
};

/* A game of intermediate's size, in which some cells and mines are known.  */
static struct game
game_under_way (struct rng *rng)
{
  struct grid const grid = grid_make (16, 16);
  struct game game = game_make (&grid, 40 + rng_below (rng, 20));
  layout_scatter (&game.layout, game.view.mines, START_ANY, NO_CELL, rng);
  open_at_random (&game, rng, 20 + rng_below (rng, 200));
  for (int i = rng_below (rng, 300); i > 0; i--)
    {
      cell_id const cell = random_cell (rng, &grid);
      if (layout_has_mine (&game.layout, cell))
        game.view.faces[cell] = FACE_MINE;
    }
  return game;
}

/* Where SIZE of TOTAL rows begin: at either end as often as in between.  */
static int32_t
random_offset (struct rng *rng, int32_t size, int32_t total)
{
  int const where = rng_below (rng, 4);
  return where == 0   ? 0
         : where == 1 ? total - size
                      : (int32_t) rng_below (rng, total - size + 1);
}

/* A part of WHOLE, in which a real edge is usually known to be one.  */
static struct view
random_part (struct rng *rng, struct view const *whole)
{
  int32_t const rows = 2 + rng_below (rng, MAX_PART_SIDE - 1);
  struct grid const grid
      = grid_make (rows, 2 + rng_below (rng, MAX_PART_SIDE - 1));
  int32_t const above = random_offset (rng, grid.rows, whole->grid.rows);
  int32_t const before
      = random_offset (rng, grid.columns, whole->grid.columns);
  struct view cells = view_make (&grid, NO_TOTAL);
  for (int32_t row = 1; row <= grid.rows; row++)
    memcpy (&cells.faces[grid_cell (&grid, row, 1)],
            &whole->faces[grid_cell (&whole->grid, above + row, before + 1)],
            grid.columns);
  bool const unsure = rng_below (rng, 4) == 0;
  struct view const part = view_as_part (
      &cells,
      (struct cutout){ unsure || above > 0,
                       unsure || above + grid.rows < whole->grid.rows,
                       unsure || before > 0,
                       unsure || before + grid.columns < whole->grid.columns,
                       above, before });
  view_free (&cells);
  return part;
}

/* Whether the numbers around CELL can still be met in TRIAL, where a flag is a
   cell taken for safe.  */
static bool
may_fit (struct view const *trial, cell_id cell)
{
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const number = cell + trial->grid.step[i];
      if (!face_is_open (trial->faces[number]))
        continue;
      int const need = trial->faces[number]
                       - view_count_around (trial, number, FACE_MINE);
      if (need < 0 || need > view_count_around (trial, number, FACE_HIDDEN))
        return false;
    }
  return true;
}

/* Whether TRIAL has a layout with CELL as FACE.  This tries every one, and
   keeps to the numbers that are already begun.  */
static bool
can_be (struct view *trial, cell_id cell, enum face face)
{
  trial->faces[cell] = face;
  bool found = may_fit (trial, cell);
  cell_id next = NO_CELL;
  int fewest = NEIGHBORS + 1;
  for (cell_id number = 0; found && number < grid_extent (&trial->grid);
       number++)
    for (int i = 0; view_is_unfinished (trial, number) && i < NEIGHBORS; i++)
      if (trial->faces[number + trial->grid.step[i]] == FACE_HIDDEN
          && view_count_around (trial, number, FACE_HIDDEN) < fewest)
        {
          fewest = view_count_around (trial, number, FACE_HIDDEN);
          next = number + trial->grid.step[i];
        }
  if (found && next != NO_CELL)
    found = can_be (trial, next, FACE_FLAG) || can_be (trial, next, FACE_MINE);
  trial->faces[cell] = FACE_HIDDEN;
  return found;
}

/* Return how many hidden cells of PART are certain.  */
static int
check_certainties (struct view *part, struct solver const *solver,
                   struct layout const *layout)
{
  int count = 0;
  for (cell_id cell = 0; cell < grid_extent (&part->grid); cell++)
    if (part->faces[cell] == FACE_HIDDEN
        && rectangle_has (part->grid.shown, &part->grid, cell))
      {
        struct chance const chance = solver_chance (solver, cell);
        bool const mine = layout_has_mine (
            layout, grid_cell (&layout->grid, ROW_COLUMN (&part->grid, cell)));
        CHECK (!(mine ? chance.safe : chance.mine));
        CHECK (can_be (part, cell, mine ? FACE_FLAG : FACE_MINE)
               == !(chance.safe || chance.mine));
        count += chance.safe || chance.mine;
      }
  return count;
}

/* The proofreader gets the unseen cells too, so that it can tell a sentence
   that overlooks them.  */
static void
check_proof (struct solved const *solved, struct proof const *proof,
             bool lettered)
{
  struct grid const *grid = &solved->view->grid;
  struct view const all = { grid_make (grid->rows, grid->columns), NO_TOTAL,
                            solved->view->faces };
  struct diagram diagram = { .view = &all, .lettered = lettered };
  struct buffer text;
  buffer_open (&text);
  tip_say_once (text.stream, &diagram, NULL, proof, !lettered);
  if (proof->kind != PROOF_BEYOND)
    check_sentences (buffer_text (&text), &diagram, solved->solver,
                     proof->cell);
  for (idx_t i = 0; i < diagram.marks.length; i++)
    CHECK (rectangle_has (grid->shown, grid, diagram.marks.items[i].cell));
  struct named named;
  named.count
      = read_cells (buffer_text (&text), &all.grid, named.cells, MAX_NAMED);
  for (int i = 0; i < named.count; i++)
    CHECK (rectangle_has (grid->shown, grid, named.cells[i]));
  buffer_close (&text);
  diagram_clear (&diagram);
}

/* No cell that a step of PROOF settles may be among those PROVED before.  */
static void
check_fresh (struct proof const *proof, struct grid const *grid, bool *proved)
{
  for (cell_id cell = 0; cell < grid_extent (grid); cell++)
    if (cell == proof->cell
        || proof_belief (proof, proof->step_count, 0, cell) != BELIEF_NONE)
      {
        CHECK (!proved[cell]);
        proved[cell] = true;
      }
}

int
main (void)
{
  static struct proof proofs[PROOFS];
  struct rng rng = rng_make (1);
  struct solver *solver = solver_new ();
  int told = 0;
  int beyond = 0;
  int later = 0;
  for (int i = 0; i < PARTS; i++)
    {
      struct game game = game_under_way (&rng);
      struct view part = random_part (&rng, &game.view);
      struct solved const solved
          = { &part, solver, solver_solve (solver, &part) };
      CHECK (solved.solution == SOLUTION_EXACT);
      int const certain = check_certainties (&part, solver, &game.layout);

      uint8_t mentions[MAX_EXTENT] = { MENTION_NONE };
      bool proved[MAX_EXTENT] = { false };
      int const count = survey_prove (proofs, PROOFS, &solved, mentions);
      CHECK ((count > 0) == (certain > 0));
      for (int p = 0; p < count; p++)
        {
          CHECK (p == 0 || proofs[p].mine >= proofs[p - 1].mine);
          check_proof (&solved, &proofs[p], false);
          check_proof (&solved, &proofs[p], true);
          check_fresh (&proofs[p], &part.grid, proved);
          beyond += proofs[p].kind == PROOF_BEYOND;
        }
      told += count > 0;
      later += count > 1;
      view_free (&part);
      game_free (&game);
    }
  CHECK (told > PARTS / 3 && later > PARTS / 20);
  CHECK (0 < beyond && beyond < told / 10);
  solver_free (solver);
  return 0;
}
