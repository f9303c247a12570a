/* What the judgements of a game come to.  */

#ifndef JUDGE_REVIEW_H
#define JUDGE_REVIEW_H

#include "judge/judge.h"

enum
{
  MAX_TURNING_POINTS = 3
};

struct review
{
  idx_t counts[GRADES];
  idx_t estimates;
  idx_t spared; /* The guesses that fair play made free. */
  /* The chance of surviving the risks that had to be run, and the others.  */
  double forced_survival, other_survival;
  /* The moves worth a closer look: how many there were, and the first few.
     The fatal move comes first, and then those that cost most.  */
  idx_t costly;
  int point_count;
  struct judgement points[MAX_TURNING_POINTS];
};

struct review review_make (void);
void review_add (struct review *review, struct judgement const *judgement);

/* Judge all of MATCH, as judge_game does. */
struct review review_game (struct match *match);

#endif
