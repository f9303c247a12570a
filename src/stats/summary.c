/* Summing up a game.

   The simplest way on is found just after each move that opens, before the
   player's next flags can turn a pattern into single numbers.  */

#include <config.h>

#include "stats/summary.h"

#include "board/measure.h"
#include "judge/judge.h"
#include "minmax.h"
#include "solver/deduce.h"
#include "solver/proof/proof.h"

enum
{
  /* The cells of all the positions that the solver is asked about.  The
     patterns of a game's later moves go uncounted.  */
  CELL_BUDGET = 4000000,
  /* A hard position counts as one cell for so many of the solver's steps.  */
  STEPS_PER_CELL = 32
};

struct follower
{
  struct match *match;
  struct summary *summary;
  struct knowledge singles; /* What one number at a time shows. */
  idx_t opened; /* The safe cells on its trail are open up to here. */
  struct solver *solver;
  int64_t budget;
  bool rough;         /* Whether any judgement was.  */
  int32_t open_cells; /* Before the last event.  */
  cell_id near;       /* Of the last event that had one.  */
  enum pattern way;   /* PATTERNS if there is none, or it does not count. */
};

static void
learn (void *context, cell_id cell)
{
  struct follower *follower = context;
  knowledge_learn (&follower->singles, cell,
                   follower->match->game.view.faces[cell]);
}

/* The pattern of the tip, once the obvious mines have their flags.  */
static enum pattern
find_way (struct follower *follower)
{
  struct game const *game = &follower->match->game;
  if (game->status != GAME_PLAYING || follower->budget < 0 || follower->rough)
    return PATTERNS;
  deduce_singles (&follower->singles);
  if (knowledge_next_safe (&follower->singles, &follower->opened) != NO_CELL)
    return PATTERN_SINGLE;

  struct view view = view_clone (&game->view);
  for (cell_id cell = 0; cell < grid_extent (&view.grid); cell++)
    if (view.faces[cell] == FACE_HIDDEN
        && follower->singles.facts[cell].state == STATE_MINE)
      view.faces[cell] = FACE_FLAG;
  struct proof proof;
  proof_of_tip (&proof,
                &(struct solved){ &view, follower->solver,
                                  solver_solve (follower->solver, &view) },
                follower->near);
  follower->budget -= MAX (grid_area (&view.grid),
                           solver_steps (follower->solver) / STEPS_PER_CELL);
  view_free (&view);
  return proof.kind != PROOF_NONE ? proof.pattern : PATTERNS;
}

static void
count_way (struct summary *summary, enum pattern way, bool guessed)
{
  if (way == PATTERNS || summary->met[way] == UINT16_MAX)
    return;
  summary->met[way]++;
  summary->guessed[way] += guessed;
}

static void
count_move (struct summary *summary, struct judgement const *judgement,
            enum pattern way)
{
  enum grade const grade = judgement->grade;
  bool const unavoidable = grade == GRADE_START || grade == GRADE_FORCED;
  summary->forced += grade == GRADE_FORCED;
  summary->early += grade == GRADE_EARLY;
  summary->missed += grade == GRADE_MISSED;
  summary->blunders += grade == GRADE_BLUNDER;
  if (!unavoidable)
    count_way (summary, way, grade != GRADE_SAFE);
  if (judgement->blast.mine != NO_CELL)
    summary->ending = unavoidable              ? ENDING_BAD_LUCK
                      : grade == GRADE_BLUNDER ? ENDING_BLUNDER
                                               : ENDING_GUESS;
}

static void
follow (void *context, struct judgement const *judgement)
{
  struct follower *follower = context;
  struct event const *event = &judgement->event;
  int32_t const open_cells = follower->match->game.opened;
  follower->rough |= judgement->rough;
  if (judgement->opens)
    count_move (follower->summary, judgement, follower->way);
  else if (event->kind == EVENT_SLIP)
    count_way (follower->summary, follower->way, true);

  if (event_has_cell (event->kind))
    follower->near = event->cell;
  if (event->kind == EVENT_ADVICE)
    follower->way = PATTERNS;
  else if (open_cells > follower->open_cells || event->kind == EVENT_SLIP)
    follower->way = find_way (follower);
  follower->open_cells = open_cells;
}

/* Add the grades and the patterns to SUMMARY, and return whether they can be
   trusted.  Its ending always can.  */
static bool
judge_moves (struct summary *summary, struct match *match)
{
  struct view const *view = &match->game.view;
  struct follower follower
      = { .match = match,
          .summary = summary,
          .solver = solver_new (),
          .budget = match->past[PAST_RETRIED] ? -1 : CELL_BUDGET,
          .near = grid_cell (&view->grid, 1, 1),
          .way = PATTERNS };
  knowledge_reset (&follower.singles, &view->grid, view->mines);
  judge_game (match, &(struct witness){ NULL, learn, &follower }, follow,
              &follower);
  knowledge_free (&follower.singles);
  solver_free (follower.solver);
  return !follower.rough;
}

struct summary
summary_of (struct match *match)
{
  static uint8_t const endings[] = { [GAME_PLAYING] = ENDING_UNFINISHED,
                                     [GAME_WON] = ENDING_WON,
                                     [GAME_LOST] = ENDING_LOST };
  struct summary summary
      = { .kind = kind_of (match),
          .ending = endings[match->game.status],
          .helped = match->rules[RULE_PRACTICE] || match->past[PAST_RETRIED]
                    || match->counts[EVENT_ADVICE] > 0,
          .timed = match_is_timed (match),
          .three_bv = match->dealt ? measure_game (&match->game).three_bv : 0,
          .milliseconds = match->milliseconds };
  struct summary graded = summary;
  graded.judged
      = judge_takes (&match->game.view.grid) && judge_moves (&graded, match);
  summary.ending = graded.ending;
  return graded.judged ? graded : summary;
}
