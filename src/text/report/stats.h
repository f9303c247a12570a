/* The statistics in words and tables, and past games one to a line.  */

#ifndef TEXT_REPORT_STATS_H
#define TEXT_REPORT_STATS_H

#include <stdio.h>

#include "drill/course.h"
#include "stats/stats.h"
#include "stats/summary.h"
#include "text/table.h"

struct stats_style
{
  bool files; /* The games were named, so the losses may not be among them.  */
  bool partial; /* Some file or game could not be read.  */
  bool brief;   /* Plot nothing.  */
};

/* Print the kinds of game, the causes of the losses, and the trends.  */
void stats_tell (FILE *out, struct stats const *stats,
                 struct stats_style style);

/* Print the table of patterns, with the results of their drills from COURSE.
   Then name the pattern to train.  */
void stats_tell_patterns (FILE *out, struct weakness const *weakness,
                          struct course const *course);

/* Return an empty table of games for people, and add a game to one. */
struct table game_list_table (void);
void game_list_add (struct table *table, struct past_game const *game,
                    char const *file);

#endif
