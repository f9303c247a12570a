/* The games of a set that was not read whole are marked, and no others.  */

#include <config.h>

#include <string.h>

#include "../check.h"
#include "store/named-games.h"

enum
{
  MAX_GAMES = 8
};

/* Each game in GAMES is a letter for its file, its part, and + if more follows
   it or else a period.  Return whether the games with ! in MARKS get one.  */
static bool
are_marked (char const *games, char const *marks)
{
  struct past_game list[MAX_GAMES];
  idx_t const count = (idx_t) strlen (marks);
  for (idx_t i = 0; i < count; i++, games += 3)
    list[i] = (struct past_game){ .number = games[0],
                                  .part = games[1] - '0',
                                  .followed = games[2] == '+' };
  games_note_gaps (list, count);
  bool same = true;
  for (idx_t i = 0; i < count; i++)
    same &= list[i].beside_gap == (marks[i] == '!');
  return same;
}

int
main (void)
{
  CHECK (are_marked ("a0.b1+b2+b3.c0.", "-----"));
  /* The first game is missing, one in the middle, and the last.  */
  CHECK (are_marked ("a0.b2+b3.c0.", "-!!-"));
  CHECK (are_marked ("a1+a2.b1+b3.", "--!!"));
  CHECK (are_marked ("a1+a2+b1+b2.", "!!--"));
  return 0;
}
