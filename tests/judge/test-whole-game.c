/* A judge that follows a whole game, against solving afresh before each plain
   move of it.  */

#include <config.h>

#include <math.h>

#include "../boards.h"
#include "../check.h"
#include "judge/judge.h"
#include "solver/guess/toss.h"
#include "solver/solver.h"
#include "solver/tracker.h"

#define TOLERANCE 1e-11

/* How often the rarer cases came up.  */
static int milder_blasts, midway_slips;

/* A game, and its twin that has no judge.  */
struct trial
{
  struct match match, twin;
  struct judge *judge;
  struct solver *solver;

  /* Of the move under way: what the judge said, and what the twin found.  */
  struct judgement judgement;
  double risk, last_risk, safety;
  bool guessed, estimated;
};

static bool
is_endless (struct solver const *solver, struct view const *view, cell_id cell)
{
  if (fabs (solver_chance (solver, cell).risk - 0.5) > 1e-9)
    return false;
  struct knowledge known = { 0 };
  knowledge_load (&known, view);
  for (cell_id other = 0; other < grid_extent (&view->grid); other++)
    if (face_is_covered (view->faces[other]))
      {
        struct chance const chance = solver_chance (solver, other);
        if (chance.safe || chance.mine)
          knowledge_settle (&known, other,
                            chance.safe ? STATE_SAFE : STATE_MINE);
      }
  bool const endless = toss_is_endless (&known, cell);
  knowledge_free (&known);
  return endless;
}

/* Check the judgement, whose cell the twin is about to open.  */
static void
check_point (struct trial const *trial)
{
  struct judgement const *judgement = &trial->judgement;
  struct view const *view = &trial->twin.game.view;
  enum grade grade = GRADE_FORCED;
  double least = 1;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      {
        struct chance const chance = solver_chance (trial->solver, cell);
        least = fmin (least, chance.risk);
        if (chance.safe && grade != GRADE_MISSED)
          grade = cell_distance (&view->grid, cell, judgement->cell) < 3
                      ? GRADE_MISSED
                      : GRADE_EARLY;
      }
  bool const endless = is_endless (trial->solver, view, judgement->cell);
  if (trial->twin.game.opened == 0)
    grade = GRADE_START;
  else if (solver_chance (trial->solver, judgement->cell).mine)
    grade = GRADE_BLUNDER;
  else if (endless)
    grade = GRADE_FORCED;
  CHECK (judgement->grade == grade);
  CHECK (judgement->endless_fifty_fifty == endless);
  CHECK (fabs (judgement->least - least) < TOLERANCE);
}

static double
fresh_safety (struct view const *view, cell_id const *cells, int count)
{
  struct knowledge known = { 0 };
  knowledge_load (&known, view);
  struct tracker *tracker = tracker_new (view, &known);
  tracker_solve (tracker);
  double const safety = tracker_safety (tracker, cells, count);
  tracker_free (tracker);
  knowledge_free (&known);
  return safety;
}

static void
solve_afresh (void *context, struct move move)
{
  struct trial *trial = context;
  struct game const *game = &trial->twin.game;
  cell_id cells[NEIGHBORS];
  int const count = game_targets (game, move, cells);
  bool const exact
      = solver_solve (trial->solver, &game->view) == SOLUTION_EXACT;
  bool safe = true;
  trial->last_risk = 0;
  for (int i = 0; i < count; i++)
    {
      struct chance const chance = solver_chance (trial->solver, cells[i]);
      safe &= chance.safe;
      trial->last_risk = fmax (trial->last_risk, chance.risk);
      if (cells[i] == trial->judgement.cell)
        check_point (trial);
    }
  if (safe)
    return;
  trial->guessed = true;
  trial->estimated |= !exact;
  trial->risk = fmax (trial->risk, trial->last_risk);
  trial->safety *= count > 1 ? fresh_safety (&game->view, cells, count)
                             : 1 - trial->last_risk;
}

static void
make_move (struct trial *trial, enum event_kind kind, cell_id cell)
{
  struct event const event = { kind, { cell }, 0 };
  struct judgement const *judgement = &trial->judgement;
  judge_apply (trial->judge, event, NULL, &trial->judgement);
  trial->risk = 0;
  trial->safety = 1;
  trial->guessed = trial->estimated = false;
  match_apply (&trial->twin, event,
               &(struct witness){ solve_afresh, NULL, trial });

  CHECK (judgement->grade == GRADE_START
         || trial->guessed == (judgement->grade != GRADE_SAFE));
  CHECK (judgement->estimated == trial->estimated);
  CHECK (fabs (judgement->risk - trial->risk) < TOLERANCE);
  CHECK (fabs (judgement->danger - (1 - trial->safety)) < 1e-9);
  if (judgement->blast.midway)
    {
      milder_blasts += trial->last_risk < trial->risk - 0.01;
      midway_slips += trial->match.game.status == GAME_PLAYING;
    }
}

