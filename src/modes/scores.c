/* --scores: the best times, as a table.  */

#include <config.h>

#include "modes/modes.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/message.h"
#include "store/scorebook.h"
#include "text/report/game-names.h"
#include "text/table.h"

static void
add_row (struct table *table, struct score const *score)
{
  struct kind const *kind = &score->kind;
  char const *level = kind_level_name (kind);
  char rules[KIND_NAME_SIZE];
  if (level)
    table_add (table, "%d %d %d (%s)", kind->rows, kind->columns, kind->mines,
               level);
  else
    table_add (table, "%d %d %d", kind->rows, kind->columns, kind->mines);
  table_add (table, "%s", kind_rules_name (rules, kind));
  if (score->timed)
    table_add (table, _ ("%.2f s"), (double) score->best_milliseconds / 1000);
  else
    table_add (table, "-");
  table_add (table, "%ju", (uintmax_t) score->won);
  table_add (table, "%ju", (uintmax_t) score->played);
}

int
scores_run (MAYBE_UNUSED struct settings const *settings)
{
  static char const *const headings[]
      = { N_ ("Board"), N_ ("First cell"), N_ ("Best time"), N_ ("Won"),
          N_ ("Played") };
  struct scores scores = { 0 };
  bool const done = scorebook_read (&scores);
  if (done && scores.list.length == 0)
    puts (_ ("There are no scores yet."));
  else if (scores.list.length > 0)
    {
      struct table table = { .columns = sizeof headings / sizeof *headings,
                             .words = 1 << 0 | 1 << 1 };
      table_head (&table, headings);
      for (idx_t i = 0; i < scores.list.length; i++)
        add_row (&table, &scores.list.items[i]);
      table_print (stdout, &table);
    }
  free (scores.list.items);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
