/* Which pattern is the weakest, and what new drills are set.  */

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
    share
        += course_subject (course, &weakness, number) == subject_of (pattern);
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
    course_note (&course,
                 (struct attempt){ subject_of (PATTERN_1_2), true, 0 });
  CHECK (share_of (&course, PATTERN_COUNT) == 6);
}

/* Guessing comes first while poor guesses outnumber each pattern's mistakes.
 */
static void
check_guessing (void)
{
  struct course course = { 0 };
  count = 0;
  add (1, PATTERN_1_2, 5, 10);
  add (1, PATTERN_CHAIN, 4, 10);
  games[0].summary.guesses.poor = 5;
  CHECK (share_of (&course, PATTERN_1_2) == 6);
  games[1].summary.guesses.poor = 1;
  struct weakness const weakness = weakness_of (games, count);
  for (int i = 0; i < 9; i++)
    {
      CHECK (course_subject (&course, &weakness, 0) == SUBJECT_GUESS);
      course_note (&course, (struct attempt){ SUBJECT_GUESS, true, 0 });
    }
  CHECK (share_of (&course, PATTERN_1_2) == 6);
  add (200, PATTERN_1_2, 0, 10);
  CHECK (!weakness_of (games, count).guessing);
}

/* The level of a pattern after RESULTS, in which + is a right answer.  */
static int
level_after (char const *results)
{
  struct course course = { 0 };
  for (; *results; results++)
    course_note (&course, (struct attempt){ subject_of (PATTERN_CHAIN),
                                            *results == '+', 0 });
  return course_level (&course, subject_of (PATTERN_CHAIN));
}

static void
check_levels (void)
{
  CHECK (level_after ("++") == 0 && level_after ("+++") == 1);
  CHECK (level_after ("+++++") == 1 && level_after ("++++++") == 2);
  CHECK (level_after ("++++-") == 0 && level_after ("+++++-") == 1);
  /* Neither a bad start nor a long run of successes is held for ever.  */
  CHECK (level_after ("----+++") == 1);
  CHECK (level_after ("++++++++++++++++++++") == 2);
  CHECK (level_after ("++++++++++++++++++++--") == 1);

  /* Once all are at the top, the first of those drilled least is next.  */
  struct course course = { 0 };
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    for (int i = pattern >= PATTERN_CASES; i < 7; i++)
      course_note (&course, (struct attempt){ subject_of (pattern), true, 0 });
  count = 0;
  CHECK (share_of (&course, PATTERN_CASES) == 9);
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
  check_guessing ();
  check_levels ();
  return 0;
}
