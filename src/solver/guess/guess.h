/* Choosing a guess.  */

#ifndef SOLVER_GUESS_GUESS_H
#define SOLVER_GUESS_GUESS_H

#include "solver/effort.h"
#include "solver/odds.h"

struct guesser;

struct guesser *guesser_new (void);
void guesser_free (struct guesser *guesser);

/* Return the best cell to open in ENGINE's position, whose unknown cells are
   all uncertain and have RISKS, or NO_CELL if none stands out.  */
cell_id guess_choose (struct guesser *guesser, struct engine *engine,
                      double const *risks, enum effort effort);

#endif
