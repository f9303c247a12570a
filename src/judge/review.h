/* What the judgements of a game come to.  */

#ifndef JUDGE_REVIEW_H
#define JUDGE_REVIEW_H

#include "judge/judge.h"

enum
{
  MAX_TURNING_POINTS = 3
};

/* A move worth a closer look, and what the player saw then.  */
struct turning_point
{
  struct judgement judgement;
  struct view seen;
};

struct review
{
  idx_t counts[GRADES];
  idx_t estimates;
  /* The chance of surviving the risks that had to be run, and the others.  */
  double forced_survival, other_survival;
  /* The fatal move if there is one, and then those that cost most.  */
  int point_count;
  struct turning_point points[MAX_TURNING_POINTS];
};

struct review review_make (void);
void review_free (struct review *review);

/* Count JUDGEMENT, which was made on SEEN.  */
void review_add (struct review *review, struct judgement const *judgement,
                 struct view const *seen);

#endif
