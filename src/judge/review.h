/* What the judgements of a game come to.  */

#ifndef JUDGE_REVIEW_H
#define JUDGE_REVIEW_H

#include "judge/hindsight.h"

enum
{
  MAX_EXPLAINED = 3,
  /* They are chosen from so many, as several may be in one place.  */
  MAX_TURNING_POINTS = 8
};

struct review
{
  idx_t counts[GRADES];
  idx_t estimates;
  idx_t poor, uncosted; /* Of the forced guesses.  */
  /* The mistakes in each pattern, slips included; and the pattern with the
     most, or PATTERNS.  Of equals, it is the one missed last.  */
  idx_t mistakes[PATTERNS];
  enum pattern to_train;
  /* The shares of the chance of winning that the mistakes gave away, and the
     poor guesses, each added up.  Slips are included.  */
  double lost_by_mistakes, lost_by_guesses;
  idx_t spared; /* The guesses that fair play made free. */
  /* The chance of surviving the risks that had to be run, and the others.  */
  double forced_survival, other_survival;
  /* The move that gave away the largest share of the chance of winning.  It
     opens nothing if none gave any away.  */
  struct judgement worst;
  /* The moves worth a closer look: how many there were, and the first few.
     The fatal move comes first, and then those that cost most.  */
  idx_t costly;
  int point_count;
  struct judgement points[MAX_TURNING_POINTS];
  /* After review_explain: the first of those in each place on the board, in
     the order played.  */
  int explained;
  struct hindsight *hindsights[MAX_EXPLAINED];
};

struct review review_make (void);
void review_add (struct review *review, struct judgement const *judgement);

/* Whether guessing is the thing to train, rather than any pattern.  */
bool review_blames_guesses (struct review const *review);

/* Take that closer look, once all of MATCH is added.  */
void review_explain (struct review *review, struct match const *match);

/* Judge all of MATCH, as judge_game does, and add each judgement.  */
struct review review_game (struct match *match, int detail);

void review_free (struct review *review);

#endif
