/* The statistics, for people.  Every rate comes with the cases that it rests
   on.  */

#include <config.h>

#include "text/report/stats.h"

#include <math.h>
#include <stdio.h>

#include "common/message.h"
#include "minmax.h"
#include "stats/trend.h"
#include "text/lines.h"
#include "text/proof/lesson.h"
#include "text/report/game-names.h"
#include "text/table.h"

/* A bar chart in plain characters.  It starts at zero, so that a small change
   looks small.  */

enum
{
  HEIGHT = 4,
  LABEL_WIDTH = 9,
  MAX_PITCH = 3
};

/* A row shows a whole step or half of one. */
static char
glyph_for (double bar, double top, int row)
{
  long const halves = lround (2 * HEIGHT * bar / top);
  if (halves >= 2L * row)
    return '#';
  return halves == 2L * row - 1 || (row == 1 && bar > 0) ? '.' : ' ';
}

static double
highest_bar (struct trend const *trend)
{
  double top = 0;
  for (int i = 0; i < trend->bar_count; i++)
    top = fmax (top, trend->bars[i]);
  return top;
}

/* Whether there is anything to say of TREND.  */
static bool
is_worth_telling (struct trend const *trend)
{
  return trend->direction != DIRECTION_UNTOLD && highest_bar (trend) > 0;
}

/* Draw the bars of TREND, which is worth telling.  */
static void
plot_print (FILE *out, struct trend const *trend)
{
  int const pitch = MIN (MAX_PITCH, MAX_BARS / trend->bar_count);
  double const top = highest_bar (trend);
  for (int row = HEIGHT; row > 0; row--)
    {
      if (row == HEIGHT)
        fprintf (out, "%*.*f |", LABEL_WIDTH, top < 1 ? 2 : 1, top);
      else
        fprintf (out, "%*s |", LABEL_WIDTH, "");
      int owed = 0;
      for (int i = 0; i < trend->bar_count; i++)
        {
          char const glyph = glyph_for (trend->bars[i], top, row);
          owed += pitch;
          if (glyph == ' ')
            continue;
          fprintf (out, "%*c", owed, glyph);
          owed = 0;
        }
      putc ('\n', out);
    }
  fprintf (out, "%*d +", LABEL_WIDTH, 0);
  for (int i = 0; i < pitch * trend->bar_count; i++)
    putc ('-', out);
  putc ('\n', out);
}

static void
add_kind (struct table *table, struct kind_stats const *stats, bool streaks)
{
  char name[KIND_NAME_SIZE];
  table_add (table, "%s", kind_size_name (name, &stats->kind));
  table_add (table, "%td", stats->games);
  table_add (table, "%td", stats->wins);
  table_add (table, stats->ranked && streaks ? "%td/%td" : "-", stats->streak,
             stats->best_streak);
  table_add (table, stats->ranked && stats->timed ? "%.2f" : "-",
             stats->best_seconds);
  table_add (table, stats->timed ? "%.2f" : "-", stats->median_seconds);
  table_add (table, stats->speed > 0 ? "%.2f" : "-", stats->speed);
  /* TRANSLATORS: The games that count for no score, streak or best time. */
  table_add (table, stats->ranked ? "%s" : _ ("%s, unranked"),
             kind_rules_name (name, &stats->kind));
}

static void
tell_kinds (FILE *out, struct stats const *stats, struct stats_style style)
{
  /* TRANSLATORS: Keep these short; the table has 80 columns. */
  static char const *const headings[]
      = { N_ ("Board"), N_ ("Games"),  N_ ("Won"),   N_ ("Streak"),
          N_ ("Best"),  N_ ("Median"), N_ ("3BV/s"), N_ ("Rules") };
  struct table table = { .columns = sizeof headings / sizeof *headings,
                         .words = 1 << 0 | 1 << 7 };
  table_head (&table, headings);
  bool some_withheld = false;
  for (int i = 0; i < stats->kind_count; i++)
    {
      struct kind_stats const *kind = &stats->kinds[i];
      bool const withheld
          = kind->gaps || (style.files && kind->wins == kind->games);
      add_kind (&table, kind, !withheld);
      some_withheld |= withheld && kind->ranked;
    }
  table_print (out, &table);
  if (stats->other_kinds > 0)
    say (out,
         _ ("Kinds played less: %td, with %td games.  --format=tsv lists "
            "every game."),
         stats->other_kinds, stats->other_games);
  if (stats->wins > 0)
    say (out,
         _ ("Times are the seconds of wins.  A streak is the present one, "
            "then the longest."));
  if (style.partial && some_withheld)
    say (out,
         _ ("Some games could not be read, so some streaks are not known."));
  else if (style.files && !style.partial && stats->wins == stats->games)
    say (out, _ ("These files hold only wins, so no streak is shown."));
  else if (some_withheld)
    say (out, _ ("For some boards these files hold only wins, so no streak is "
                 "shown."));
}

