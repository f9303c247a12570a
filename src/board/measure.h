/* The measures by which players compare boards and games.  */

#ifndef BOARD_MEASURE_H
#define BOARD_MEASURE_H

#include "board/match.h"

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

enum
{
  PACE_LEAST_MILLISECONDS = 100 /* No person ends a game sooner. */
};

/* The 3BV that MATCH, which has MEASURES, cleared in a second; or 0 if it was
   over in one move, or too soon for a person.  */
double pace_speed (struct match const *match, struct measures measures);

/* The 3BV that it cleared for each of its CLICKS; or 0 if there were none, or
   the program made moves for the player.  */
double pace_efficiency (struct match const *match, struct measures measures,
                        int64_t clicks);

#endif
