/* --scores: the best times, as a table.  */

#include <config.h>

#include "modes/modes.h"

#include <stdio.h>
#include <stdlib.h>

#include "board/levels.h"
#include "common/message.h"
#include "mbswidth.h"
#include "minmax.h"
#include "store/scorebook.h"

enum column
{
  BOARD,
  START,
  BEST,
  WON,
  PLAYED,
  COLUMNS
};

enum
{
  ENTRY_SIZE = 80
};

struct row
{
  char entries[COLUMNS][ENTRY_SIZE];
};

static struct row
heading_row (void)
{
  static char const *const headings[COLUMNS] = {
    [BOARD] = N_ ("Board"),    [START] = N_ ("First cell"),
    [BEST] = N_ ("Best time"), [WON] = N_ ("Won"),
    [PLAYED] = N_ ("Played"),
  };
  struct row row;
  for (int i = 0; i < COLUMNS; i++)
    snprintf (row.entries[i], ENTRY_SIZE, "%s", _ (headings[i]));
  return row;
}

static char const *
level_name (struct score const *score)
{
  static char const *const names[LEVELS] = {
    [LEVEL_BEGINNER] = N_ ("beginner"),
    [LEVEL_INTERMEDIATE] = N_ ("intermediate"),
    [LEVEL_EXPERT] = N_ ("expert"),
  };
  for (enum level level = 0; level < LEVELS; level++)
    {
      struct level_size const size = level_size (level);
      if (size.rows == score->rows && size.columns == score->columns
          && size.mines == score->mines)
        return _ (names[level]);
    }
  return NULL;
}

static struct row
score_row (struct score const *score)
{
  /* TRANSLATORS: What the first cell opened was promised to be.  */
  static char const *const starts[] = {
    [START_ANY] = N_ ("any"),
    [START_SAFE] = N_ ("safe"),
    [START_OPENING] = N_ ("opening"),
    [START_NO_GUESS] = N_ ("no-guess"),
    [START_EASY] = N_ ("no-guess (easy)"),
    [START_MEDIUM] = N_ ("no-guess (medium)"),
    [START_HARD] = N_ ("no-guess (hard)"),
    [START_EVIL] = N_ ("no-guess (evil)"),
  };
  struct row row = { .entries[BEST] = "-" };
  char const *name = level_name (score);
  if (name)
    snprintf (row.entries[BOARD], ENTRY_SIZE, "%d %d %d (%s)", score->rows,
              score->columns, score->mines, name);
  else
    snprintf (row.entries[BOARD], ENTRY_SIZE, "%d %d %d", score->rows,
              score->columns, score->mines);
  /* TRANSLATORS: The games in which a or --assist was used.  */
  snprintf (row.entries[START], ENTRY_SIZE,
            score->assisted ? _ ("%s, assisted") : "%s",
            _ (starts[score->start]));
  if (score->timed)
    snprintf (row.entries[BEST], ENTRY_SIZE, _ ("%.1f s"),
              (double) score->best_milliseconds / 1000);
  snprintf (row.entries[WON], ENTRY_SIZE, "%ju", (uintmax_t) score->won);
  snprintf (row.entries[PLAYED], ENTRY_SIZE, "%ju", (uintmax_t) score->played);
  return row;
}

/* Words go to the left of their columns, and numbers to the right.  */
static void
print_table (struct row const *rows, idx_t count)
{
  int widths[COLUMNS] = { 0 };
  for (idx_t r = 0; r < count; r++)
    for (int i = 0; i < COLUMNS; i++)
      widths[i] = MAX (widths[i], mbswidth (rows[r].entries[i], 0));

  for (idx_t r = 0; r < count; r++)
    for (int i = 0; i < COLUMNS; i++)
      {
        int const padding = widths[i] - mbswidth (rows[r].entries[i], 0);
        printf ("%*s%s%*s%s", i < BEST ? 0 : padding, "", rows[r].entries[i],
                i < BEST ? padding : 0, "", i + 1 < COLUMNS ? "  " : "\n");
      }
}

int
scores_run (MAYBE_UNUSED struct settings const *settings)
{
  struct scores scores = { 0 };
  bool const done = scorebook_read (&scores);
  if (done && scores.list.length == 0)
    puts (_ ("There are no scores yet."));
  else if (done)
    {
      struct row *rows = xinmalloc (scores.list.length + 1, sizeof *rows);
      rows[0] = heading_row ();
      for (idx_t i = 0; i < scores.list.length; i++)
        rows[i + 1] = score_row (&scores.list.items[i]);
      print_table (rows, scores.list.length + 1);
      free (rows);
    }
  free (scores.list.items);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
