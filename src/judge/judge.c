/* Judging the moves of a game.

   What is known is kept up from move to move, and a cell once proved safe
   stays so.  Only a move that this does not vouch for needs the odds,
   which the tracker gives.  */

#include <config.h>

#include "judge/judge.h"

#include <math.h>
#include <stdlib.h>

#include "minmax.h"
#include "player/player.h"
#include "solver/deduce.h"
#include "solver/guess/toss.h"
#include "solver/solver.h"
#include "solver/tracker.h"

/* Risks this close differ only in how they were worked out.  */
#define ROUNDING 1e-12

enum
{
  HASTY_MILLISECONDS = 1000
};

/* The budget of a whole game: so many steps, and so many for each cell.  That
   is twice what the hardest expert games that we have seen take.  */
enum
{
  GAME_STEPS = 230000000,
  CELL_STEPS = 500
};

/* The details take the whole solver, so they have a budget of its own: the
   cells of all the positions asked about.  A hard position counts as one cell
   for so many of the solver's steps.  */
enum
{
  DETAIL_CELLS = 4000000,
  STEPS_PER_CELL = 8
};

/* The costs of one game get so many of the player's steps.  That is enough for
   some twenty estimates on expert.  */
enum
{
  COST_STEPS = 12000000
};

struct judge
{
  struct match *match;
  struct knowledge known;
  struct tracker *tracker;
  struct view *seen;
  struct advice *advice;
  bool enforces;

  int detail;
  struct solver *solver;
  /* What one number at a time shows, for DETAIL_NEEDS.  */
  struct knowledge singles;
  /* The budget is twofold, so that a mistake gets its name at any detail.  */
  int64_t mistake_budget, safe_budget;
  int64_t cost_steps, cost_limit;

  /* Of the move under way. */
  struct judgement *current;
  struct witness witness;
};

static void
load_knowledge (struct judge *judge)
{
  knowledge_load (&judge->known, &judge->match->game.view);
  if (judge->detail & DETAIL_NEEDS)
    knowledge_load (&judge->singles, &judge->match->game.view);
}

struct judge *
judge_new (struct match *match, int detail)
{
  struct judge *judge = xmalloc (sizeof *judge);
  *judge = (struct judge){ .match = match,
                           .detail = detail,
                           .solver = solver_new (),
                           .mistake_budget = DETAIL_CELLS,
                           .safe_budget = DETAIL_CELLS,
                           .cost_limit = COST_STEPS };
  load_knowledge (judge);
  judge->tracker = tracker_new (&match->game.view, &judge->known);
  return judge;
}

void
judge_free (struct judge *judge)
{
  knowledge_free (&judge->known);
  knowledge_free (&judge->singles);
  solver_free (judge->solver);
  tracker_free (judge->tracker);
  free (judge);
}

void
judge_keep (struct judge *judge, struct view *seen, struct advice *advice)
{
  judge->advice = advice;
  judge->seen = seen;
}

void
judge_enforce (struct judge *judge)
{
  judge->enforces = true;
}

static void
learn (void *context, cell_id cell)
{
  struct judge *judge = context;
  enum face const face = judge->match->game.view.faces[cell];
  if (judge->witness.changed)
    judge->witness.changed (judge->witness.context, cell);
  if (face_is_covered (face))
    return;
  tracker_note (judge->tracker, cell);
  knowledge_learn (&judge->known, cell, face);
  if (judge->detail & DETAIL_NEEDS)
    knowledge_learn (&judge->singles, cell, face);
}

/* The grade of a guess on CELL, by where the safe cells are.  */
static enum grade
grade_of_guess (struct judge const *judge, cell_id cell)
{
  struct view const *view = &judge->match->game.view;
  struct grid const *grid = &view->grid;
  if (!tracker_has_safe_cell (judge->tracker))
    return GRADE_FORCED;
  struct rectangle const reach = rectangle_around (grid, cell, GRADE_REACH);
  for (int32_t row = reach.top; row <= reach.bottom; row++)
    for (int32_t column = reach.left; column <= reach.right; column++)
      {
        cell_id const near = grid_cell (grid, row, column);
        if (face_is_covered (view->faces[near])
            && tracker_is_safe (judge->tracker, near))
          return GRADE_MISSED;
      }
  return GRADE_EARLY;
}

