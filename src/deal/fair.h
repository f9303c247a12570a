/* Fair play: the fate of a guess, and moving the mines to bring it about. */

#ifndef DEAL_FAIR_H
#define DEAL_FAIR_H

#include "board/match.h"

/* What was known of a move that no proof called safe or a mine. */
struct guess_facts
{
  bool exact;  /* The position was within the solver's budget. */
  bool forced; /* No cell was safe, or it was a 50/50 for good. */
  bool single; /* It has just one uncertain cell. */
};

enum fate
{
  FATE_CHANCE,
  FATE_SAFE,
  FATE_MINE
};

enum fate fair_fate (enum fairness fairness, struct guess_facts facts);

/* Draw GAME's mines again, uniformly among the layouts that agree with its
   view and have a mine on CELL just if MINE.  The result depends on these and
   SEED alone.  If there is none, or none within the budget, return false.  */
bool fair_move_mines (struct game *game, cell_id cell, bool mine,
                      uint64_t seed);

/* The seed of a game that begins with a given LAYOUT. */
uint64_t fair_seed (struct layout const *layout);

#endif
