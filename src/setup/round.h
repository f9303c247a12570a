/* The drills of the round that the command line asks for. */

#ifndef SETUP_ROUND_H
#define SETUP_ROUND_H

#include "setup/settings.h"
#include "store/drillbook.h"

enum
{
  ROUND_DRILLS = 10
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
  struct settings const *settings;
  struct drillbook book;
  struct rng rng;
  struct weakness weakness;
  /* Those that come before any new drill, and how many of each were given. */
  int waiting_count, waiting_given, new_given;
  struct task waiting[ROUND_DRILLS];
  bool sound; /* Whether every file could be read. */
};

/* Report any file that cannot be read, and do without it. */
void round_begin (struct round *round, struct settings const *settings);
void round_free (struct round *round);

/* Return the next task, whose drill the caller frees.  Store in *SHOWN a new
   one that is as it is to be shown.  */
struct task round_next (struct round *round, struct drill *shown);

#endif
