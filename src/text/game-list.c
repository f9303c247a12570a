/* Past games, one to a line. */

#include <config.h>

#include "text/game-list.h"

#include <time.h>

#include "common/message.h"
#include "formats/replay/date.h"
#include "text/kind-names.h"

enum
{
  DATE_SIZE = 40
};

static char const *
date_of (char text[DATE_SIZE], struct past_game const *game)
{
  struct play_date date = play_date_from_seconds (game->date);
  time_t const time = (time_t) game->date;
  struct tm local;
  if (date.year == 0)
    date = play_date_from_seconds (1);
  else if (!game->zoneless && time == game->date
           && localtime_r (&time, &local))
    date = (struct play_date){ local.tm_year + 1900, local.tm_mon + 1,
                               local.tm_mday, 0 };
  snprintf (text, DATE_SIZE, "%04d-%02d-%02d", date.year, date.month,
            date.day);
  return text;
}

void
game_list_line (FILE *out, struct past_game const *game, char const *file)
{
  struct summary const *summary = &game->summary;
  char date[DATE_SIZE];
  char const *result = summary->ending == ENDING_WON          ? "won"
                       : summary->ending == ENDING_UNFINISHED ? "unfinished"
                                                              : "lost";
  fprintf (out, "%s\t%d\t%d\t%d\t%s\t%jd.%03d\t%d\t", date_of (date, game),
           summary->kind.rows, summary->kind.columns, summary->kind.mines,
           result, (intmax_t) summary->milliseconds / 1000,
           (int) (summary->milliseconds % 1000), summary->three_bv);
  if (summary->judged)
    fprintf (out, "%d\t%d\t%d\t%d\t", summary->forced, summary->early,
             summary->missed, summary->blunders);
  else
    fputs ("-\t-\t-\t-\t", out);
  quote_field (out, file ? file : "-");
  putc ('\n', out);
}

struct table
game_list_table (void)
{
  return (struct table){ .columns = 4, .words = ~0U, .indent = 2 };
}

void
game_list_add (struct table *table, struct past_game const *game,
               char const *file)
{
  /* TRANSLATORS: How a game ended; keep these short. */
  static char const *const endings[ENDINGS] = {
    [ENDING_UNFINISHED] = N_ ("unfinished"), [ENDING_WON] = N_ ("won"),
    [ENDING_BAD_LUCK] = N_ ("bad luck"),     [ENDING_GUESS] = N_ ("guessed"),
    [ENDING_BLUNDER] = N_ ("blunder"),       [ENDING_LOST] = N_ ("lost")
  };
  char date[DATE_SIZE];
  char size[KIND_NAME_SIZE];
  table_add (table, "%s", date_of (date, game));
  table_add (table, "%s", kind_size_name (size, &game->summary.kind));
  table_add (table, "%s", _ (endings[game->summary.ending]));
  table_add (table, "%s", file ? quote_file_word (file) : "-");
}
