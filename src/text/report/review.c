/* The review of a game.  Good players guess to save time, so this informs and
   does not scold.  */

#include <config.h>

#include "text/report/review.h"

#include <stdlib.h>

#include "board/measure.h"
#include "common/message.h"
#include "stats/summary.h"
#include "text/lines.h"
#include "text/list.h"
#include "text/proof/guess.h"
#include "text/proof/lesson.h"
#include "text/proof/move-worth.h"
#include "text/risk.h"
#include "xvasprintf.h"

enum
{
  MOVE_SIZE = 32
};

/* Return EVENT as it is typed, in TEXT.  */
static char const *
typed (char text[MOVE_SIZE], struct grid const *grid,
       struct event const *event)
{
  if (!event_has_cell (event->kind))
    snprintf (text, MOVE_SIZE, "%c", event_verb (event->kind));
  else
    snprintf (text, MOVE_SIZE, "%c %d %d", event_verb (event->kind),
              ROW_COLUMN (grid, event->cell));
  return text;
}

static void
write_result (FILE *out, struct match const *match,
              struct review const *review)
{
  if (match->game.status == GAME_LOST)
    fprintf (out, _ ("Lost at move %td."), review->points[0].move);
  else if (match->game.status == GAME_WON)
    fprintf (out, _ ("Won at move %td."), match->moves);
  else
    fprintf (out,
             ngettext ("Unfinished after %td move.",
                       "Unfinished after %td moves.", match->moves),
             match->moves);
}

static void
write_pace (FILE *out, struct record const *record, struct measures measures)
{
  struct match const *match = &record->match;
  double const speed = pace_speed (match, measures);
  double const efficiency = pace_efficiency (match, measures, record->clicks);
  struct list list = { .out = out };
  /* TRANSLATORS: These four are items in a list of figures. */
  list_add (&list, _ ("Time %.2f s"), (double) match->milliseconds / 1000);
  if (speed > 0)
    list_add (&list, _ ("%.2f 3BV/s"), speed);
  list_add (&list, _ ("clicks %jd"), (intmax_t) record->clicks);
  if (efficiency > 0)
    list_add (&list, _ ("efficiency %.0f%%"), 100 * efficiency);
}

static void
tell_figures (FILE *out, struct record const *record,
              struct review const *review)
{
  struct match const *match = &record->match;
  struct view const *view = &match->game.view;
  struct buffer text;
  buffer_open (&text);
  write_result (text.stream, match, review);
  if (match->dealt)
    {
      struct measures const measures = measure_game (&match->game);
      /* TRANSLATORS: The blanks that follow a sentence.  */
      fputs (_ ("  "), text.stream);
      write_pace (text.stream, record, measures);
      fputs (".\n", text.stream);
      if (match->game.status == GAME_WON)
        fprintf (
            text.stream,
            _ ("Board %d by %d, mines %d, 3BV %d, openings %d, islands %d."),
            view->grid.rows, view->grid.columns, view->mines,
            measures.three_bv, measures.openings, measures.islands);
      else
        fprintf (text.stream,
                 _ ("Board %d by %d, mines %d, 3BV %d (%d cleared), openings "
                    "%d, islands %d."),
                 view->grid.rows, view->grid.columns, view->mines,
                 measures.three_bv, measures.cleared, measures.openings,
                 measures.islands);
    }
  say_paragraphs (out, buffer_text (&text), SCREEN_WIDTH);
  buffer_close (&text);
  if (match->counts[EVENT_SLIP] > 0)
    say (out, _ ("Slips in practice: %td"), match->counts[EVENT_SLIP]);
}

static void
tell_counts (FILE *out, idx_t const counts[GRADES])
{
  /* TRANSLATORS: The grades of moves.  */
  static char const *const titles[GRADES] = {
    [GRADE_START] = N_ ("start"),
    [GRADE_SAFE] = N_ ("safe"),
    [GRADE_FORCED] = N_ ("forced"),
    [GRADE_EARLY] = N_ ("early (a cell farther off was safe)"),
    [GRADE_MISSED] = N_ ("missed (a cell nearby was safe)"),
    [GRADE_BLUNDER] = N_ ("blunder (a provable mine)"),
  };
  struct buffer text;
  buffer_open (&text);
  struct list list = { .out = text.stream };
  for (enum grade grade = 0; grade < GRADES; grade++)
    if (counts[grade] > 0)
      /* TRANSLATORS: How many moves had a grade.  */
      list_add (&list, _ ("%td %s"), counts[grade], _ (titles[grade]));
  if (list.added > 0)
    say_wrapped (out, _ ("Moves that opened cells: %s."), buffer_text (&text));
  buffer_close (&text);
}