/* TRANSLATORS: How a game ended; keep these short. */
static char const *const ending_names[ENDINGS] = {
  [ENDING_UNFINISHED] = N_ ("unfinished"),
  [ENDING_WON] = N_ ("won"),
  [ENDING_BAD_LUCK] = N_ ("bad luck"),
  [ENDING_POOR_GUESS] = N_ ("poor guess"),
  [ENDING_NEEDLESS_GUESS] = N_ ("needless guess"),
  [ENDING_BLUNDER] = N_ ("blunder"),
  [ENDING_FORCED_GUESS] = N_ ("forced guess"),
  [ENDING_HASTY] = N_ ("quick start"),
  [ENDING_LOST] = N_ ("lost"),
};

static void
tell_losses (FILE *out, struct stats const *stats)
{
  /* TRANSLATORS: Each follows a count of games.  Keep the meanings aligned. */
  static char const *const causes[ENDINGS] = {
    [ENDING_BAD_LUCK]
    = N_ ("bad luck        you had to guess, and chose a reasonable cell"),
    [ENDING_POOR_GUESS] = N_ (
        "poor guess      you had to guess, but another cell wins more often"),
    [ENDING_NEEDLESS_GUESS]
    = N_ ("needless guess  you guessed while a cell was certainly safe"),
    [ENDING_BLUNDER]
    = N_ ("blunder         you opened a cell that was certainly a mine"),
    [ENDING_FORCED_GUESS]
    = N_ ("forced guess    you had to guess, and the choice was not graded"),
    [ENDING_HASTY]
    = N_ ("quick start     you guessed in the first second of the game"),
  };
  bool headed = false;
  for (enum ending ending = 0; ending < ENDINGS; ending++)
    if (causes[ending] && stats->endings[ending] > 0)
      {
        if (!headed)
          {
            putc ('\n', out);
            fprintf (out,
                     stats->games > LATEST_GAMES
                         ? _ ("Why you lost, in your latest %d games\n")
                         : _ ("Why you lost\n"),
                     LATEST_GAMES);
          }
        headed = true;
        say (out, "%6td %s", stats->endings[ending], _ (causes[ending]));
      }
}

static void
tell_guesses (FILE *out, struct stats const *stats)
{
  say (out,
       stats->games > LATEST_GAMES
           ? _ ("Forced guesses: %td graded, %td of them poor, in your latest "
                "%d "
                "games.")
           : _ ("Forced guesses: %td graded, %td of them poor."),
       stats->guesses, stats->poor, LATEST_GAMES);
  double const points = 100 * stats->cost / (double) stats->guesses;
  if (points >= 0.05)
    say (out,
         _ ("On average, the best cell wins %.1f percentage points more often "
            "than yours."),
         points);
}

static void
tell_time (FILE *out, struct trend const *trend, bool plot)
{
  if (plot)
    {
      say (out, _ ("Seconds a win, over the %td wins whose time counts:"),
           trend->count);
      plot_print (out, trend);
    }
  if (trend->direction == DIRECTION_NONE)
    say (out, _ ("Your time has changed no more than chance would explain."));
  else
    say_wrapped (out,
                 trend->direction == DIRECTION_DOWN
                     ? _ ("You are getting faster: from %.1f s to %.1f s "
                          "(first and last %td wins).")
                     : _ ("You are getting slower: from %.1f s to %.1f s "
                          "(first and last %td wins)."),
                 trend->early, trend->late, trend->third);
}

static void
tell_mistakes (FILE *out, struct trend const *trend, bool plot)
{
  if (plot)
    {
      say_wrapped (out,
                   _ ("Mistakes a game (moves graded missed or blunder), "
                      "over %td games of that size:"),
                   trend->count);
      plot_print (out, trend);
    }
  if (trend->direction == DIRECTION_NONE)
    say (out,
         _ ("Your mistakes have changed no more than chance would explain."));
  else
    say_wrapped (out,
                 trend->direction == DIRECTION_DOWN
                     ? _ ("You make fewer mistakes: from %.2f to %.2f a game "
                          "(first and last %td).")
                     : _ ("You make more mistakes: from %.2f to %.2f a game "
                          "(first and last %td)."),
                 trend->early, trend->late, trend->third);
}

