/* Many games, played by robots in threads, with the results in order.  */

#ifndef MODES_CREW_H
#define MODES_CREW_H

#include "robot/deal.h"
#include "robot/robot.h"

/* Game I, from 0, is dealt from SEED + I.  */
struct assignment
{
  struct view const *view;     /* Untouched; it gives the size.  */
  struct layout const *layout; /* If not null, every game is on this.  */
  enum start start;
  cell_id first;
  enum effort effort;
  uint64_t seed, games;
};

struct outcome
{
  enum deal_result deal;
  bool won;
  int32_t guesses; /* Including the first cell, if that could be a mine.  */
};

/* Play ASSIGNMENT's game number INDEX in GAME, which has its size.  */
struct outcome crew_play_one (struct assignment const *assignment,
                              uint64_t index, struct robot *robot,
                              struct game *game);

struct crew;

/* Start up to JOBS threads.  If none starts, set errno and return null.  */
struct crew *crew_start (struct assignment const *assignment, int32_t jobs);

/* Store up to LIMIT of the next outcomes in OUTCOMES, and return how many.
   Wait a moment for them to gather, but no longer.  */
int32_t crew_collect (struct crew *crew, struct outcome *outcomes,
                      int32_t limit);

/* Wait for the games under way, and free CREW.  */
void crew_stop (struct crew *crew);

#endif