/* Whether CHANCE is worth telling, as a certainty is not.  */
static bool
is_uncertain (double chance)
{
  return 0 < chance && chance < 1;
}

static void
tell_luck (FILE *out, struct record const *record, struct review const *review)
{
  enum fairness const fairness = rules_fairness (record->match.rules);
  if (record->notes.mines_moved)
    say (out, _ ("In this mode mines could move, so there is no telling the "
                 "chance of surviving."));
  else if (fairness != FAIR_OFF && review->spared == 0)
    say (out, _ ("Under fair play mines could move."));
  else if (fairness != FAIR_OFF)
    say (out,
         _ ("Under fair play mines could move.  Guesses that were free: %td."),
         review->spared);
  else if (is_uncertain (review->forced_survival))
    say (out,
         _ ("The chance of surviving the start and the forced guesses was "
            "%.1f%%."),
         chance_percent (review->forced_survival));
  if (!record->notes.mines_moved && fairness != FAIR_STRICT
      && is_uncertain (review->other_survival))
    say (out, _ ("The chance of surviving the needless guesses was %.1f%%."),
         chance_percent (review->other_survival));
}

static void
tell_point (FILE *out, struct hindsight const *point,
            struct report_style style)
{
  struct judgement const *judgement = &point->judgement;
  char move[MOVE_SIZE];
  putc ('\n', out);
  say (out,
       judgement->blast.mine != NO_CELL ? _ ("Move %td, '%s', hit a mine.")
                                        : _ ("Move %td was '%s'."),
       judgement->move, typed (move, &point->seen.grid, &judgement->event));
  if (judgement->midway)
    say (out, _ ("The move had gone on by itself; this is about the board at "
                 "that point."));
  struct diagram diagram = { .view = &point->seen,
                             .lettered = !style.brief,
                             .pictured = !style.brief,
                             .color = style.color };
  worth_say (out, point, BLUNDER_WITH_BETTER_MOVE);
  worth_prove (out, &diagram, point, BLUNDER_WITH_BETTER_MOVE);
  diagram_clear (&diagram);
}

static void
tell_retry (FILE *out, idx_t move, char const *file)
{
  char *lead = xasprintf (_ ("To try move %td again:"), move);
  char *command = xasprintf ("mineswip --retry=%td%s%s", move, file ? " " : "",
                             file ? quote_file_word (file) : "");
  say_command (out, lead, command);
  free (lead);
  free (command);
}

/* Say what is left to look at.  */
static void
tell_rest (FILE *out, struct review const *review, struct report_style style)
{
  int const shown = review->explained;
  idx_t const more = review->costly - shown;
  if (more > 0)
    say (out,
         ngettext ("%td more guess was needless or poor; --format=tsv lists "
                   "every move.",
                   "%td more guesses were needless or poor; --format=tsv "
                   "lists every move.",
                   more),
         more);
  if (shown > 0 && style.at_prompt)
    say (out, _ ("To try move %td again, type: r %td"), review->points[0].move,
         review->points[0].move);
  else if (shown > 0 && !style.no_retry)
    tell_retry (out, review->points[0].move, style.file);
}

