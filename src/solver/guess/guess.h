/* Choosing a guess.  */

#ifndef SOLVER_GUESS_GUESS_H
#define SOLVER_GUESS_GUESS_H

#include "solver/guess/lookahead.h"
#include "solver/guess/strategy.h"
#include "solver/odds.h"

struct guesser;

struct guesser *guesser_new (void);
void guesser_free (struct guesser *guesser);

/* Return the best cell to open in ENGINE's position, whose unknown cells are
   all uncertain and have RISKS, or NO_CELL if none stands out.  */
cell_id guess_choose (struct guesser *guesser, struct engine *engine,
                      double const *risks, enum effort effort);

/* The rest is for tuning and tests.  */

/* Make GUESSER follow STRATEGY, which must last, whatever the effort.  */
void guesser_follow (struct guesser *guesser, struct strategy const *strategy);

/* What came to light in choosing the last guess.  */
struct guess_report
{
  bool judged;       /* Neither an endgame nor a toss decided it.  */
  double win_chance; /* With perfect play, or 0 if that is not known.  */
  int64_t steps;     /* The work that it took.  */
};

struct guess_report guesser_report (struct guesser const *guesser);

/* Sort FIELD by its scores at DEPTH, best first, and drop those that miss
   CUT.  If LOOK's engine is overdue, only the first few may be scored: then
   drop the rest, or if that is all of them, all but the first.  Depth 0 is a
   glance at each cell's safety and neighbors.  */
void contest_round (struct lookahead *look, struct candidates *field,
                    int depth, struct cut cut);

/* Return the best guess in LOOK's position, or NO_CELL if no cell is living.
 */
cell_id contest_choose (struct lookahead *look);

#endif
