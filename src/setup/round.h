/* The drills of a round.  */

#ifndef SETUP_ROUND_H
#define SETUP_ROUND_H

#include "setup/settings.h"
#include "store/drillbook.h"

enum
{
  ROUND_DRILLS = 10,
  GAME_DRILLS = 3 /* In the round that follows a game.  */
};

/* An exercise, and why it is set. */
struct task
{
  struct exercise exercise;
  bool again; /* It was failed before. */
  idx_t move; /* Of the player's mistake, or 0. */
};

struct round
{
  int length;
  struct drillbook book;
  struct rng rng;
  /* Of the new drills.  If it is SUBJECTS, the course and WEAKNESS choose.  */
  enum subject subject;
  struct weakness weakness;
  bool fixed; /* Whether it depends on its seed alone.  */
  /* Those that come before any new drill, and how many of each were given. */
  int waiting_count, waiting_given, new_given;
  struct task waiting[ROUND_DRILLS];
  bool sound; /* Whether every file could be read. */
};

/* Begin the round that SETTINGS ask for.  Report any file that cannot be read,
   and do without it.  */
void round_begin (struct round *round, struct settings const *settings);

/* Begin a round for the mistakes of MATCH, and for their subject.  */
void round_begin_after (struct round *round, struct match const *match);

void round_free (struct round *round);

/* Return the next task, whose drill the caller frees.  Store in *SHOWN a new
   one that is as it is to be shown.  */
struct task round_next (struct round *round, struct drill *shown);

#endif
