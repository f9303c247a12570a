/* Summing up the judgements of a game.  */

#include <config.h>

#include "judge/review.h"

#include <math.h>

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

/* The share of the chance of winning that JUDGEMENT's move gave away, or 0 if
   that is no lesson.  */
static double
share_lost (struct judgement const *judgement)
{
  if (judgement->hasty || (was_unavoidable (judgement) && !judgement->poor))
    return 0;
  return judgement->poor ? judgement->cost / judgement->best_wins.chance
                         : judgement->danger;
}

/* Likewise, but the fatal move comes before all.  */
static double
cost_of (struct judgement const *judgement)
{
  return judgement->blast.mine != NO_CELL ? HUGE_VAL : share_lost (judgement);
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
  if (judgement_is_mistake (judgement))
    review->lost_by_mistakes += share_lost (judgement);
  else if (judgement->poor)
    review->lost_by_guesses += share_lost (judgement);
  if (!judgement->opens)
    return;

  review->counts[judgement->grade]++;
  review->estimates += judgement->estimated;
  review->poor += judgement->poor;
  review->uncosted += judgement->grade == GRADE_FORCED && !judgement->has_cost;
  review->spared += judgement->spared;
  *(was_unavoidable (judgement) ? &review->forced_survival
                                : &review->other_survival)
      *= 1 - judgement->danger;

  if (!judgement->rough
      && share_lost (judgement) > share_lost (&review->worst) + SAME_COST)
    review->worst = *judgement;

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

bool
review_blames_guesses (struct review const *review)
{
  return review->lost_by_guesses > review->lost_by_mistakes + SAME_COST;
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
review_game (struct match *match, int detail)
{
  struct review review = review_make ();
  judge_game (match, detail, visit, &review);
  return review;
}
