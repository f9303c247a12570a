/* --review: grading the moves of recorded games.  */

#include <config.h>

#include "modes/modes.h"

#include <stdlib.h>

#include "common/message.h"
#include "error.h"
#include "solver/solver.h"
#include "store/archive.h"
#include "text/progress.h"
#include "text/report.h"

struct total
{
  idx_t games, won;
  idx_t counts[GRADES];
};

/* A game while it is judged. */
struct grading
{
  struct grid const *grid;
  bool tsv;
  struct review review;
  struct progress progress;
};

static void
take_judgement (void *context, struct judgement const *judgement)
{
  struct grading *grading = context;
  if (grading->tsv)
    report_line (stdout, grading->grid, judgement);
  review_add (&grading->review, judgement);
  progress_update (&grading->progress, judgement->move);
}

static struct review
grade_moves (struct match *match, bool tsv)
{
  struct grading grading = { &match->game.view.grid, tsv, review_make (),
                             progress_start (match->moves, tsv) };
  judge_game (match, take_judgement, &grading);
  progress_erase (&grading.progress);
  return grading.review;
}

static void
review_record (struct record *record, char const *name, bool headed,
               struct settings const *settings, struct total *total)
{
  bool const tsv = settings->format == FORMAT_TSV;
  struct review review = grade_moves (&record->match, tsv);
  if (review.estimates > 0)
    error (0, 0,
           ngettext ("%s: warning: the grade of %td move rests on an "
                     "estimate, for want of time or memory",
                     "%s: warning: the grades of %td moves rest on estimates, "
                     "for want of time or memory",
                     review.estimates),
           quote_file (name), review.estimates);
  if (tsv || total->games > 0)
    putchar ('\n');
  if (!tsv && headed)
    printf ("%s:\n", quote_file (name));
  if (!tsv)
    report_game (
        stdout, record, &review,
        (struct report_style){ settings->color, false,
                               settings->display.prefers[PREFER_BRIEF],
                               settings->files ? name : NULL });

  total->games++;
  total->won += record->match.game.status == GAME_WON;
  for (int grade = 0; grade < GRADES; grade++)
    total->counts[grade] += review.counts[grade];
}

static bool
review_file (char const *name, bool named, struct settings const *settings,
             struct total *total)
{
  struct reader reader;
  struct record record;
  reader_open (&reader, name);
  if (record_read (&reader, &record))
    {
      record_warn (name, &record);
      if (!solver_takes (&record.match.game.view.grid))
        reader_fail_at (&reader, 0,
                        _ ("the solver takes boards of at most %d cells"),
                        SOLVER_MAX_CELLS);
      else
        review_record (&record, name, named, settings, total);
      match_free (&record.match);
    }
  flush_output ();
  bool const failed = reader_report (&reader);
  reader_close (&reader);
  return !failed;
}

int
review_run (struct settings const *settings)
{
  struct total total = { 0 };
  bool done = true;
  if (!settings->files)
    {
      char *last = archive_last ();
      done = last && review_file (last, false, settings, &total);
      free (last);
    }
  for (int i = 0; settings->files && settings->files[i]; i++)
    done &= review_file (settings->files[i], settings->files[1], settings,
                         &total);

  if (total.games > 1 && settings->format == FORMAT_TEXT)
    {
      putchar ('\n');
      report_total (stdout, total.games, total.won, total.counts);
    }
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
