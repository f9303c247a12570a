/* The kind of a game, in words. */

#include <config.h>

#include "text/report/game-names.h"

#include <stdio.h>
#include <time.h>

#include "board/kind.h"
#include "common/message.h"

char const *
kind_level_name (struct kind const *kind)
{
  static char const *const names[LEVELS] = {
    [LEVEL_BEGINNER] = N_ ("beginner"),
    [LEVEL_INTERMEDIATE] = N_ ("intermediate"),
    [LEVEL_EXPERT] = N_ ("expert"),
  };
  enum level const level = level_of (kind->rows, kind->columns, kind->mines);
  return level == LEVELS ? NULL : _ (names[level]);
}

char const *
kind_size_name (char name[KIND_NAME_SIZE], struct kind const *kind)
{
  char const *level = kind_level_name (kind);
  snprintf (name, KIND_NAME_SIZE, "%d %d %d", kind->rows, kind->columns,
            kind->mines);
  return level ? level : name;
}

char const *
kind_rules_name (char name[KIND_NAME_SIZE], struct kind const *kind)
{
  /* TRANSLATORS: What the first cell opened was promised to be.  */
  static char const *const starts[STARTS] = {
    [START_ANY] = N_ ("any"),
    [START_SAFE] = N_ ("safe"),
    [START_OPENING] = N_ ("opening"),
    [START_NO_GUESS] = N_ ("no-guess"),
    [START_EASY] = N_ ("no-guess (easy)"),
    [START_MEDIUM] = N_ ("no-guess (medium)"),
    [START_HARD] = N_ ("no-guess (hard)"),
    [START_EVIL] = N_ ("no-guess (evil)"),
  };
  char fair[KIND_NAME_SIZE];
  /* TRANSLATORS: The games with --fair=strict, and those with --fair. */
  snprintf (fair, sizeof fair,
            kind->fairness == FAIR_STRICT ? _ ("%s, strict")
            : kind->fairness == FAIR_ON   ? _ ("%s, fair")
                                          : "%s",
            _ (starts[kind->start]));
  /* TRANSLATORS: The games in which a or --assist was used.  */
  snprintf (name, KIND_NAME_SIZE,
            kind->assisted ? _ ("%.100s, assisted") : "%.100s", fair);
  return name;
}

char const *
game_date (char text[DATE_SIZE], struct past_game const *game)
{
  time_t const time = (time_t) game->date;
  struct tm local;
  /* A date that is unknown, or past the year 9999, still has this form.  */
  return time > 0 && time == game->date && localtime_r (&time, &local)
                 && strftime (text, DATE_SIZE, "%Y-%m-%d", &local) > 0
             ? text
             : "1970-01-01";
}
