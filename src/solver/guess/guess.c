/* Choosing a guess: by perfect play where that is affordable, else a toss
   that cannot be avoided, else by looking ahead.  */

#include <config.h>

#include "solver/guess/guess.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "minmax.h"
#include "solver/guess/endgame.h"
#include "solver/guess/toss.h"

struct guesser
{
  struct strategy const *strategy; /* If null, the effort decides.  */
  struct guess_report report;
  struct odds odds;
  struct region region;
  struct endgame *endgame;
  struct lookahead look;
};

struct guesser *
guesser_new (void)
{
  struct guesser *guesser = xzalloc (sizeof *guesser);
  guesser->endgame = endgame_new ();
  return guesser;
}

void
guesser_free (struct guesser *guesser)
{
  free (guesser->odds.table.list.items);
  free (guesser->region.layouts.items);
  endgame_free (guesser->endgame);
  lookahead_free (&guesser->look);
  free (guesser);
}

void
guesser_follow (struct guesser *guesser, struct strategy const *strategy)
{
  guesser->strategy = strategy;
}

struct guess_report
guesser_report (struct guesser const *guesser)
{
  return guesser->report;
}

/* Choosing among guesses by their scores.

   Each round looks one move deeper than the last, at the few guesses that are
   still close to the best.  So a plain choice costs little.  */

/* What a glance takes off the logarithm of a guess's safety: for each unknown
   neighbor that touches a clue, for each that does not, and if the guess
   itself does not.  They are a least squares fit to the scores at depth 1.  */
#define INSIDE_NEIGHBOR_COST 0.013
#define OUTSIDE_NEIGHBOR_COST 0.019
#define OUTSIDE_COST 0.024

/* A score for GUESS that takes no solving.  The fewer unknown neighbors a cell
   has, the likelier its number is to settle them.  */
static double
glance (struct knowledge const *known, struct candidate guess)
{
  double score = log (guess.safety);
  if (!known->facts[guess.cell].clues)
    score -= OUTSIDE_COST;
  for (int d = 0; d < NEIGHBORS; d++)
    {
      struct fact const *fact
          = &known->facts[guess.cell + known->grid.step[d]];
      if (fact->state == STATE_UNKNOWN)
        score -= fact->clues ? INSIDE_NEIGHBOR_COST : OUTSIDE_NEIGHBOR_COST;
    }
  return score;
}

static double
score_at (struct lookahead *look, struct candidate guess, int depth)
{
  if (depth == 0)
    return glance (&look->engine->known, guess);
  struct traits moves[MAX_DEPTH];
  lookahead_measure (look, guess, depth, moves);
  return traits_score (moves, look->strategy->weights->at[depth - 1], depth);
}

void
contest_round (struct lookahead *look, struct candidates *field, int depth,
               struct cut cut)
{
  double scores[MAX_CANDIDATES];
  int count = 0;
  for (; count < field->count; count++)
    {
      struct candidate const guess = field->list[count];
      double const score = score_at (look, guess, depth);
      if (engine_overdue (look->engine))
        break;
      int i = count;
      for (; i > 0 && scores[i - 1] < score - RISK_TOLERANCE; i--)
        {
          scores[i] = scores[i - 1];
          field->list[i] = field->list[i - 1];
        }
      scores[i] = score;
      field->list[i] = guess;
    }

  field->count = 1;
  while (field->count < MIN (count, cut.count)
         && scores[field->count] > scores[0] - cut.gap)
    field->count++;
}

cell_id
contest_choose (struct lookahead *look)
{
  struct strategy const *strategy = look->strategy;
  struct candidates field;
  candidates_find (&field, look->engine, look->odds, strategy->breadth);
  if (strategy->shortlist.count > 0 && field.count > 1)
    contest_round (look, &field, 0, strategy->shortlist);
  for (int depth = 1; depth <= MAX_DEPTH && field.count > 1; depth++)
    contest_round (look, &field, depth,
                   depth < MAX_DEPTH ? strategy->cuts[depth - 1]
                                     : (struct cut){ 1, 0 });
  return field.count > 0 ? field.list[0].cell : NO_CELL;
}

static cell_id
choose_by_endgame (struct guesser *guesser, struct engine *engine,
                   struct strategy const *strategy)
{
  struct region *region = &guesser->region;
  if (!region_find (region, engine, &guesser->odds, strategy->endgame_layouts))
    return NO_CELL;
  int64_t steps = strategy->endgame_steps;
  struct endgame_move const move
      = endgame_search (guesser->endgame, region, &engine->known.grid, &steps);
  guesser->report.steps = strategy->endgame_steps - steps;
  if (move.cell != NO_CELL && region->size == engine->known.unknown)
    guesser->report.win_chance = move.wins / (double) region->layouts.length;
  return move.cell;
}

cell_id
guess_choose (struct guesser *guesser, struct engine *engine,
              double const *risks, enum effort effort)
{
  struct strategy const *strategy
      = guesser->strategy ? guesser->strategy : strategy_for (effort);
  guesser->report = (struct guess_report){ 0 };
  /* The position's own steps count, as each look ahead may cost as much.  */
  engine->deadline = strategy->lookahead_steps;
  if (odds_compute (engine, &guesser->odds) != TALLY_DONE)
    return NO_CELL;

  idx_t const mark = engine->known.trail.length;
  cell_id cell = choose_by_endgame (guesser, engine, strategy);
  if (cell == NO_CELL)
    cell = toss_forced (engine, &guesser->odds, risks);
  guesser->report.judged = cell == NO_CELL;
  if (cell == NO_CELL)
    {
      lookahead_begin (&guesser->look, engine, &guesser->odds, strategy);
      cell = contest_choose (&guesser->look);
    }
  guesser->report.steps += engine->frontier.steps;
  assert (engine->known.trail.length == mark);
  assert (cell == NO_CELL || engine->known.facts[cell].state == STATE_UNKNOWN);
  return cell;
}
