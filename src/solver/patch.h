/* Exact odds for the clues in a rectangle, given rough ones for the rest.  */

#ifndef SOLVER_PATCH_H
#define SOLVER_PATCH_H

#include "solver/knowledge.h"

/* Rows TOP to BOTTOM and columns LEFT to RIGHT, all included.  */
struct rectangle
{
  int32_t top, left, bottom, right;
};

/* What stands in for the total and for the clues beyond a patch: a cell's odds
   are ODDS, times the PULLS of those of its clues, which are by cell.  */
struct surroundings
{
  double odds;
  double const *pulls;
};

struct patch;

/* Return null if memory is short.  KNOWN must last, and the one-clue rule
   have nothing left to give there.  */
struct patch *patch_new (struct knowledge const *known,
                         struct surroundings surroundings);
void patch_free (struct patch *patch);

/* Meet all the clues within MARGIN of CORE, and store in RISKS those of CORE's
   unknown cells.  Return false, with RISKS as they were, if that takes more
   than STEPS or than the memory there is, or if no layout meets them.  */
bool patch_solve (struct patch *patch, struct rectangle core, int32_t margin,
                  int64_t steps, double *risks);

/* The steps that all calls have taken.  */
int64_t patch_steps (struct patch const *patch);

#endif
