/* The history: a summary of every finished game.

   A game reaches the archive first, and is summed up afterwards.  Whatever
   happens in between, it is there to be summed up by the next run; and it
   leaves the archive only once it has its entry.  */

#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "formats/save/history-entry.h"
#include "store/archive.h"

struct history
{
  VECTOR (struct past_game) games; /* In the order in which they ended. */
  struct archive archive;
};

/* The number of the last game that has an entry, or 0. */
int64_t history_last_number (void);

/* Give each archived game an entry, if it has none or an outdated one, and
   drop those beyond the latest few.  A failure costs one warning.  If
   THOROUGH, also add the costs that the entries of the LATEST_GAMES lack.
   That may take seconds, so it then shows its progress.  */
void history_catch_up (bool thorough);

/* Whether any of those entries lacks its costs.  */
bool history_lacks_costs (void);

enum history_use
{
  HISTORY_FOR_COSTS, /* The LATEST_GAMES need those too.  */
  HISTORY_FOR_GRADES,
  HISTORY_FOR_SCORES, /* No game needs judging.  */
  HISTORY_FOR_BEST /* Likewise, and the end of a game is no time to warn.  */
};

/* Read every finished game into *HISTORY for USE, and add nothing to the file.
   A whole game whose entry is missing or outdated is summed up now.  Report a
   fault and return false; *HISTORY then has the rest.  */
bool history_read (struct history *history, enum history_use use);
void history_free (struct history *history);

/* The file that has GAME whole, or null. */
struct archived_game const *history_file (struct history const *history,
                                          struct past_game const *game);

#endif