static void
tell_verdict (FILE *out, struct match const *match,
              struct review const *review)
{
  static char const *const causes[ENDINGS] = {
    [ENDING_BAD_LUCK] = N_ ("Verdict: the game was lost by bad luck."),
    [ENDING_POOR_GUESS] = N_ ("Verdict: the game was lost by a poor guess."),
    [ENDING_NEEDLESS_GUESS]
    = N_ ("Verdict: the game was lost by a needless guess."),
    [ENDING_BLUNDER] = N_ ("Verdict: the game was lost by a blunder."),
    [ENDING_FORCED_GUESS]
    = N_ ("Verdict: you lost by a forced guess that could not be graded."),
    [ENDING_HASTY]
    = N_ ("Verdict: the game was lost by a quick guess in its first second."),
  };
  struct judgement const *fatal = &review->points[0];
  idx_t const needless
      = review->counts[GRADE_EARLY] + review->counts[GRADE_MISSED];
  if (match->game.status == GAME_LOST)
    {
      say (out, "%s", _ (causes[ending_of (fatal)]));
      if (fatal->grade == GRADE_START && !match->past[PAST_CHOSEN_BOARD]
          && !match->past[PAST_RETRIED] && fatal->risk < 1)
        say (out, _ ("With --start=safe, the first cell is never a mine."));
    }
  else if (match->counts[EVENT_SLIP] > 0)
    say (out,
         _ ("Verdict: without --practice, the game would have been lost."));
  else if (needless > 0)
    say (out,
         ngettext ("Verdict: %td guess was made while a cell was safe.",
                   "Verdict: %td guesses were made while a cell was safe.",
                   needless),
         needless);
  else if (review->poor > 0)
    say (out,
         ngettext ("Verdict: no guess was needless, but %td was poor.",
                   "Verdict: no guess was needless, but %td were poor.",
                   review->poor),
         review->poor);
  else if (review->uncosted > 0)
    say (out, _ ("Verdict: no guess was needless."));
  else
    say (out, _ ("Verdict: sound play, with no needless guess."));
}

static void
tell_worst (FILE *out, struct judgement const *worst)
{
  char *best = guess_chance (worst->best_wins);
  char *own = guess_chance (worst->wins);
  if (!worst->poor)
    say (out,
         _ ("Move %td was your worst: a needless guess, with a risk of "
            "%.1f%%."),
         worst->move, chance_percent (worst->danger));
  else if (worst->fairness != FAIR_OFF)
    say (out, _ ("Move %td was your worst: a poor guess."), worst->move);
  else
    say_wrapped (out,
                 _ ("Move %td was your worst: it cut your chance of winning "
                    "from %s to %s."),
                 worst->move, best, own);
  free (best);
  free (own);
}

static void
tell_pattern (FILE *out, struct review const *review)
{
  char const *name = pattern_title (review->to_train);
  idx_t const missed = review->mistakes[review->to_train];
  if (missed > 1)
    say (out,
         ngettext ("You made %td mistake with the pattern %s.",
                   "You made %td mistakes with the pattern %s.", missed),
         missed, name);
  say (out, _ ("The pattern to train is %s: mineswip --train=%s"), name,
       pattern_name (review->to_train));
}

static void
tell_head (FILE *out, struct record const *record, struct review const *review,
           struct report_style style)
{
  tell_figures (out, record, review);
  tell_counts (out, review->counts);
  /* Elsewhere a warning on standard error says this.  */
  if (style.at_prompt && review->estimates > 0)
    say_wrapped (
        out,
        ngettext ("The grade of %td move rests on an estimate, because the "
                  "exact odds were too hard to work out.",
                  "The grades of %td moves rest on estimates, because the "
                  "exact odds were too hard to work out.",
                  review->estimates),
        review->estimates);
  tell_luck (out, record, review);
}

void
report_game (FILE *out, struct record const *record,
             struct review const *review, struct report_style style)
{
  tell_head (out, record, review, style);
  for (int i = 0; i < review->explained; i++)
    tell_point (out, review->hindsights[i], style);
  /* With one move to explain, all should fit a screen.  */
  if (review->explained != 1)
    putc ('\n', out);
  tell_rest (out, review, style);
  tell_verdict (out, &record->match, review);
  /* The verdict has named the fatal move.  */
  if (review->worst.opens && review->worst.blast.mine == NO_CELL)
    tell_worst (out, &review->worst);
  if (review_blames_guesses (review))
    say (out, _ ("To work on your guesses: mineswip --train=guess"));
  else if (review->to_train != PATTERNS)
    tell_pattern (out, review);
}

void
report_total (FILE *out, idx_t games, idx_t won, idx_t const counts[GRADES])
{
  fprintf (out, _ ("Total: games %td, won %td\n"), games, won);
  tell_counts (out, counts);
}
