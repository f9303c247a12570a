/* What fair play promises, in random games. */

#include <config.h>

#include "../boards.h"
#include "../check.h"
#include "formats/record.h"
#include "judge/judge.h"
#include "solver/solver.h"

static int spared, punished, redrawn;

static void
check_layout_fits (struct game const *game)
{
  int32_t mines = 0;
  for (cell_id cell = 0; cell < grid_extent (&game->view.grid); cell++)
    {
      enum face const face = game->view.faces[cell];
      bool const mine = layout_has_mine (&game->layout, cell);
      mines += mine;
      CHECK (!face_is_open (face)
             || (!mine && layout_number (&game->layout, cell) == (int) face));
      CHECK (face != FACE_MINE || mine);
    }
  CHECK (mines == game->view.mines);
}

static void
check_numbers_stay (struct view const *before, struct view const *after)
{
  for (cell_id cell = 0; cell < grid_extent (&before->grid); cell++)
    CHECK (face_is_covered (before->faces[cell])
           || after->faces[cell] == before->faces[cell]);
  CHECK (after->mines == before->mines);
}

static void
check_fate (struct judgement const *judgement, bool sole_step)
{
  bool const exploded = judgement->blast.mine != NO_CELL;
  bool const needless
      = judgement->grade == GRADE_EARLY || judgement->grade == GRADE_MISSED;
  CHECK (!judgement->unjudged);
  CHECK (judgement->grade != GRADE_BLUNDER || exploded);
  CHECK (!needless || exploded || judgement->fairness != FAIR_STRICT);
  if (sole_step && judgement->event.kind == EVENT_OPEN)
    {
      CHECK (judgement->spared == (judgement->grade == GRADE_FORCED));
      CHECK (!judgement->spared || (!exploded && judgement->danger == 0));
    }
  spared += judgement->spared;
  punished += needless && exploded;
}

static struct match
save_and_resume (struct match const *match)
{
  char name[] = "test-fair-XXXXXX";
  FILE *stream = fdopen (mkstemp (name), "w+");
  CHECK (stream != NULL);
  CHECK (save_write (stream, match, &(struct display){ 0 },
                     &(struct save_mark){ 0 }));
  CHECK (fclose (stream) == 0);

  struct reader reader;
  struct record record;
  reader_open (&reader, name);
  CHECK (remove (name) == 0);
  CHECK (record_read (&reader, &record));
  reader_close (&reader);
  return record.match;
}

/* Apply EVENT to a copy of MATCH that is made from its record, by way of a
   file if SAVED, and return that.  */
static struct match
resume_and_apply (struct match const *match, struct event event, bool saved)
{
  struct match copy = saved ? save_and_resume (match)
                            : match_copy (match, match->events.length);
  CHECK (memcmp (copy.game.view.faces, match->game.view.faces,
                 grid_extent (&copy.game.view.grid))
         == 0);
  struct judge *judge = judge_new (&copy, DETAIL_GRADES);
  judge_enforce (judge);
  judge_apply (judge, event, NULL, &(struct judgement){ 0 });
  judge_free (judge);
  return copy;
}

static struct match
random_match (struct rng *rng, int index)
{
  struct match match
      = { .game = random_game (rng, 8, 8, 35), .dealt = true, .seed = index };
  match_adopt (&match, (bool[RULES]){ [RULE_FAIR] = true,
                                      [RULE_STRICT] = index % 2,
                                      [RULE_ASSIST] = index % 3 == 0,
                                      [RULE_PRACTICE] = index % 5 == 0 });
  return match;
}

static void
count_spared (void *count, struct judgement const *judgement)
{
  *(int *) count += judgement->spared;
}

static void
play_at_random (struct match *match, struct rng *rng)
{
  int const spared_before = spared;
  struct judge *judge = judge_new (match, DETAIL_GRADES);
  judge_enforce (judge);
  for (int turn = 0; turn < 60 && match->game.status == GAME_PLAYING; turn++)
    {
      struct event const event
          = { rng_below (rng, EVENT_OBVIOUS + 1),
              { random_cell (rng, &match->game.view.grid) },
              0 };
      struct match resumed = resume_and_apply (match, event, turn % 8 == 3);
      struct view before = view_clone (&match->game.view);
      struct judgement judgement;
      bool const plain = event.kind == EVENT_OPEN && match->game.opened > 0
                         && face_is_covered (before.faces[event.cell])
                         && !match->rules[RULE_ASSIST];
      bool const foreseen_free
          = plain && judge_foresee (judge, event.cell) == FATE_SAFE;
      judge_apply (judge, event, NULL, &judgement);
      CHECK (!plain || foreseen_free == judgement.spared);
      check_layout_fits (&match->game);
      check_numbers_stay (&before, &match->game.view);
      view_free (&before);
      CHECK (layout_equal (&resumed.game.layout, &match->game.layout));
      CHECK (resumed.game.status == match->game.status);
      match_free (&resumed);
      if (judgement.opens)
        check_fate (&judgement, !match->rules[RULE_ASSIST]);
    }
  judge_free (judge);
  redrawn += match->layout_changes > 0;

  int reviewed = 0;
  judge_game (match, DETAIL_GRADES, count_spared, &reviewed);
  CHECK (match->rules[RULE_PRACTICE] || reviewed == spared - spared_before);
}

/* Open any cell that is safe, or if none is, any that may be. */
static void
play_soundly (struct match *match, struct rng *rng, struct solver *solver)
{
  struct view const *view = &match->game.view;
  struct judge *judge = judge_new (match, DETAIL_GRADES);
  judge_enforce (judge);
  while (match->game.status == GAME_PLAYING)
    {
      CHECK (solver_solve (solver, view) == SOLUTION_EXACT);
      cell_id cell = NO_CELL;
      while (!face_is_covered (view->faces[cell])
             || solver_chance (solver, cell).mine
             || solver_chance (solver, cell).safe
                    != solver_has_safe_cell (solver))
        cell = random_cell (rng, &view->grid);
      judge_apply (judge, (struct event){ EVENT_OPEN, { cell }, 0 }, NULL,
                   &(struct judgement){ 0 });
    }
  judge_free (judge);
  CHECK (match->game.status == GAME_WON && match->counts[EVENT_SLIP] == 0);
}

int
main (void)
{
  struct rng rng = rng_make (1);
  struct solver *solver = solver_new ();
  for (int i = 0; i < 900; i++)
    {
      struct match match = random_match (&rng, i);
      play_at_random (&match, &rng);
      match_free (&match);
      match = random_match (&rng, i);
      play_soundly (&match, &rng, solver);
      match_free (&match);
    }
  solver_free (solver);
  CHECK (spared > 100 && punished > 100 && redrawn > 100);
  return 0;
}
