/* The judge: what a move was worth, by what the player saw just before it.
   Whatever speaks of a move's worth, or acts on it, has it from here.  */

#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "deal/fair.h"
#include "judge/naming.h"
#include "player/advice.h"

enum grade
{
  GRADE_START,
  GRADE_SAFE,
  GRADE_FORCED, /* No cell was safe, or it was a 50/50 for good.  */
  GRADE_EARLY,  /* A guess, with safe cells only beyond GRADE_REACH.  */
  GRADE_MISSED, /* A guess, with a safe cell within it.  */
  GRADE_BLUNDER,
  GRADES
};

/* What is found out about each move, beyond its grade.  These add up.  */
enum detail
{
  DETAIL_GRADES = 0,
  /* The pattern of a move graded missed or blunder.  */
  DETAIL_MISTAKES = 1,
  DETAIL_NEEDS = 2, /* The pattern that a safe move needed.  */
  DETAIL_COSTS = 4  /* The cost of a forced guess.  */
};

/* A move that went on by itself is judged at its riskiest point, or where it
   exploded.  The record of a slip has only its mine, so it is judged as an x
   on that mine.  */
struct judgement
{
  bool opens;  /* Whether it opened cells.  A flag or a slip does not.  */
  idx_t index; /* Among the match's events. */
  idx_t move;  /* As the prompt counts, from 1.  */
  struct event event;
  enum grade grade;
  /* What the move missed or needed.  It is PATTERNS if there is none, or that
     is past the detail or the budget.  */
  enum pattern pattern;
  cell_id cell; /* The riskiest that it opened.  */
  double risk, least;
  double danger; /* The chance of a mine in any of its cells.  */
  bool midway; /* Whether cells had opened in this move before that point.  */
  bool endless_fifty_fifty;
  /* Of a forced guess: the chance of winning that it gave away, if that is
     known.  If that makes it POOR, its own chance and that of the best.  */
  bool has_cost, poor;
  double cost;
  struct winning wins, best_wins;
  /* A guess in the first second of a replay.  Speed players begin with a few
     clicks at random, which say nothing of what they know.  */
  bool hasty;
  bool estimated; /* Whether the odds are not exact.  */
  bool rough; /* They are not even counted, as the game's budget ran out.  */
  struct blast blast;

  enum fairness fairness;
  bool spared;   /* Its guess was free, and adds nothing to DANGER. */
  bool unjudged; /* Fair play left it to chance, for want of budget. */
};

static inline bool
judgement_is_mistake (struct judgement const *judgement)
{
  return judgement->grade >= GRADE_MISSED && !judgement->hasty;
}

/* Whether the move risked more than its riskiest cell. */
static inline bool
judgement_is_compound (struct judgement const *judgement)
{
  return judgement->danger > judgement->risk + 1e-9;
}

/* Whether nothing could have been better, then or later. */
static inline bool
judgement_is_pure_chance (struct judgement const *judgement)
{
  return judgement->grade == GRADE_START
         || (judgement->endless_fifty_fifty && !judgement->poor
             && !judgement_is_compound (judgement));
}

/* A poor guess gives away at least this much of the chance of winning.  */
#define POOR_COST 0.05

/* Whether the forced guess that ADVICE has weighed is poor.  */
static inline bool
is_poor_guess (struct advice const *advice)
{
  return advice->cost > POOR_COST - RISK_TOLERANCE && !advice->about_equal;
}

struct judge;

/* Follow MATCH from where it stands, with the sum of each DETAIL.  The solver
   must take its size, and from now on only judge_apply may open its cells.  */
struct judge *judge_new (struct match *match, int detail);
void judge_free (struct judge *judge);

/* Have JUDGE keep in *SEEN, which has no faces yet, what the player saw at the
   point last judged, unless that was safe.  If it was a forced guess that has
   a cost, also keep all the ADVICE on it.  */
void judge_keep (struct judge *judge, struct view *seen,
                 struct advice *advice);

/* Have JUDGE move the mines as fair play demands.  Otherwise it takes them to
   be where they came to lie, as they are in a record.  */
void judge_enforce (struct judge *judge);

/* What opening the covered CELL would come to under the match's fair play. */
enum fate judge_foresee (struct judge *judge, cell_id cell);

/* As match_apply, but store what the move was worth in *JUDGEMENT. */
struct ruling judge_apply (struct judge *judge, struct event event,
                           struct witness const *witness,
                           struct judgement *judgement);

/* Play MATCH again from its start, and call VISIT with CONTEXT after each
   event.  The whole game has one budget, and the guesses
   after it runs out are rough, but for a fatal one.  The costs have a budget
   too.  Return the work that they took, in the player's steps.  */
int64_t judge_game (struct match *match, int detail,
                    void (*visit) (void *context, struct judgement const *),
                    void *context);

#endif
