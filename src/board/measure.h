/* The measures by which players compare boards.  */

#ifndef BOARD_MEASURE_H
#define BOARD_MEASURE_H

#include "board/game.h"

struct measures
{
  int32_t openings; /* Groups of touching blanks.  */
  int32_t islands;  /* Groups of touching numbers that no blank touches.  */
  /* The 3BV: the openings and the cells of the islands, which is the fewest
     moves that win without chords.  And how much of it is open.  */
  int32_t three_bv, cleared;
};

/* Measure GAME, whose mines are placed.    */
struct measures measure_game (struct game const *game);

#endif