/* Judge the opening of the COUNT CELLS at once, of which MINE explodes.  */
static void
assess (struct judge *judge, cell_id const *cells, int count, cell_id mine,
        struct judgement *judgement)
{
  judgement->estimated = !tracker_solve (judge->tracker);
  judgement->rough = tracker_is_rough (judge->tracker);
  cell_id const first = judgement->cell = mine != NO_CELL ? mine : cells[0];
  struct chance worst = tracker_chance (judge->tracker, first);
  for (int i = 0; i < count; i++)
    {
      if (cells[i] == first)
        continue;
      struct chance const chance = tracker_chance (judge->tracker, cells[i]);
      if (chance.risk > worst.risk + ROUNDING || (worst.safe && !chance.safe)
          || (chance.mine && !worst.mine))
        {
          worst = chance;
          judgement->cell = cells[i];
        }
    }
  judgement->risk = worst.risk;
  judgement->least = fmin (tracker_least (judge->tracker), worst.risk);
  judgement->endless_fifty_fifty
      = fabs (worst.risk - 0.5) < 1e-9
        && toss_is_endless (&judge->known, judgement->cell);
  if (worst.safe || worst.mine)
    judgement->grade = worst.safe ? GRADE_SAFE : GRADE_BLUNDER;
  else if (judgement->endless_fifty_fifty)
    judgement->grade = GRADE_FORCED;
  else
    judgement->grade = grade_of_guess (judge, judgement->cell);
}

static bool
is_vouched_for (struct judge *judge, cell_id const *cells, int count)
{
  deduce_all (&judge->known);
  for (int i = 0; i < count; i++)
    if (judge->known.facts[cells[i]].state != STATE_SAFE)
      return false;
  return true;
}

/* Have JUDGE's solver work out the position, at the cost of *BUDGET.  */
static enum solution
consult (struct judge *judge, int64_t *budget)
{
  struct view const *seen = &judge->match->game.view;
  enum solution const solution = solver_solve (judge->solver, seen);
  *budget -= MAX (grid_area (&seen->grid),
                  solver_steps (judge->solver) / STEPS_PER_CELL);
  return solution;
}

/* The pattern of a move on CELL, or PATTERNS if *BUDGET has run out.  */
static enum pattern
name_pattern (struct judge *judge, cell_id cell, int64_t *budget)
{
  if (*budget < 0)
    return PATTERNS;
  struct view view = naming_view (&judge->match->game.view, cell);
  struct proof proof;
  naming_proof (
      &proof,
      &(struct solved){ &view, judge->solver, consult (judge, budget) }, cell);
  view_free (&view);
  return proof.kind != PROOF_NONE ? proof.pattern : PATTERNS;
}

/* Give STEP, which is the forced GUESS, its cost if the budget allows.  */
static void
find_cost (struct judge *judge, struct judgement *step,
           struct guess const *guess)
{
  if (step->estimated || judge->cost_steps > judge->cost_limit)
    return;
  struct view const *view = &judge->match->game.view;
  struct solved const solved
      = { view, judge->solver, solver_solve (judge->solver, view) };
  judge->cost_steps += player_solving_steps (view, judge->solver);
  struct advice own;
  struct advice *advice = judge->advice ? judge->advice : &own;
  advice_weigh (advice, &solved, guess, EFFORT_BEST,
                judge->advice ? SCOPE_ALL : SCOPE_COST);
  judge->cost_steps += advice->steps;
  step->has_cost = advice->has_cost;
  step->cost = advice->cost;
  step->poor = is_poor_guess (advice);
  step->wins = advice->rival.wins;
  step->best_wins = advice->best.wins;
}

static bool
has_single_nearby (struct knowledge *singles, cell_id cell)
{
  struct grid const *grid = &singles->grid;
  deduce_singles (singles);
  if (singles->facts[cell].state == STATE_SAFE)
    return true;
  struct rectangle const reach = rectangle_around (grid, cell, GRADE_REACH);
  for (int32_t row = reach.top; row <= reach.bottom; row++)
    for (int32_t column = reach.left; column <= reach.right; column++)
      if (singles->facts[grid_cell (grid, row, column)].state == STATE_SAFE)
        return true;
  return false;
}

/* The move under way opens the safe CELL.  If it has been safe so far, give it
   the hardest pattern that it has needed.  Most moves need no solver.  */
