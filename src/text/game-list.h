/* Past games, one to a line. */

#ifndef TEXT_GAME_LIST_H
#define TEXT_GAME_LIST_H

#include <stdio.h>

#include "stats/summary.h"
#include "text/table.h"

/* A game's date is shown in local time, unless its file told the day itself.
 */

/* Print GAME, which is kept in FILE or else null, as tab-separated values. */
void game_list_line (FILE *out, struct past_game const *game,
                     char const *file);

/* Return an empty table of games for people, and add a game to one. */
struct table game_list_table (void);
void game_list_add (struct table *table, struct past_game const *game,
                    char const *file);

#endif
