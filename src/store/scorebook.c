/* The scores, from the old table and the history.  */

#include <config.h>

#include "store/scorebook.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "store/state.h"

#define SCORES_BASE "scores"

/* Read the old table into the empty SCORES, and REPORT any fault or not.  A
   damaged table that is reported is put away.  */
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

/* Whether a damaged table has been put away.  */
static bool
table_was_damaged (void)
{
  char *names = state_list (".");
  bool found = false;
  for (char const *base = names; base && *base; base += strlen (base) + 1)
    found |= fnmatch (SCORES_BASE STATE_DAMAGED "??????", base, 0) == 0;
  free (names);
  return found;
}

/* Rank or unrank each old game of HISTORY that TABLE, read with RESULT, cannot
   have counted: it lacks the game's kind, or has no time as good.

   Usually such a game had a chosen seed or board, which the history of 1.2
   does not tell.  But it counts if it has since been summed up again and found
   ranked, or if the table is lost.  */
static void
vet (struct history *history, struct scores const *table,
     enum scores_result result)
{
  bool const lost = result != SCORES_READ
                    || (table->list.length == 0 && table_was_damaged ());
  for (idx_t i = 0; i < history->games.length; i++)
    {
      struct summary *game = &history->games.items[i].summary;
      if (game->standing != STANDING_SCORED)
        continue;
      struct score const *score = scores_find (table, &game->kind);
      if (!score || score_is_beaten (score, game))
        game->standing
            = lost || !game->outdated ? STANDING_RANKED : STANDING_UNRANKED;
    }
}

/* Add the ranked games of the history to SCORES, which is the table as read
   with RESULT.  Unless BEST is null, store there whether the last of the kind
   KEY set a best time.  */
static bool
add_history (struct scores *scores, enum scores_result result, uint64_t key,
             bool *best)
{
  struct history history;
  bool const sound
      = history_read (&history, best ? HISTORY_FOR_BEST : HISTORY_FOR_SCORES);
  vet (&history, scores, result);
  for (idx_t i = 0; i < history.games.length; i++)
    {
      struct summary const *game = &history.games.items[i].summary;
      if (game->standing != STANDING_RANKED)
        continue;
      bool const beats = scores_add (scores, game);
      if (best && kind_key (&game->kind) == key)
        *best = beats;
    }
  history_free (&history);
  return sound;
}

bool
scorebook_read (struct scores *scores)
{
  enum scores_result const result = read_table (scores, true);
  return add_history (scores, result, 0, NULL) && result == SCORES_READ;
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
                     && add_history (&scores, result, kind_key (&kind), &best);
  free (scores.list.items);
  return known && best;
}

void
scorebook_vet (struct history *history)
{
  struct scores table = { 0 };
  vet (history, &table, read_table (&table, false));
  free (table.list.items);
}
