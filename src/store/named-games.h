/* The games in the files that a player names, as past games.  */

#ifndef STORE_NAMED_GAMES_H
#define STORE_NAMED_GAMES_H

#include "formats/record.h"
#include "stats/summary.h"

/* Sum up RECORD, from the file INDEX called NAME, but for the costs of its
   guesses.  Any thread may call this.  */
struct past_game games_sum_up (idx_t index, char const *name,
                               struct record *record);

/* The COUNT GAMES are in the order of their files.  Mark those of each set
   that was not read whole.  */
void games_note_gaps (struct past_game *games, idx_t count);

/* As for qsort: the game that was played earlier comes first.  */
int games_compare (void const *first, void const *second);

/* Put the COUNT GAMES in that order.  */
void games_sort (struct past_game *games, idx_t count);

/* Of the COUNT GAMES, which games_sum_up made, drop each that is a copy of an
   earlier one.  Return how many are left, in no order.  */
idx_t games_drop_copies (struct past_game *games, idx_t count);

struct whole_game
{
  struct past_game game;
  struct match match;
};

/* The latest games that lack the costs of their guesses.  Which those are is
   known only once all are read, and a pipe cannot be read again.  */
struct latest_games
{
  VECTOR (struct whole_game) list;
};

/* Keep GAME in LATEST while it may be one of them, and else free its match. */
void games_keep (struct latest_games *latest, struct whole_game game);

/* Give the LATEST_GAMES of the COUNT GAMES, which are in order, their costs
   from LATEST, and free that.  All share one budget, the latest first.  */
void games_add_costs (struct past_game *games, idx_t count,
                      struct latest_games *latest);

#endif
