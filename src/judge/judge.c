/* Judging the moves of a game.

   What is known is kept up from move to move, and a cell once proved safe
   stays so.  Only a move that this does not vouch for costs a call of the
   solver.  */

#include <config.h>

#include "judge/judge.h"

#include <math.h>
#include <stdlib.h>

#include "judge/fifty-fifty.h"
#include "solver/deduce.h"
#include "solver/joint.h"
#include "solver/solver.h"

struct grader
{
  struct match *match;
  struct event *events;
  idx_t event_count, next;
  struct knowledge known;
  struct solver *solver;
  struct view seen;
  struct judgement current;
  bool opens; /* Whether the current move has opened anything.  */
};

struct grader *
grader_new (struct match *match)
{
  struct grader *grader = xmalloc (sizeof *grader);
  *grader = (struct grader){ .match = match,
                             .event_count = match->events.length,
                             .solver = solver_new () };
  grader->events = xinmalloc (grader->event_count, sizeof *grader->events);
  for (idx_t i = 0; i < grader->event_count; i++)
    grader->events[i] = match->events.items[i];
  match_rewind (match, 0);
  knowledge_reset (&grader->known, &match->game.view.grid,
                   match->game.view.mines);
  return grader;
}

void
grader_free (struct grader *grader)
{
  free (grader->events);
  knowledge_free (&grader->known);
  solver_free (grader->solver);
  view_free (&grader->seen);
  free (grader);
}

struct view const *
grader_seen (struct grader const *grader)
{
  return &grader->seen;
}

static void
learn (void *context, cell_id cell)
{
  struct grader *grader = context;
  enum face const face = grader->match->game.view.faces[cell];
  if (face_is_covered (face))
    return;
  if (grader->known.facts[cell].state == STATE_UNKNOWN)
    knowledge_settle (&grader->known, cell,
                      face == FACE_MINE ? STATE_MINE : STATE_SAFE);
  if (face_is_open (face))
    knowledge_add_clue (&grader->known, cell, face);
}

static bool
is_within_reach (struct grid const *grid, cell_id a, cell_id b)
{
  return abs (grid_row (grid, a) - grid_row (grid, b)) <= GRADE_REACH
         && abs (grid_column (grid, a) - grid_column (grid, b)) <= GRADE_REACH;
}

/* Learn what the solver has proved.  Set JUDGEMENT's least risk, and return
   its grade if its cell was a guess.  */
static enum grade
survey (struct grader *grader, struct judgement *judgement)
{
  struct view const *view = &grader->match->game.view;
  enum grade grade = GRADE_FORCED;
  judgement->least = 1;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      {
        struct chance const chance = solver_chance (grader->solver, cell);
        judgement->least = fmin (judgement->least, chance.risk);
        if (chance.safe && grade != GRADE_MISSED)
          grade = is_within_reach (&view->grid, cell, judgement->cell)
                      ? GRADE_MISSED
                      : GRADE_EARLY;
        if ((chance.safe || chance.mine)
            && grader->known.facts[cell].state == STATE_UNKNOWN)
          knowledge_settle (&grader->known, cell,
                            chance.safe ? STATE_SAFE : STATE_MINE);
      }
  return grade;
}

/* Judge the opening of the COUNT CELLS at once, of which MINE explodes.  */
static void
judge (struct grader *grader, cell_id const *cells, int count, cell_id mine,
       struct judgement *judgement)
{
  judgement->estimated
      = solver_solve (grader->solver, &grader->match->game.view)
        != SOLUTION_EXACT;
  judgement->cell = mine != NO_CELL ? mine : cells[0];
  struct chance worst = solver_chance (grader->solver, judgement->cell);
  for (int i = 0; i < count; i++)
    {
      struct chance const chance = solver_chance (grader->solver, cells[i]);
      if (chance.risk > worst.risk + 1e-12 || (worst.safe && !chance.safe)
          || (chance.mine && !worst.mine))
        {
          worst = chance;
          judgement->cell = cells[i];
        }
    }
  judgement->risk = worst.risk;
  judgement->grade = survey (grader, judgement);
  judgement->endless_fifty_fifty
      = fabs (worst.risk - 0.5) < 1e-9
        && fifty_fifty_is_endless (&grader->known, judgement->cell);
  if (worst.safe || worst.mine)
    judgement->grade = worst.safe ? GRADE_SAFE : GRADE_BLUNDER;
  else if (judgement->endless_fifty_fifty)
    judgement->grade = GRADE_FORCED;
}

static bool
is_vouched_for (struct grader *grader, cell_id const *cells, int count)
{
  deduce_all (&grader->known);
  for (int i = 0; i < count; i++)
    if (grader->known.facts[cells[i]].state != STATE_SAFE)
      return false;
  return true;
}

static void
before_opening (void *context, struct move move)
{
  struct grader *grader = context;
  struct game const *game = &grader->match->game;
  cell_id cells[NEIGHBORS];
  int const count = game_targets (game, move, cells);
  cell_id const mine = game_mine_hit (game, move);
  bool const first = game->opened == 0;
  bool const midway = grader->opens;
  grader->opens |= count > 0;
  if (first)
    grader->current.grade = GRADE_START;
  if ((first && grader->match->start != START_ANY && mine == NO_CELL)
      || is_vouched_for (grader, cells, count))
    return;

  struct judgement judgement = grader->current;
  judge (grader, cells, count, mine, &judgement);
  if (judgement.grade == GRADE_SAFE)
    return;
  double const safety
      = count > 1 ? joint_safety (&game->view, cells, count) : -1;
  judgement.estimated |= count > 1 && safety < 0;
  grader->current.danger
      += (1 - grader->current.danger)
         * fmax (judgement.risk, safety < 0 ? 0 : 1 - safety);
  if (mine == NO_CELL && judgement.risk <= grader->current.risk)
    return;
  judgement.danger = grader->current.danger;
  judgement.midway = midway;
  if (first)
    judgement.grade = GRADE_START;
  judgement.risk = fmax (judgement.risk, grader->current.risk);
  grader->current = judgement;
  view_free (&grader->seen);
  grader->seen = view_clone (&game->view);
}

bool
grader_next (struct grader *grader, struct judgement *judgement)
{
  struct witness const witness = { before_opening, learn, grader };
  while (grader->next < grader->event_count)
    {
      struct event const event = grader->events[grader->next++];
      grader->current = (struct judgement){ .move = grader->match->moves + 1,
                                            .event = event,
                                            .grade = GRADE_SAFE };
      grader->opens = false;
      struct blast const blast
          = match_apply (grader->match, event, &witness).blast;
      if (grader->opens)
        {
          *judgement = grader->current;
          judgement->blast = blast;
          return true;
        }
    }
  return false;
}
