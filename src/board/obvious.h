/* What is obvious: a number with as many unopened neighbors as it shows has
   them flagged, and one with that many flags around has the others opened.

   With wrong flags the order matters, and saves replay it, so it is fixed for
   good: the first such number in reading order always goes next.  */

#ifndef BOARD_OBVIOUS_H
#define BOARD_OBVIOUS_H

#include "board/view.h"

/* The numbers whose surroundings have changed since they were looked at.
   Zeroed, it keeps no track until it is first used.  */
struct agenda
{
  uint64_t *words; /* A bit for each cell.  */
  /* So many words have a bit set, and none is before FIRST_WORD.  */
  int32_t busy_words, first_word;
  bool blanks; /* Whether a blank can have hidden neighbors.  */
};

/* A number, and what is to be done with its hidden neighbors.  */
struct chore
{
  cell_id number; /* NO_CELL if nothing is left to do.  */
  bool flag;      /* Flag them, rather than open them.  */
};

/* Take the next chore in VIEW, which the caller must then do.  */
struct chore obvious_next (struct agenda *agenda, struct view const *view,
                           bool blanks);

/* Whether VIEW has a chore.  This looks at every cell. */
bool obvious_any (struct view const *view);

static inline bool
obvious_is_tracking (struct agenda const *agenda)
{
  return agenda->words;
}

/* While AGENDA is tracking, it must hear of each CELL of VIEW that changes. */
void obvious_note (struct agenda *agenda, struct view const *view,
                   cell_id cell);

/* Release AGENDA, and zero it.  */
void obvious_forget (struct agenda *agenda);

#endif
