/* A game played one step at a time, so that it can be stopped for a drill.
   The player flags only what can be proved.  */

#ifndef JUDGE_SPARRING_H
#define JUDGE_SPARRING_H

#include "board/layout.h"
#include "solver/knowledge.h"

/* Two numbers that settle their own cells: HIGH's are MINES, and LOW's SAFE.
   Without MINES it is a 1-1, and otherwise a 1-2.  */
struct pair
{
  cell_id high, low;
  neighbor_set mines, safe;
};

/* Begin with it zeroed.  Between calls, VIEW shows all that is KNOWN.  */
struct sparring
{
  struct layout layout;
  struct view view;
  struct knowledge known;
  idx_t shown; /* How much of the trail VIEW has.  */
  VECTOR (struct pair) pairs;
};

/* Deal MINES mines on GRID, which has room for an opening besides, and open a
   blank anywhere.  */
void sparring_deal (struct sparring *play, struct grid const *grid,
                    int32_t mines, struct rng *rng);
void sparring_free (struct sparring *play);

/* Do what single numbers show now, but not what the numbers that this opens
   show in turn.  Return whether there was anything.  */
bool sparring_do_obvious (struct sparring *play);

/* With nothing obvious left, list PLAY's pairs.  */
void sparring_find_pairs (struct sparring *play);

void sparring_do_pair (struct sparring *play, struct pair pair);

/* Open the hidden CELL, or flag it if it is a mine, which must be certain.  */
void sparring_do_cell (struct sparring *play, cell_id cell);

/* Open some safe cell, beside a number if possible, as a lucky player would.
   Return false if the game is won.  */
bool sparring_guess (struct sparring *play, struct rng *rng);

/* How many hidden cells touch a number.  */
int sparring_frontier (struct sparring const *play);

#endif
