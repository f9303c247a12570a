/* The options: their names, where they apply, and which exclude which.  */

#ifndef OPTIONS_TABLE_H
#define OPTIONS_TABLE_H

#include <getopt.h>
#include <limits.h>

#include "setup/settings.h"

/* The options that choose a mode have that mode's value.  */
enum option_id
{
  OPTION_FIELDS = MODE_FIELDS,
  OPTION_GENERATE = MODE_GENERATE,
  OPTION_ANALYZE = MODE_ANALYZE,
  OPTION_AUTOPLAY = MODE_AUTOPLAY,
  OPTION_REVIEW = MODE_REVIEW,
  OPTION_STATS = MODE_STATS,
  OPTION_TRAIN = MODE_TRAIN,
  OPTION_SCORES = MODE_SCORES,
  OPTION_RESUME,
  OPTION_BOARD,
  OPTION_LEVEL,
  OPTION_RETRY,
  OPTION_SEED,
  OPTION_START,
  OPTION_NO_GUESS,
  OPTION_FIRST,
  OPTION_FAIR,
  OPTION_MODERN,
  OPTION_STAY,
  OPTION_ASSIST,
  OPTION_COUNTER,
  OPTION_PRACTICE,
  OPTION_GUARD_FLAGS,
  OPTION_NO_DEBRIS,
  OPTION_RULER,
  OPTION_COLOR,
  OPTION_BRIEF,
  OPTION_FORMAT,
  OPTION_MINES,
  OPTION_HIDDEN,
  OPTION_CHECK,
  OPTION_ASSORTED,
  OPTION_EFFORT,
  OPTION_JOBS,
  OPTION_NO_CONFIG,
  OPTION_HELP,
  OPTION_VERSION,
  OPTION_END
};

/* A bit for each of some options, or of some modes.  */
typedef uint64_t option_set;
#define BIT(number) (UINT64_C (1) << (number))

enum
{
  /* getopt_long returns an option's id plus this, which is no character.  */
  OPTION_BASE = UCHAR_MAX + 1
};

struct option_spec
{
  char const *name;
  int argument;
  option_set modes;    /* Where it applies.  */
  option_set excludes; /* The options that contradict it.  */
};

extern struct option_spec const option_specs[OPTION_END];

/* Take the next option from the ARGC words of ARGV, as getopt_long does.
   Return OPTION_END if there is none, and exit if it is wrong.  */
enum option_id option_table_next (int argc, char **argv);

/* The options that contradict ID whatever their values. */
option_set option_table_rivals (enum option_id id);

/* Exit unless the options GIVEN, which made SETTINGS, go together.  Let
   --no-guess take the place of --start.  */
void option_table_check (struct settings *settings, option_set given);

#endif
