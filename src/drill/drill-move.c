/* Making drills of a player's own mistakes and poor guesses.  */

#include <config.h>

#include "drill/drill.h"

#include <stdlib.h>

#include "judge/hindsight.h"

/* A larger board is too large to draw.  */
enum
{
  MAX_ROWS = 30,
  MAX_COLUMNS = 40
};

/* Whether a reader can follow PROOF to its end.  */
static bool
is_explained (struct proof const *proof)
{
  return proof->kind != PROOF_NONE && proof->kind != PROOF_UNEXPLAINED
         && (proof->kind != PROOF_SUPPOSITION || proof->step_count > 0);
}

static bool
can_be_drawn (struct grid const *grid)
{
  return MIN_DRILL_ROWS <= grid->rows && grid->rows <= MAX_ROWS
         && grid->columns <= MAX_COLUMNS;
}

bool
drill_from_move (struct drill *drill, struct match const *match, idx_t index)
{
  struct grid const *grid = &match->game.view.grid;
  if (!can_be_drawn (grid))
    return false;

  struct hindsight *hindsight
      = hindsight_new (match, index, match->events.items[index]);
  struct judgement const *mistake = &hindsight->judgement;
  struct proof const *proof = &hindsight->proof;
  /* By an estimate, a right answer could be called uncertain.  */
  bool const made = mistake->pattern != PATTERNS && !mistake->estimated
                    && is_explained (proof);
  if (made)
    {
      *drill = (struct drill){ naming_view (&hindsight->seen, mistake->cell),
                               subject_of (mistake->pattern), proof->cell,
                               true, mistake->cell };
      for (cell_id cell = 0; cell < grid_extent (grid); cell++)
        if (drill->view.faces[cell] == FACE_MINE)
          drill->view.faces[cell] = FACE_FLAG;
    }
  hindsight_free (hindsight);
  return made;
}

/* Flag just those cells of VIEW that SOLVER has proved to be mines.  */
static void
flag_mines (struct view *view, struct solver const *solver)
{
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      view->faces[cell]
          = solver_chance (solver, cell).mine ? FACE_FLAG : FACE_HIDDEN;
}

/* Store in *DRILL the position of the forced GUESS in MATCH, if that was a
   dilemma and the guess was poor.  Otherwise return false.  */
static bool
drill_from_guess (struct drill *drill, struct match const *match,
                  struct judgement const *guess)
{
  struct match before = match_copy (match, guess->index);
  struct view view = view_clone (&before.game.view);
  match_free (&before);
  struct solved solved = { .view = &view, .solver = solver_new () };
  solved.solution = solver_solve (solved.solver, &view);
  flag_mines (&view, solved.solver);
  struct dilemma dilemma;
  bool const made
      = dilemma_study (&dilemma, &solved, MAX_DILEMMA_LAYOUTS)
        && view.faces[guess->cell] == FACE_HIDDEN
        && dilemma_is_poor (&dilemma, dilemma_at (&dilemma, guess->cell));
  if (made)
    *drill
        = (struct drill){ view, SUBJECT_GUESS, dilemma_best (&dilemma)->cell,
                          true, guess->cell };
  else
    view_free (&view);
  solver_free (solved.solver);
  return made;
}

struct mistakes
{
  struct game const *game;
  enum subject preferred;
  /* Those in that subject, and the others.  */
  VECTOR (struct judgement) lists[2];
};

/* The cost of a guess can be slow to find.  So note each forced one that comes
   late enough to be a dilemma, and weigh only those.  */
static void
note_mistake (void *context, struct judgement const *judgement)
{
  struct mistakes *mistakes = context;
  struct game const *game = mistakes->game;
  int32_t const safe_cells
      = grid_area (&game->view.grid) - game->view.mines - game->opened;
  bool const guess = judgement->grade == GRADE_FORCED && !judgement->hasty
                     && safe_cells < MAX_DILEMMA_CELLS;
  enum subject const subject
      = guess ? SUBJECT_GUESS : subject_of (judgement->pattern);
  if (guess || judgement_is_mistake (judgement))
    VECTOR_PUSH (mistakes->lists[subject != mistakes->preferred], *judgement);
}

/* Whether CELL is in the place of one of the COUNT DRILLS.  Those in guessing
   count only against another GUESS.  */
static bool
is_in_place_of (struct own_drill const *drills, int count, cell_id cell,
                bool guess)
{
  for (int i = 0; i < count; i++)
    {
      struct drill const *drill = &drills[i].drill;
      if ((drill->subject == SUBJECT_GUESS) == guess
          && is_in_place (&drill->view.grid, drill->played, drill->near, cell))
        return true;
    }
  return false;
}

/* Put the drill of MISTAKE after the COUNT DRILLS, unless its answer is in the
   place of one of them.  Return whether it was put there.  */
static bool
add_drill (struct own_drill *drills, int count, struct match const *match,
           struct judgement const *mistake)
{
  struct drill drill;
  bool const guess = mistake->grade == GRADE_FORCED;
  if (!(guess ? drill_from_guess (&drill, match, mistake)
              : drill_from_move (&drill, match, mistake->index)))
    return false;
  if (is_in_place_of (drills, count, drill.near, guess))
    {
      drill_free (&drill);
      return false;
    }
  drills[count] = (struct own_drill){ drill, mistake->move };
  return true;
}

int
drills_from_game (struct own_drill drills[MAX_OWN_DRILLS], struct match *match,
                  enum subject preferred)
{
  struct mistakes mistakes = { .game = &match->game, .preferred = preferred };
  if (can_be_drawn (&match->game.view.grid))
    judge_game (match, preferred == SUBJECTS ? DETAIL_GRADES : DETAIL_MISTAKES,
                note_mistake, &mistakes);

  int count = 0;
  int tries = 0;
  for (int list = 0; list < 2; list++)
    {
      for (idx_t i = mistakes.lists[list].length - 1;
           i >= 0 && tries < MAX_OWN_DRILLS; i--)
        {
          struct judgement const *mistake = &mistakes.lists[list].items[i];
          if (is_in_place_of (drills, count, mistake->cell,
                              mistake->grade == GRADE_FORCED))
            continue;
          tries++;
          count += add_drill (drills, count, match, mistake);
        }
      free (mistakes.lists[list].items);
    }
  return count;
}
