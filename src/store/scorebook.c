/* The scores, from the old table and the history.  */

#include <config.h>

#include "store/scorebook.h"

#include <stdlib.h>

#include "store/state.h"

#define SCORES_BASE "scores"

/* Read the old table into the empty SCORES, and REPORT any fault or not.  */
static enum scores_result
read_table (struct scores *scores, bool report)
{
  char *name = state_file (SCORES_BASE);
  if (!name)
    return SCORES_READ;
  struct reader reader;
  reader_open (&reader, name);
  enum scores_result const result = scores_read (&reader, scores);
  if (result != SCORES_READ && report)
    reader_report (&reader);
  if (result == SCORES_DAMAGED && report)
    state_put_away (name);
  reader_close (&reader);
  free (name);
  return result;
}

/* Add the ranked games of the history to SCORES.  Store in *BEST whether the
   last of the kind KEY set a best time.  */
static bool
add_history (struct scores *scores, uint64_t key, bool *best)
{
  struct history history;
  bool const sound = history_read (&history, false);
  for (idx_t i = 0; i < history.games.length; i++)
    {
      struct summary const *game = &history.games.items[i].summary;
      if (game->standing != STANDING_RANKED)
        continue;
      bool const beats = scores_add (scores, game);
      if (kind_key (&game->kind) == key)
        *best = beats;
    }
  history_free (&history);
  return sound;
}

bool
scorebook_read (struct scores *scores)
{
  bool const sound = read_table (scores, true) == SCORES_READ;
  return add_history (scores, 0, &(bool){ false }) && sound;
}

bool
scorebook_is_best (struct match const *match)
{
  struct scores scores = { 0 };
  struct kind const kind = kind_of (match);
  enum scores_result const result = read_table (&scores, true);
  bool best = false;
  bool const known = result != SCORES_UNUSABLE
                     && match->game.status == GAME_WON
                     && match_is_timed (match)
                     && add_history (&scores, kind_key (&kind), &best);
  free (scores.list.items);
  return known && best;
}

/* The history of 1.2 does not tell a chosen seed or board.  But a game was not
   ranked if the table lacks its kind, or has no time as good.  */
void
scorebook_vet (struct history *history)
{
  struct scores table = { 0 };
  bool const sound = read_table (&table, false) == SCORES_READ;
  for (idx_t i = 0; sound && i < history->games.length; i++)
    {
      struct summary *game = &history->games.items[i].summary;
      if (game->standing != STANDING_SCORED)
        continue;
      struct score const *score = scores_find (&table, &game->kind);
      if (!score || score_is_beaten (score, game))
        game->standing = STANDING_UNRANKED;
    }
  free (table.list.items);
}
