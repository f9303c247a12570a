/* The statistics in words and tables, and past games one to a line.  */

#ifndef TEXT_STATS_TEXT_H
#define TEXT_STATS_TEXT_H

#include <stdio.h>

#include "drill/course.h"
#include "stats/stats.h"
#include "stats/summary.h"
#include "text/table.h"

struct stats_style
{
  bool files; /* The games were named, so the losses may not be among them.  */
  bool brief; /* Plot nothing.  */
};

/* Tell of the kinds of game, the losses and the trends. */
void stats_tell (FILE *out, struct stats const *stats,
                 struct stats_style style);

/* Tell of the patterns, with the COURSE of their drills, and of the one to
   train.  */
void stats_tell_patterns (FILE *out, struct weakness const *weakness,
                          struct course const *course);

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
