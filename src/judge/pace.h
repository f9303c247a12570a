/* How fast and how sparingly a game was played, where that has a sense. */

#ifndef JUDGE_PACE_H
#define JUDGE_PACE_H

#include "board/match.h"
#include "board/measure.h"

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