void
stats_tell (FILE *out, struct stats const *stats, struct stats_style style)
{
  char size[KIND_NAME_SIZE];
  tell_kinds (out, stats, style);
  tell_losses (out, stats);
  if (stats->guesses > 0)
    tell_guesses (out, stats);
  if (stats->unjudged > 0)
    say (out, _ ("Games that were too large or too hard to grade: %td."),
         stats->unjudged);
  bool const timed = is_worth_telling (&stats->time);
  bool const mistaken = is_worth_telling (&stats->mistakes);
  if (!timed && !mistaken)
    return;
  putc ('\n', out);
  fprintf (out,
           _ ("The kind that you play most (%s, the first line), earliest to "
              "latest\n"),
           kind_size_name (size, &stats->kinds[0].kind));
  if (timed)
    tell_time (out, &stats->time, !style.brief);
  if (mistaken)
    tell_mistakes (out, &stats->mistakes, !style.brief);
}

static void
tell_weakness (FILE *out, struct weakness const *weakness)
{
  char const *name = pattern_title (weakness->pattern);
  struct pattern_tally const *recent = &weakness->recent;
  intmax_t const missed = recent->mistakes[weakness->pattern];
  if (1 < recent->games && recent->games < weakness->all.games)
    say_wrapped (out,
                 ngettext ("Your weakest pattern is %s: you missed it %jd "
                           "time in your last %td games.",
                           "Your weakest pattern is %s: you missed it %jd "
                           "times in your last %td games.",
                           missed),
                 name, missed, recent->games);
  else
    say (out, _ ("Your weakest pattern is %s."), name);
  say (out, _ ("To work on it: mineswip --train=%s"),
       pattern_name (weakness->pattern));
}

static void
add_drills (struct table *table, struct subject_progress const *progress)
{
  table_add (table, progress->done ? "%jd/%jd" : "-",
             (intmax_t) progress->right, (intmax_t) progress->done);
  table_add (table, progress->done ? "%d/%d" : "-",
             course_recent_right (progress), course_recent (progress));
}

void
stats_tell_patterns (FILE *out, struct weakness const *weakness,
                     struct course const *course)
{
  static char const *const headings[]
      = { N_ ("Pattern"), N_ ("Needed"),        N_ ("Missed"),
          N_ ("Rate"),    N_ ("Drills solved"), N_ ("Lately") };
  bool const drilled = course_is_begun (course);
  struct table table = { .columns = (int) (sizeof headings / sizeof *headings)
                                    - (drilled ? 0 : 2),
                         .words = 1 };
  bool headed = false;
  bool mistaken = false;
  for (enum subject subject = 0; subject < SUBJECTS; subject++)
    {
      /* The guesses in games have been told above.  */
      bool const guess = subject == SUBJECT_GUESS;
      intmax_t const needed = guess ? 0 : weakness->all.needed[subject];
      intmax_t const missed = guess ? 0 : weakness->all.mistakes[subject];
      if (needed == 0 && course->subjects[subject].done == 0)
        continue;
      if (!headed)
        table_head (&table, headings);
      headed = true;
      mistaken |= missed > 0;
      table_add (&table, "%s", subject_title (subject));
      table_add (&table, guess ? "-" : "%jd", needed);
      table_add (&table, guess ? "-" : "%jd", missed);
      table_add (&table, needed > 0 ? "%.1f%%" : "-",
                 needed > 0 ? 100.0 * (double) missed / (double) needed : 0);
      if (drilled)
        add_drills (&table, &course->subjects[subject]);
    }
  if (headed)
    {
      putc ('\n', out);
      table_print (out, &table);
    }
  if (weakness->pattern != PATTERNS)
    tell_weakness (out, weakness);
  else if (mistaken && !weakness->guessing)
    say (out, _ ("To work on your mistakes: mineswip --train"));
  if (weakness->guessing)
    say (out, _ ("To work on your guesses: mineswip --train=guess"));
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
  char date[DATE_SIZE];
  char size[KIND_NAME_SIZE];
  table_add (table, "%s", game_date (date, game));
  table_add (table, "%s", kind_size_name (size, &game->summary.kind));
  table_add (table, "%s", _ (ending_names[game->summary.ending]));
  table_add (table, game->part > 0 ? _ ("%s, game %d") : "%s",
             file ? quote_file_word (file) : "-", game->part);
}
