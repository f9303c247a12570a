/* Choosing a guess.  */

#ifndef SOLVER_GUESS_GUESS_H
#define SOLVER_GUESS_GUESS_H

#include "solver/guess/strategy.h"
#include "solver/odds.h"

struct guesser;

struct guesser *guesser_new (void);
void guesser_free (struct guesser *guesser);

/* Return the best cell to open in ENGINE's position, whose unknown cells are
   all uncertain and have RISKS, or NO_CELL if none stands out.  */
cell_id guess_choose (struct guesser *guesser, struct engine *engine,
                      double const *risks, enum effort effort);

/* The rest is for tuning.  */

/* Make GUESSER follow STRATEGY, which must last, whatever the effort.  */
void guesser_follow (struct guesser *guesser, struct strategy const *strategy);

/* What came to light in choosing the last guess.  */
struct guess_report
{
  bool judged;       /* Neither an endgame nor a toss decided it.  */
  double win_chance; /* With perfect play, or 0 if that is not known.  */
};

struct guess_report guesser_report (struct guesser const *guesser);

#endif