/* Take over GAME, which is dealt.  */
static void
begin (struct trial *trial, struct game game, bool assist, bool practice)
{
  trial->match = (struct match){ .game = game, .dealt = true };
  match_adopt (
      &trial->match,
      (bool[RULES]){ [RULE_ASSIST] = assist, [RULE_PRACTICE] = practice });
  trial->twin = match_copy (&trial->match, trial->match.events.length);
  trial->judge = judge_new (&trial->match, DETAIL_GRADES);
  trial->solver = solver_new ();
}

static void
end (struct trial *trial)
{
  solver_free (trial->solver);
  judge_free (trial->judge);
  match_free (&trial->twin);
  match_free (&trial->match);
}

/* Make a random move at CELL, which is right but for one time in ODDS.  */
static void
move_at (struct trial *trial, struct rng *rng, cell_id cell, int odds)
{
  enum event_kind kind = rng_below (rng, EVENT_OBVIOUS + 1);
  if (kind <= EVENT_FLAG && rng_below (rng, odds) > 0)
    kind = layout_has_mine (&trial->match.game.layout, cell) ? EVENT_FLAG
                                                             : EVENT_OPEN;
  make_move (trial, kind, cell);
}

static void
play_small_games (struct rng *rng)
{
  for (int i = 0; i < 1200; i++)
    {
      struct trial trial;
      begin (&trial, random_game (rng, 9, 9, 30), i % 3 == 0, i % 4 > 0);
      for (int turn = 0; turn < 60; turn++)
        move_at (&trial, rng, random_cell (rng, &trial.match.game.view.grid),
                 2 + i % 5);
      end (&trial);
    }
}

/* A game in which TOP percent of the cells of the first row are mines, and so
   by degrees to BOTTOM in the last.  If LATTICE, the cells in an even row and
   column have none.  */
static struct game
large_game (struct rng *rng, struct grid grid, int top, int bottom,
            bool lattice)
{
  struct game game = game_make (&grid, 0);
  for (int32_t row = 1; row <= grid.rows; row++)
    for (int32_t column = 1; column <= grid.columns; column++)
      if (rng_below (rng, 100) < top + (bottom - top) * row / grid.rows
          && !(lattice && row % 2 == 0 && column % 2 == 0))
        layout_toggle (&game.layout, grid_cell (&grid, row, column));
  game.view.mines = game.layout.mines;
  return game;
}

/* Go through the board row by row.  Where the density changes, so must the
   odds' tilt, and at the end the total settles cells.  */
static void
sweep (struct rng *rng, int top, int bottom, bool assist)
{
  struct trial trial;
  begin (&trial, large_game (rng, grid_make (36, 48), top, bottom, false),
         assist, true);
  struct game const *game = &trial.match.game;
  for (cell_id cell = 0; cell < grid_extent (&game->view.grid); cell++)
    {
      if (game->view.faces[cell] != FACE_BORDER && rng_below (rng, 8) == 0)
        move_at (&trial, rng, cell, 4);
      if (face_is_covered (game->view.faces[cell])
          && !layout_has_mine (&game->layout, cell))
        make_move (&trial, EVENT_OPEN, cell);
    }
  CHECK (game->status == GAME_WON);
  end (&trial);
}

/* Move all over the board, so that many components grow, join and part.  */
static void
scatter (struct rng *rng, int percent)
{
  struct trial trial;
  begin (&trial, large_game (rng, grid_make (50, 50), percent, percent, false),
         false, true);
  for (int turn = 0; turn < 1200; turn++)
    move_at (&trial, rng, random_cell (rng, &trial.match.game.view.grid), 20);
  end (&trial);
}

/* Take up a game that is past the budget.  */
static void
play_past_budget (struct rng *rng)
{
  struct trial trial;
  struct grid const grid = grid_make (72, 72);
  begin (&trial, large_game (rng, grid, 45, 45, true), false, true);
  judge_free (trial.judge);
  for (int32_t row = 2; row <= grid.rows; row += 2)
    for (int32_t column = 2; column <= grid.columns; column += 2)
      {
        struct event const event
            = { EVENT_OPEN, { grid_cell (&grid, row, column) }, 0 };
        match_apply (&trial.match, event, NULL);
        match_apply (&trial.twin, event, NULL);
      }
  trial.judge = judge_new (&trial.match, DETAIL_GRADES);
  for (int32_t row = 21; row < 50; row += 20)
    {
      make_move (&trial, EVENT_OPEN, grid_cell (&grid, row, row));
      CHECK (trial.judgement.estimated);
    }
  end (&trial);
}

int
main (void)
{
  struct rng rng = rng_make (1);
  play_small_games (&rng);
  CHECK (milder_blasts >= 5 && midway_slips >= 50);
  sweep (&rng, 20, 20, false);
  sweep (&rng, 20, 20, true);
  sweep (&rng, 60, 0, false);
  sweep (&rng, 5, 70, false);
  scatter (&rng, 15);
  scatter (&rng, 30);
  play_past_budget (&rng);
  return 0;
}
