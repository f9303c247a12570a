/* --stats: how a player is doing, over many games. */

#include <config.h>

#include "modes/modes.h"

#include <stdlib.h>
#include <unistd.h>

#include "common/message.h"
#include "error.h"
#include "minmax.h"
#include "store/batch.h"
#include "store/drillbook.h"
#include "store/named-games.h"
#include "store/scorebook.h"
#include "text/report/stats.h"
#include "text/report/tsv.h"

enum
{
  LISTED_GAMES = 4
};

/* The games of the history, or of the files in WALK if it has any. */
struct collection
{
  struct settings const *settings;
  struct history history;
  struct walk walk;
  struct latest_games latest; /* Only with files.  */
  struct drillbook drills;    /* Only with the history. */
};

/* Return the new name of GAME's file, or null. */
static char *
file_of (struct collection const *collection, struct past_game const *game)
{
  if (collection->walk.list.length > 0)
    return walk_name (&collection->walk, (idx_t) game->number);
  struct archived_game const *file = history_file (&collection->history, game);
  return file ? xstrdup (file->name) : NULL;
}

static bool
is_chosen (struct settings const *settings, struct past_game const *game)
{
  return !settings->level_given
         || kind_has_size (&game->summary.kind, settings->rows,
                           settings->columns, settings->mines);
}

/* The game takes the match of RECORD, if the costs of its guesses may be
   told.  */
static void *
sum_up (void *context, idx_t index, char const *name, struct record *record)
{
  struct collection const *collection = context;
  struct whole_game *whole = xzalloc (sizeof *whole);
  whole->game = games_sum_up (index, name, record);
  if (collection->settings->format == FORMAT_TEXT
      && is_chosen (collection->settings, &whole->game)
      && summary_lacks_costs (&whole->game.summary))
    {
      whole->match = record->match;
      record->match = (struct match){ 0 };
    }
  return whole;
}

static void
collect (void *context, MAYBE_UNUSED char const *name, void *result)
{
  struct collection *collection = context;
  struct whole_game *whole = result;
  VECTOR_PUSH (collection->history.games, whole->game);
  if (whole->match.dealt)
    games_keep (&collection->latest, *whole);
  free (whole);
}

static void
tell (struct settings const *settings, struct collection const *collection,
      struct past_game const *games, idx_t count, bool sound)
{
  struct stats const stats = stats_of (games, count);
  stats_tell (stdout, &stats,
              (struct stats_style){
                  .files = settings->files,
                  .partial = !sound,
                  .brief = settings->display.prefers[PREFER_BRIEF] });

  /* --retry takes only the last game of a set.  */
  bool retriable = true;
  struct table table = game_list_table ();
  for (idx_t i = MAX (0, count - LISTED_GAMES); i < count; i++)
    {
      char *file = file_of (collection, &games[i]);
      game_list_add (&table, &games[i], file);
      free (file);
      retriable &= !games[i].followed;
    }
  printf (
      "\n%s\n",
      retriable ? _ (
          "The latest games, with the file for mineswip --review or --retry")
                : _ ("The latest games, with the file for mineswip --review"));
  table_print (stdout, &table);
  stats_tell_patterns (stdout, &stats.weakness, &collection->drills.course);
}

/* Keep those of the COUNT GAMES that SETTINGS ask for, and return how many. */
static idx_t
choose (struct settings const *settings, struct past_game *games, idx_t count)
{
  idx_t kept = 0;
  for (idx_t i = 0; i < count; i++)
    if (is_chosen (settings, &games[i]))
      games[kept++] = games[i];
  return kept;
}

static void
warn_of_grades (struct past_game const *games, idx_t count)
{
  idx_t estimated = 0;
  idx_t ungraded = 0;
  for (idx_t i = 0; i < count; i++)
    {
      estimated += games[i].summary.estimated;
      ungraded += !games[i].summary.judged;
    }
  if (estimated > 0)
    error (0, 0,
           ngettext ("warning: in %td game, some grades rest on estimates, "
                     "because the exact odds were too hard to work out",
                     "warning: in %td games, some grades rest on estimates, "
                     "because the exact odds were too hard to work out",
                     estimated),
           estimated);
  if (ungraded > 0)
    error (0, 0,
           ngettext ("warning: %td game has no grades, because it is too "
                     "large or too hard to grade",
                     "warning: %td games have no grades, because they are too "
                     "large or too hard to grade",
                     ungraded),
           ungraded);
}

int
stats_run (struct settings const *settings)
{
  struct collection collection = { .settings = settings };
  bool sound;
  if (settings->files)
    {
      collection.walk = walk_make (settings->files);
      VECTOR_RESERVE (collection.history.games, collection.walk.list.length);
      sound
          = batch_run (&(struct batch){ &collection.walk, settings->jobs,
                                        false, &collection, sum_up, collect });
      games_note_gaps (collection.history.games.items,
                       collection.history.games.length);
      collection.history.games.length = games_drop_copies (
          collection.history.games.items, collection.history.games.length);
    }
  else
    {
      bool const tsv = settings->format == FORMAT_TSV;
      if (!tsv && isatty (STDIN_FILENO) && history_lacks_costs ())
        history_catch_up (true);
      sound = history_read (&collection.history,
                            tsv ? HISTORY_FOR_GRADES : HISTORY_FOR_COSTS)
              & (tsv || drillbook_read (&collection.drills));
      scorebook_vet (&collection.history);
    }

  struct past_game *games = collection.history.games.items;
  idx_t const all = collection.history.games.length;
  idx_t const count = choose (settings, games, all);
  warn_of_grades (games, count);
  /* The history keeps its own order, which no clock can upset.  */
  if (settings->files)
    {
      games_sort (games, count);
      games_add_costs (games, count, &collection.latest);
    }
  for (idx_t i = 0; settings->format == FORMAT_TSV && i < count; i++)
    {
      char *file = file_of (&collection, &games[i]);
      tsv_game (stdout, &games[i], file);
      free (file);
    }
  if (settings->format == FORMAT_TEXT && count > 0)
    tell (settings, &collection, games, count, sound);
  else if (settings->format == FORMAT_TEXT && all > 0)
    printf (_ ("There is no game of that level: %d rows, %d columns and %d "
               "mines.\n"),
            settings->rows, settings->columns, settings->mines);
  else if (settings->format == FORMAT_TEXT && sound)
    puts (_ ("There are no games yet.  Finish one on a terminal, or name "
             "saves or replays."));
  if (count == 0)
    stats_tell_patterns (stdout, &(struct weakness){ .pattern = PATTERNS },
                         &collection.drills.course);
  drillbook_free (&collection.drills);
  history_free (&collection.history);
  walk_free (&collection.walk);
  return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
