/* --review: grading the moves of recorded games.  */

#include <config.h>

#include "modes/modes.h"

#include <stdlib.h>
#include <string.h>

#include "common/buffer.h"
#include "common/message.h"
#include "common/progress.h"
#include "error.h"
#include "solver/solver.h"
#include "store/archive.h"
#include "store/batch.h"
#include "text/report/review.h"
#include "text/report/tsv.h"

struct run
{
  struct settings const *settings;
  struct walk walk;
  bool failed;
  idx_t games, won;
  idx_t counts[GRADES];
};

/* The review of one game. */
struct grading
{
  struct grid grid;
  int32_t part;
  bool tsv, won;
  struct review review;
  struct progress progress;
  FILE *out; /* While it is written: to TEXT, or for a game alone to stdout. */
  char *text;
};

static void
take_judgement (void *context, struct judgement const *judgement)
{
  struct grading *grading = context;
  if (grading->tsv && judgement->opens)
    tsv_move (grading->out, &grading->grid, judgement);
  review_add (&grading->review, judgement);
  progress_update (&grading->progress, judgement->move);
}

/* Return the new grading of RECORD, or null if its board is too large. */
static void *
grade (void *context, MAYBE_UNUSED idx_t index, char const *name,
       struct record *record)
{
  struct run const *run = context;
  struct settings const *settings = run->settings;
  struct match *match = &record->match;
  if (!solver_takes (&match->game.view.grid))
    return NULL;

  bool const alone = run->walk.list.length == 1 && record->part == 0;
  struct grading *grading = xmalloc (sizeof *grading);
  *grading = (struct grading){ .grid = match->game.view.grid,
                               .part = record->part,
                               .tsv = settings->format == FORMAT_TSV,
                               .won = match->game.status == GAME_WON,
                               .review = review_make () };
  struct buffer text;
  buffer_open (&text);
  grading->out = alone && grading->tsv ? stdout : text.stream;
  if (alone)
    grading->progress = progress_start (match->moves, grading->tsv);
  judge_game (match,
              grading->tsv ? DETAIL_GRADES : DETAIL_MISTAKES | DETAIL_COSTS,
              take_judgement, grading);
  progress_erase (&grading->progress);
  if (!grading->tsv)
    {
      /* --retry takes the last game of a set, and standard input is used up.
       */
      struct report_style const style
          = { .color = settings->color,
              .brief = settings->display.prefers[PREFER_BRIEF],
              .no_retry = record->followed || strcmp (name, "-") == 0,
              .file = settings->files ? name : NULL };
      review_explain (&grading->review, match);
      report_game (grading->out, record, &grading->review, style);
      review_free (&grading->review);
    }
  grading->text = xstrdup (buffer_text (&text));
  buffer_close (&text);
  return grading;
}

static void
print (void *context, char const *name, void *result)
{
  struct run *run = context;
  struct grading *grading = result;
  if (!grading)
    {
      error (0, 0, _ ("%s: the solver takes boards of at most %d cells"),
             quote_file (name), SOLVER_MAX_CELLS);
      run->failed = true;
      return;
    }

  idx_t const estimates = grading->review.estimates;
  if (estimates > 0)
    error (
        0, 0,
        ngettext ("%s: warning: the grade of %td move rests on an "
                  "estimate, because the exact odds were too hard to work out",
                  "%s: warning: the grades of %td moves rest on estimates, "
                  "because the exact odds were too hard to work out",
                  estimates),
        quote_file (name), estimates);
  if (!grading->tsv && run->games > 0)
    putchar ('\n');
  if (!grading->tsv && grading->part > 0)
    printf (_ ("%s, game %d:\n"), quote_file (name), grading->part);
  else if (!grading->tsv
           && (run->walk.directories.length > 0 || run->walk.list.length > 1))
    printf ("%s:\n", quote_file (name));
  fputs (grading->text, stdout);
  if (grading->tsv)
    putchar ('\n');

  run->games++;
  run->won += grading->won;
  for (int i = 0; i < GRADES; i++)
    run->counts[i] += grading->review.counts[i];
  free (grading->text);
  free (grading);
}

int
review_run (struct settings const *settings)
{
  char *last = settings->files ? NULL : archive_last ();
  if (!settings->files && !last)
    return EXIT_FAILURE;
  struct run run = { .settings = settings,
                     .walk = walk_make (last ? (char const *[]){ last, NULL }
                                             : settings->files) };
  bool const sound = batch_run (
      &(struct batch){ &run.walk, settings->jobs, true, &run, grade, print });
  if (run.games > 1 && settings->format == FORMAT_TEXT)
    {
      putchar ('\n');
      report_total (stdout, run.games, run.won, run.counts);
    }
  bool const done = sound && !run.failed && run.games > 0;
  walk_free (&run.walk);
  free (last);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
