/* A game together with its history and settings: all that a save holds.  */

#ifndef FORMATS_MATCH_H
#define FORMATS_MATCH_H

#include "board/game.h"
#include "board/vector.h"

/* The bits of a match's TRAITS.  Saves use their names, not their values.  */
enum trait
{
  TRAIT_PRACTICE = 1 << 0,
  TRAIT_GUARD_FLAGS = 1 << 1,
  TRAIT_NO_DEBRIS = 1 << 2,
  TRAIT_RULER = 1 << 3,
  TRAIT_BRIEF = 1 << 4,
  TRAIT_FAST = 1 << 5,
  TRAIT_CHOSEN_SEED = 1 << 6,
  TRAIT_CHOSEN_BOARD = 1 << 7,
  TRAIT_ADVISED = 1 << 8, /* The player asked for a tip or for odds.  */

  TRAITS_UNRANKED
  = TRAIT_PRACTICE | TRAIT_CHOSEN_SEED | TRAIT_CHOSEN_BOARD | TRAIT_ADVISED
};

struct match
{
  struct game game;
  bool dealt; /* Whether the mines are placed.  */
  uint64_t seed;
  enum start start;
  unsigned traits;
  int64_t milliseconds;
  VECTOR (struct move) moves;
  VECTOR (cell_id) slips; /* The mines hit in practice.  */
};

/* The names of the starts in files, by value, and then a null.  */
extern char const *const start_names[];

/* Make the valid MOVE and remember it.  */
struct patch match_play (struct match *match, struct move move);

void match_release (struct match *match);

#endif
