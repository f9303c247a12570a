/* Summing up the judgements of a game.  */

#include <config.h>

#include "judge/review.h"

#include <math.h>

/* A guess this close to the least risk is no lesson.  The best guess is often
   not the safest.  */
#define NEGLIGIBLE_COST 0.03
/* Of two moves whose costs are this close, the earlier comes first.  */
#define SAME_COST 1e-9

struct review
review_make (void)
{
  return (struct review){ .to_train = PATTERNS,
                          .forced_survival = 1,
                          .other_survival = 1 };
}

static bool
was_unavoidable (struct judgement const *judgement)
{
  return judgement->grade == GRADE_START || judgement->grade == GRADE_FORCED;
}

/* The risk that JUDGEMENT's move ran beyond need, or 0 if not worth telling.
 */
static double
cost_of (struct judgement const *judgement)
{
  double const cost = judgement->danger - judgement->least;
  if (judgement->blast.mine != NO_CELL)
    return HUGE_VAL;
  if (judgement->hasty)
    return 0;
  return was_unavoidable (judgement)
                 && (judgement->endless_fifty_fifty || cost < NEGLIGIBLE_COST)
             ? 0
             : cost;
}

static void
count_mistake (struct review *review, enum pattern pattern)
{
  review->mistakes[pattern]++;
  if (review->to_train == PATTERNS
      || review->mistakes[pattern] >= review->mistakes[review->to_train])
    review->to_train = pattern;
}

void
review_add (struct review *review, struct judgement const *judgement)
{
  if (judgement_is_mistake (judgement) && judgement->pattern != PATTERNS)
    count_mistake (review, judgement->pattern);
  if (!judgement->opens)
    return;

  review->counts[judgement->grade]++;
  review->estimates += judgement->estimated;
  review->poor += judgement->poor;
  review->spared += judgement->spared;
  *(was_unavoidable (judgement) ? &review->forced_survival
                                : &review->other_survival)
      *= 1 - judgement->danger;

  double const cost = cost_of (judgement);
  int place = review->point_count;
  while (place > 0 && cost_of (&review->points[place - 1]) < cost - SAME_COST)
    place--;
  review->costly += cost > 0;
  /* On a closer look, a rough guess may be none at all.  */
  if (cost <= 0 || judgement->rough || place == MAX_TURNING_POINTS)
    return;
  if (review->point_count == MAX_TURNING_POINTS)
    review->point_count--;
  for (int i = review->point_count++; i > place; i--)
    review->points[i] = review->points[i - 1];
  review->points[place] = *judgement;
}

static bool
is_in_explained_place (struct review const *review, cell_id cell)
{
  for (int i = 0; cell != NO_CELL && i < review->explained; i++)
    {
      struct hindsight const *told = review->hindsights[i];
      if (is_in_place (&told->seen.grid, told->judgement.cell,
                       told->proof.cell, cell))
        return true;
    }
  return false;
}

void
review_explain (struct review *review, struct match const *match)
{
  for (int i = 0; i < review->point_count && review->explained < MAX_EXPLAINED;
       i++)
    {
      struct judgement const *point = &review->points[i];
      if (is_in_explained_place (review, point->cell))
        continue;
      struct hindsight *hindsight
          = hindsight_new (match, point->index, point->event);
      if (is_in_explained_place (review, hindsight->proof.cell))
        {
          hindsight_free (hindsight);
          continue;
        }
      struct hindsight **place = &review->hindsights[review->explained++];
      for (; place > review->hindsights
             && place[-1]->judgement.index > hindsight->judgement.index;
           place--)
        place[0] = place[-1];
      *place = hindsight;
    }
}

void
review_free (struct review *review)
{
  for (int i = 0; i < review->explained; i++)
    hindsight_free (review->hindsights[i]);
}

static void
visit (void *review, struct judgement const *judgement)
{
  review_add (review, judgement);
}

struct review
review_game (struct match *match)
{
  struct review review = review_make ();
  judge_game (match, DETAIL_MISTAKES, visit, &review);
  return review;
}