static void
name_safe_cell (struct judge *judge, cell_id cell)
{
  struct judgement *whole = judge->current;
  if (!(judge->detail & DETAIL_NEEDS) || whole->grade != GRADE_SAFE)
    return;
  enum pattern const pattern
      = has_single_nearby (&judge->singles, cell)
            ? PATTERN_SINGLE
            : name_pattern (judge, cell, &judge->safe_budget);
  if (whole->pattern == PATTERNS || pattern > whole->pattern)
    whole->pattern = pattern;
}

/* Add STEP, the judgement of the plain GUESS, to that of the whole move.  It
   EXPLODES, or not.  */
static void
merge (struct judge *judge, struct judgement step, struct guess const *guess,
       bool explodes)
{
  struct judgement *whole = judge->current;
  step.danger = whole->danger += (1 - whole->danger) * step.danger;
  step.estimated = whole->estimated |= step.estimated;
  step.rough = whole->rough |= step.rough;
  whole->spared = step.spared;
  whole->unjudged = step.unjudged;
  /* Only one guess of a move gets its cost, so the others may hide more.  */
  bool const alone = !(whole->risk > 0);
  whole->has_cost &= whole->poor;
  if (!explodes && step.risk <= whole->risk * (1 + ROUNDING))
    return;
  step.risk = fmax (step.risk, whole->risk);
  step.pattern = judge->detail & DETAIL_MISTAKES && !step.rough
                         && step.grade >= GRADE_MISSED
                     ? name_pattern (judge, step.cell, &judge->mistake_budget)
                     : PATTERNS;
  step.hasty = match_is_replay (judge->match)
               && step.event.milliseconds < HASTY_MILLISECONDS;
  step.poor = false;
  step.cost = 0;
  step.has_cost = judgement_is_pure_chance (&step);
  if (judge->detail & DETAIL_COSTS && step.grade == GRADE_FORCED
      && (explodes || !step.hasty))
    find_cost (judge, &step, guess);
  step.has_cost &= alone || step.poor;
  *whole = step;
  if (judge->seen)
    {
      view_free (judge->seen);
      *judge->seen = view_clone (&judge->match->game.view);
    }
}

/* What fair play makes of STEP, which assess has just found for the COUNT
   CELLS.  It may come AFTER_GUESS within its move.  */
static enum fate
fate_of (struct judge const *judge, cell_id const *cells, int count,
         struct judgement const *step, bool after_guess)
{
  if (step->grade == GRADE_SAFE || step->grade == GRADE_BLUNDER)
    return FATE_CHANCE;
  int uncertain = after_guess;
  for (int i = 0; i < count; i++)
    uncertain += judge->known.facts[cells[i]].state != STATE_SAFE;
  return fair_fate (rules_fairness (judge->match->rules),
                    (struct guess_facts){ !step->estimated,
                                          step->grade == GRADE_FORCED,
                                          uncertain == 1 });
}

enum fate
judge_foresee (struct judge *judge, cell_id cell)
{
  struct judgement step = { 0 };
  assess (judge, &cell, 1, NO_CELL, &step);
  return fate_of (judge, &cell, 1, &step, false);
}

/* Give MOVE the FATE, by way of its CELL, if JUDGE is to.  Return the mine
   that it then hits, or NO_CELL.  */
static cell_id
bring_about (struct judge *judge, struct move move, cell_id cell,
             enum fate fate)
{
  struct match *match = judge->match;
  bool const explodes = game_mine_hit (&match->game, move) != NO_CELL;
  if (judge->enforces && fate != FATE_CHANCE
      && explodes != (fate == FATE_MINE))
    match->layout_changes
        += fair_move_mines (&match->game, cell, !explodes, match->seed);
  return game_mine_hit (&match->game, move);
}

/* Apply fair play to the guess STEP, which is MOVE, and return as above. */
static cell_id
play_fair (struct judge *judge, struct move move, struct judgement *step)
{
  cell_id cells[NEIGHBORS];
  int const count = game_targets (&judge->match->game, move, cells);
  enum fate const fate
      = fate_of (judge, cells, count, step, judge->current->risk > 0);
  cell_id const mine = bring_about (judge, move, step->cell, fate);
  step->spared |= fate == FATE_SAFE && mine == NO_CELL;
  step->unjudged |= fate == FATE_CHANCE
                        ? step->estimated && step->grade != GRADE_BLUNDER
                        : (mine != NO_CELL) != (fate == FATE_MINE);
  /* Among equal risks, the cell that explodes is the one spoken of. */
  if (mine != NO_CELL && mine != step->cell)
    assess (judge, cells, count, mine, step);
  return mine;
}

