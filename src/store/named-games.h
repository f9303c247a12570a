/* The games in the files that a player names, as past games.  */

#ifndef STORE_NAMED_GAMES_H
#define STORE_NAMED_GAMES_H

#include "formats/record.h"
#include "stats/summary.h"

/* Sum up RECORD, from the file INDEX called NAME.  Any thread may call this.
 */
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

#endif
