/* The kind and the date of a game, in words.  */

#ifndef TEXT_REPORT_GAME_NAMES_H
#define TEXT_REPORT_GAME_NAMES_H

#include "stats/summary.h"

enum
{
  KIND_NAME_SIZE = 128,
  DATE_SIZE = sizeof "YYYY-MM-DD"
};

/* The name of KIND's level, or null if it has none. */
char const *kind_level_name (struct kind const *kind);

/* Return that name, or else KIND's three numbers in NAME. */
char const *kind_size_name (char name[KIND_NAME_SIZE],
                            struct kind const *kind);

/* Return in NAME the start of KIND and what was added to its rules. */
char const *kind_rules_name (char name[KIND_NAME_SIZE],
                             struct kind const *kind);

/* Return in TEXT the date of GAME in local time.  If its file gave a date with
   no time zone, that is the date as it was written.  */
char const *game_date (char text[DATE_SIZE], struct past_game const *game);

#endif
