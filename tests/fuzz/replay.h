/* What the targets for replays share.  */

#ifndef TESTS_FUZZ_REPLAY_H
#define TESTS_FUZZ_REPLAY_H

#include "formats/replay/readers.h"
#include "fuzz.h"
#include "stats/summary.h"
#include "text/report/review.h"

/* Larger boards would spend the fuzzer's time in the solver.  */
enum
{
  MAX_REVIEWED_CELLS = 500
};

static inline void
check_judgement (void *review, struct judgement const *judgement)
{
  CHECK (0 <= judgement->least && judgement->least <= judgement->risk
         && judgement->risk <= 1);
  review_add (review, judgement);
}

static inline void
check_review (struct record *record)
{
  struct match *match = &record->match;
  enum game_status const status = match->game.status;
  struct review review = review_make ();
  judge_game (match, DETAIL_MISTAKES, check_judgement, &review);
  CHECK (match->game.status == status && review.counts[GRADE_START] <= 1);
  review_explain (&review, match);
  report_game (stdout, record, &review,
               (struct report_style){ .color = true });
  struct summary const summary = summary_of (match, false);
  CHECK (!summary.judged || summary.missed == review.counts[GRADE_MISSED]);
  review_free (&review);
}

/* Return whether PLAY accepts FILE.  */
static inline bool
check_replay (struct span file, bool (*play) (struct span, struct mouse *,
                                              struct notes *, struct reader *))
{
  struct reader reader;
  struct mouse mouse = { 0 };
  reader_open_memory (&reader, "", 0);
  bool const done = play (file, &mouse, &(struct notes){ 0 }, &reader);
  struct record record = { .match = mouse.match, .clicks = mouse.clicks };
  if (done && grid_area (&record.match.game.view.grid) <= MAX_REVIEWED_CELLS)
    check_review (&record);
  mouse_finish (&mouse);
  match_free (&record.match);
  reader_close_checked (&reader, done);
  return done;
}

#endif
