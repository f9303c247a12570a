/* A tip: a proof, or else the best guess and why that is not the safest cell.
 */

#ifndef PLAYER_ADVICE_H
#define PLAYER_ADVICE_H

#include "solver/proof/proof.h"

enum gain_kind
{
  GAIN_NONE, /* No cell is safer.  */
  /* The guess is a mine only as one side of a 50/50 that nothing can settle.
   */
  GAIN_TOSS,
  /* It is likelier to be safe and leave a cell that is certainly safe.  */
  GAIN_PROGRESS,
  /* It is likelier to be safe along with the safest cell after it.  */
  GAIN_TWO_MOVES,
  /* It is the safer, but for a risk that is run whichever cell is opened.  */
  GAIN_RELIEF,
  /* Perfect play from it wins as often as from any cell.  */
  GAIN_ENDGAME,
  /* None of those: the solver's judgment prefers it.  */
  GAIN_JUDGED
};

struct gain
{
  enum gain_kind kind;
  cell_id safest;
  /* For GAIN_PROGRESS and GAIN_TWO_MOVES: the chance, by each cell.  */
  double by_guess, by_safest;
};

/* Compare GUESS, which solver_guess has just returned, with the safest cell.
 */
struct gain gain_of_guess (struct solved const *solved, cell_id guess);

struct tip
{
  struct proof proof;
  /* If that is PROOF_NONE: the best guess, or NO_CELL if all the hidden cells
     are mines or there are no odds.  */
  cell_id guess;
  struct gain gain;
};

/* Store in *TIP what proof_of_tip finds near NEAR, or else a guess.  */
void tip_find (struct tip *tip, struct solved const *solved, cell_id near,
               enum effort effort);

#endif
