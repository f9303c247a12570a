/* Why a cell is safe.  */

#ifndef SOLVER_HINT_H
#define SOLVER_HINT_H

#include "board/view.h"

/* The reasons, simplest first.  Each may take for granted the mines around a
   number that has no other hidden cells.  */
enum reason
{
  REASON_NONE,
  REASON_ONE_NUMBER,   /* CLUE has all its mines.  */
  REASON_TWO_NUMBERS,  /* By comparing PAIR.  */
  REASON_PAIR_AND_ONE, /* CLUE has all its mines, after comparing PAIR.  */
  REASON_MINE_COUNT,
  REASON_EVERY_LAYOUT
};

struct hint
{
  enum reason reason;
  cell_id safe;
  cell_id clue;
  cell_id pair[2];
};

/* The simplest proof for the possible VIEW that cites numbers, if any.  */
struct hint proof_by_numbers (struct view const *view);

#endif
