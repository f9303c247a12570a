/* A game together with its history and settings.  */

#include <config.h>

#include "formats/match.h"

#include <stdlib.h>

char const *const start_names[]
    = { "any", "safe", "opening", "no-guess", NULL };

struct patch
match_play (struct match *match, struct move move)
{
  VECTOR_PUSH (match->moves, move);
  return game_play (&match->game, move);
}

void
match_release (struct match *match)
{
  game_free (&match->game);
  free (match->moves.items);
  free (match->slips.items);
}
