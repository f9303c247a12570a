/* The turning points of a review, against sorting every move by its cost.  */

#include <config.h>

#include "../check.h"
#include "judge/review.h"

enum
{
  MOVES = MAX_TURNING_POINTS + 4
};

/* A needless guess whose risk grows with RANK.  */
static struct judgement
guess (int rank)
{
  double const risk = 0.1 + 0.05 * rank;
  return (struct judgement){ .opens = true,
                             .pattern = PATTERNS,
                             .move = rank,
                             .grade = GRADE_EARLY,
                             .risk = risk,
                             .danger = risk,
                             .blast.mine = NO_CELL };
}

/* Review COUNT guesses in a random order, and then the cheapest of all, which
   is FATAL or not.  */
static void
check_order (struct rng *rng, int count, bool fatal)
{
  int ranks[MOVES] = { 0 };
  for (int i = 0; i < count; i++)
    {
      int const other = rng_below (rng, i + 1);
      ranks[i] = ranks[other];
      ranks[other] = i + 1;
    }

  struct review review = review_make ();
  for (int i = 0; i <= count; i++)
    {
      struct judgement judgement = guess (ranks[i]);
      if (fatal && i == count)
        judgement.blast.mine = 1;
      review_add (&review, &judgement);
    }

  CHECK (review.costly == count + 1);
  CHECK (review.point_count
         == (count < MAX_TURNING_POINTS ? count + 1 : MAX_TURNING_POINTS));
  CHECK (!fatal || review.points[0].move == 0);
  for (int i = fatal; i < review.point_count; i++)
    CHECK (review.points[i].move == count - (i - fatal));
}

static void
check_tie (void)
{
  struct review review = review_make ();
  struct judgement judgement = guess (1);
  review_add (&review, &judgement);
  judgement.move++;
  judgement.danger += 1e-15;
  review_add (&review, &judgement);
  CHECK (review.points[0].move == 1);
}

/* A poor guess ranks by the share of the chance that it gave away, and the
   fatal move is the worst only if it gave away most.  */
static void
check_worst (void)
{
  struct review review = review_make ();
  struct judgement judgement = guess (4);
  review_add (&review, &judgement);
  judgement = (struct judgement){ .opens = true,
                                  .move = 5,
                                  .grade = GRADE_FORCED,
                                  .has_cost = true,
                                  .cost = 0.04,
                                  .best_wins.chance = 0.05 };
  review_add (&review, &judgement);
  CHECK (review.costly == 1 && review.worst.move == 4);
  judgement.poor = true;
  judgement.cost = 0.1;
  judgement.best_wins.chance = 0.2;
  review_add (&review, &judgement);
  judgement = guess (6);
  judgement.blast.mine = 1;
  review_add (&review, &judgement);
  CHECK (review.worst.move == 5 && review.points[0].move == 6
         && review.points[1].move == 5 && review.points[2].move == 4);
}

/* A rough guess counts, but is not one to explain.  */
static void
check_rough (void)
{
  struct review review = review_make ();
  struct judgement judgement = guess (1);
  judgement.rough = true;
  review_add (&review, &judgement);
  CHECK (review.costly == 1 && review.point_count == 0);
}

/* A click in the first second of a replay is no lesson, unless it lost.  */
static void
check_hasty (void)
{
  struct review review = review_make ();
  struct judgement judgement = guess (1);
  judgement.hasty = true;
  review_add (&review, &judgement);
  CHECK (review.costly == 0 && review.point_count == 0);
  judgement.blast.mine = 1;
  review_add (&review, &judgement);
  CHECK (review.costly == 1 && review.point_count == 1);
}

/* Add a mistake in PATTERN, and return the pattern to train.  */
static enum pattern
miss (struct review *review, enum pattern pattern, bool slip, bool hasty)
{
  review_add (review, &(struct judgement){ .opens = !slip,
                                           .grade = GRADE_MISSED,
                                           .pattern = pattern,
                                           .hasty = hasty });
  return review->to_train;
}

static void
check_to_train (void)
{
  struct review review = review_make ();
  CHECK (miss (&review, PATTERN_SINGLE, false, true) == PATTERNS);
  CHECK (miss (&review, PATTERN_1_2, false, false) == PATTERN_1_2);
  CHECK (miss (&review, PATTERN_1_1, true, false) == PATTERN_1_1);
  CHECK (miss (&review, PATTERN_1_1, false, false) == PATTERN_1_1);
  CHECK (miss (&review, PATTERN_CHAIN, false, false) == PATTERN_1_1);
  CHECK (review.counts[GRADE_MISSED] == 4);
}

/* Whether the guesses are to blame in a game with a poor one that gave away
   half, and then a move of that GRADE and DANGER.  */
static bool
blames_guess (enum grade grade, double danger, bool slip)
{
  struct review review = review_make ();
  CHECK (!review_blames_guesses (&review));
  review_add (&review, &(struct judgement){ .opens = true,
                                            .grade = GRADE_FORCED,
                                            .poor = true,
                                            .cost = 0.2,
                                            .best_wins.chance = 0.4 });
  review_add (&review, &(struct judgement){
                           .opens = !slip, .grade = grade, .danger = danger });
  return review_blames_guesses (&review);
}

static void
check_blame (void)
{
  CHECK (blames_guess (GRADE_MISSED, 0.49, false));
  CHECK (!blames_guess (GRADE_MISSED, 0.5, false));
  CHECK (!blames_guess (GRADE_BLUNDER, 1, true));
  CHECK (blames_guess (GRADE_EARLY, 0.9, false));
}

int
main (void)
{
  struct rng rng = rng_make (1);
  for (int i = 0; i < 400; i++)
    check_order (&rng, i / 2 % MOVES, i % 2);
  check_tie ();
  check_blame ();
  check_worst ();
  check_rough ();
  check_hasty ();
  check_to_train ();
  return 0;
}
