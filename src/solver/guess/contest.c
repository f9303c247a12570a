/* Choosing among guesses by their scores.

   Each round looks one move deeper than the last, at the few guesses that are
   still close to the best.  So a plain choice costs little.  */

#include <config.h>

#include "solver/guess/contest.h"

#include "minmax.h"

void
contest_round (struct lookahead *look, struct candidates *field, int depth,
               struct cut cut)
{
  double scores[MAX_CANDIDATES];
  int count = 0;
  for (; count < field->count; count++)
    {
      struct candidate const guess = field->list[count];
      struct traits moves[MAX_DEPTH];
      lookahead_measure (look, guess, depth, moves);
      if (engine_overdue (look->engine))
        break;
      double const score = traits_score (
          moves, look->strategy->weights->at[depth - 1], depth);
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
  for (int depth = 1; depth <= MAX_DEPTH && field.count > 1; depth++)
    contest_round (look, &field, depth,
                   depth < MAX_DEPTH ? strategy->cuts[depth - 1]
                                     : (struct cut){ 1, 0 });
  return field.count > 0 ? field.list[0].cell : NO_CELL;
}
