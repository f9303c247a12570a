/* Making drills of a player's own mistakes.  */

#include <config.h>

#include "drill/drill.h"

#include <stdlib.h>
#include <string.h>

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
  struct proof const *proof
      = mistake->grade == GRADE_BLUNDER ? &hindsight->mine : &hindsight->safe;
  /* By an estimate, a right answer could be called uncertain.  */
  bool const made = mistake->pattern != PATTERNS && !mistake->estimated
                    && is_explained (proof);
  if (made)
    {
      *drill = (struct drill){ naming_view (&hindsight->seen, mistake->cell),
                               mistake->pattern, proof->cell, true,
                               mistake->cell };
      for (cell_id cell = 0; cell < grid_extent (grid); cell++)
        if (drill->view.faces[cell] == FACE_MINE)
          drill->view.faces[cell] = FACE_FLAG;
    }
  hindsight_free (hindsight);
  return made;
}

struct mistakes
{
  enum pattern preferred;
  VECTOR (struct judgement) list; /* Those in that pattern come last.  */
  idx_t others;
};

static void
note_mistake (void *context, struct judgement const *judgement)
{
  struct mistakes *mistakes = context;
  if (!judgement_is_mistake (judgement))
    return;
  struct judgement *place = VECTOR_EXTEND (mistakes->list, 1);
  if (judgement->pattern != mistakes->preferred)
    {
      struct judgement const *end = place;
      place = &mistakes->list.items[mistakes->others++];
      memmove (place + 1, place, (end - place) * sizeof *place);
    }
  *place = *judgement;
}

/* Whether CELL is near the move or the answer of any of the COUNT DRILLS.  */
static bool
is_in_place_of (struct own_drill const *drills, int count, cell_id cell)
{
  for (int i = 0; i < count; i++)
    {
      struct drill const *drill = &drills[i].drill;
      struct grid const *grid = &drill->view.grid;
      if (grid_is_within (grid, drill->played, GRADE_REACH, cell)
          || grid_is_within (grid, drill->near, GRADE_REACH, cell))
        return true;
    }
  return false;
}

int
drills_from_game (struct own_drill drills[MAX_OWN_DRILLS], struct match *match,
                  enum pattern preferred)
{
  struct mistakes mistakes = { .preferred = preferred };
  if (can_be_drawn (&match->game.view.grid))
    judge_game (match, preferred == PATTERNS ? DETAIL_GRADES : DETAIL_MISTAKES,
                note_mistake, &mistakes);

  int count = 0;
  int tries = 0;
  for (idx_t i = mistakes.list.length - 1; i >= 0 && tries < MAX_OWN_DRILLS;
       i--)
    {
      struct judgement const *mistake = &mistakes.list.items[i];
      struct own_drill *next = &drills[count];
      if (is_in_place_of (drills, count, mistake->cell))
        continue;
      tries++;
      next->move = mistake->move;
      if (!drill_from_move (&next->drill, match, mistake->index))
        continue;
      if (is_in_place_of (drills, count, next->drill.near))
        drill_free (&next->drill);
      else
        count++;
    }
  free (mistakes.list.items);
  return count;
}
