/* Which pattern is the weakest, and which one new drills are of.  */

#include <config.h>

#include "../check.h"
#include "drill/course.h"

static struct past_game games[1000];
static idx_t count;

/* Add a game, so many TIMES, that missed PATTERN in MISTAKES of NEEDED cases.
 */
static void
add (int times, enum pattern pattern, uint16_t mistakes, uint16_t needed)
{
  for (; times > 0; times--)
    {
      struct summary *game = &games[count++].summary;
      *game = (struct summary){ 0 };
      game->mistakes[pattern] = mistakes;
      game->needed[pattern] = needed;
    }
}

static enum pattern
weakest (void)
{
  return weakness_of (games, count).pattern;
}

static enum pattern
weakest_alone (uint16_t mistakes, uint16_t needed)
{
  count = 0;
  add (1, PATTERN_1_2, mistakes, needed);
  return weakest ();
}

/* How many of nine new drills are of PATTERN.  */
static int
share_of (struct course const *course, enum pattern pattern)
{
  struct weakness const weakness = weakness_of (games, count);
  int share = 0;
  for (int number = 0; number < 9; number++)
    share += course_pattern (course, &weakness, number) == pattern;
  return share;
}

static void
check_drills (void)
{
  struct course course = { 0 };
  count = 0;
  CHECK (share_of (&course, PATTERN_SINGLE) == 9);
  add (1, PATTERN_CHAIN, 2, 2);
  CHECK (share_of (&course, PATTERN_CHAIN) == 6);
  add (1, PATTERN_COUNT, 9, 1000);
  add (1, PATTERN_1_2, 5, 10);
  CHECK (share_of (&course, PATTERN_1_2) == 6);
  for (int i = 0; i < 9; i++)
    course_note (&course, (struct attempt){ PATTERN_1_2, true, 0 });
  CHECK (share_of (&course, PATTERN_COUNT) == 6);
}

int
main (void)
{
  CHECK (weakest_alone (4, 4) == PATTERNS);
  CHECK (weakest_alone (5, 51) == PATTERNS);
  CHECK (weakest_alone (5, 50) == PATTERN_1_2);

  /* A common pattern costs more than a rare one that is always missed.  */
  count = 0;
  for (int i = 0; i < 5; i++)
    {
      add (22, PATTERN_1_1, 1, 3);
      add (1, PATTERN_CHAIN, 1, 1);
    }
  CHECK (weakest () == PATTERN_1_1);

  /* Once it is learned, it gives way, though it has more mistakes in all.  */
  add (50, PATTERN_1_2, 1, 2);
  CHECK (weakest () == PATTERN_1_2);
  CHECK (weakness_of (games, count).all.mistakes[PATTERN_1_1] == 110);
  add (500, PATTERN_SINGLE, 0, 30);
  CHECK (weakest () == PATTERNS);

  check_drills ();
  return 0;
}