static void
before_opening (void *context, struct move move)
{
  struct judge *judge = context;
  struct judgement *whole = judge->current;
  struct game const *game = &judge->match->game;
  cell_id cells[NEIGHBORS];
  int const count = game_targets (game, move, cells);
  bool const first = game->opened == 0;
  bool const fair = whole->fairness != FAIR_OFF;
  bool const midway = whole->opens;
  cell_id mine = bring_about (judge, move, move.cell,
                              first && fair ? FATE_SAFE : FATE_CHANCE);

  whole->opens |= count > 0;
  if (first)
    whole->grade = GRADE_START;
  bool const promised = fair
                        || (judge->match->start != START_ANY
                            && !judge->match->past[PAST_RESTARTED]);
  if (count == 0 || (first && promised && mine == NO_CELL))
    return;

  struct judgement step = *whole;
  step.midway = midway;
  bool const vouched = is_vouched_for (judge, cells, count);
  if (!vouched)
    assess (judge, cells, count, mine, &step);
  if (vouched || step.grade == GRADE_SAFE)
    {
      name_safe_cell (judge, cells[0]);
      return;
    }
  if (first)
    step.grade = GRADE_START;
  else if (fair)
    mine = play_fair (judge, move, &step);

  double const safety
      = count > 1 ? tracker_safety (judge->tracker, cells, count) : -1;
  step.estimated |= count > 1 && safety < 0;
  struct guess guess
      = { .risk = fmax (step.risk, safety < 0 ? 0 : 1 - safety) };
  for (int i = 0; i < count; i++)
    if (cells[i] == step.cell
        || (guess.risk > step.risk + RISK_TOLERANCE
            && !tracker_is_safe (judge->tracker, cells[i])))
      guess.cells[guess.count++] = cells[i];
  step.danger = step.spared && !whole->spared ? 0 : guess.risk;
  merge (judge, step, &guess, mine != NO_CELL);
}

struct ruling
judge_apply (struct judge *judge, struct event event,
             struct witness const *witness, struct judgement *judgement)
{
  struct match *match = judge->match;
  *judgement = (struct judgement){ .index = match->events.length,
                                   .move = match->moves + 1,
                                   .event = event,
                                   .grade = GRADE_SAFE,
                                   .pattern = PATTERNS,
                                   .fairness = rules_fairness (match->rules) };
  judge->current = judgement;
  judge->witness = witness ? *witness : (struct witness){ 0 };
  if (event.kind == EVENT_SLIP
      && face_is_covered (match->game.view.faces[event.cell]))
    {
      before_opening (judge, (struct move){ MOVE_OPEN, event.cell });
      judgement->opens = false;
    }

  struct ruling const ruling = match_apply (
      match, event, &(struct witness){ before_opening, learn, judge });
  judgement->blast = ruling.blast;
  /* A slip hides again what its move had opened. */
  if (ruling.blast.midway && match->game.status == GAME_PLAYING)
    {
      load_knowledge (judge);
      tracker_forget (judge->tracker);
    }
  return ruling;
}

int64_t
judge_game (struct match *match, int detail,
            void (*visit) (void *context, struct judgement const *),
            void *context)
{
  idx_t const count = match->events.length;
  bool const lost = match->game.status == GAME_LOST;
  match_rewind (match, 0);
  struct judge *judge = judge_new (match, detail);
  tracker_set_budget (
      judge->tracker,
      GAME_STEPS + (int64_t) CELL_STEPS * grid_area (&match->game.view.grid));

  /* Each event is recorded again in its own place. */
  for (idx_t i = 0; i < count; i++)
    {
      /* The fatal move must get the verdict that the player was told.  */
      if (lost && i == count - 1)
        {
          tracker_set_budget (judge->tracker, INT64_MAX);
          judge->mistake_budget = DETAIL_CELLS;
          judge->cost_limit = INT64_MAX;
        }
      struct judgement judgement;
      judge_apply (judge, match->events.items[i], NULL, &judgement);
      visit (context, &judgement);
    }
  int64_t const steps = judge->cost_steps;
  judge_free (judge);
  return steps;
}
