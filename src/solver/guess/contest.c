/* Choosing among guesses by their scores.

   Each round looks one move deeper than the last, at the few guesses that are
   still close to the best.  So a plain choice costs little.  */

#include <config.h>

#include "solver/guess/contest.h"

#include <math.h>

#include "minmax.h"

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
