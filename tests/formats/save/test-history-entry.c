/* An entry of the history reads back as it was written.  */

#include <config.h>

#include <string.h>

#include "../../check.h"
#include "board/rng.h"
#include "common/buffer.h"
#include "formats/save/history-entry.h"

static void
judge_at_random (struct summary *summary, struct rng *rng)
{
  summary->judged = true;
  summary->estimated = rng_below (rng, 2);
  summary->forced = 1 + rng_below (rng, 9);
  summary->early = rng_below (rng, 9);
  summary->missed = rng_below (rng, 9);
  summary->blunders = rng_below (rng, 2);
  for (int i = 0; i < PATTERNS; i++)
    {
      summary->needed[i] = rng_below (rng, 4);
      summary->mistakes[i] = rng_below (rng, summary->needed[i] + 1);
    }
  summary->costed = rng_below (rng, 2);
  if (!summary->costed)
    {
      /* Bad luck and poor guesses are not told apart without the costs.  */
      summary->ending = ENDING_FORCED_GUESS;
      return;
    }
  struct guess_tally *guesses = &summary->guesses;
  guesses->count = rng_below (rng, summary->forced + 1);
  guesses->poor = rng_below (rng, guesses->count + 1);
  guesses->cost = rng_below (rng, guesses->count * COST_UNITS + 1);
}

static struct past_game
random_past_game (struct rng *rng)
{
  struct past_game game = { 0 };
  struct summary *summary = &game.summary;
  game.number = 1 + rng_below (rng, INT32_MAX);
  game.date = (int64_t) rng_below (rng, INT32_MAX) * 4;
  summary->kind = (struct kind){ .rows = 16, .columns = 30, .mines = 99 };
  summary->kind.start = rng_below (rng, START_NO_GUESS + 1);
  summary->kind.fairness = rng_below (rng, FAIR_STRICT + 1);
  summary->kind.assisted = rng_below (rng, 2);
  summary->ending = ENDING_WON + rng_below (rng, ENDINGS - ENDING_WON);
  summary->standing = rng_below (rng, STANDING_SCORED + 1);
  summary->timed = rng_below (rng, 2);
  summary->milliseconds = rng_below (rng, INT32_MAX);
  summary->three_bv = rng_below (rng, 300);
  if (rng_below (rng, 4) > 0)
    judge_at_random (summary, rng);
  return game;
}

static void
check_same (struct summary const *a, struct summary const *b)
{
  CHECK (kind_key (&a->kind) == kind_key (&b->kind));
  CHECK (a->ending == b->ending && a->standing == b->standing);
  CHECK (a->timed == b->timed && a->milliseconds == b->milliseconds);
  CHECK (a->three_bv == b->three_bv && a->outdated == b->outdated);
  CHECK (a->judged == b->judged && a->estimated == b->estimated);
  CHECK (a->forced == b->forced && a->early == b->early);
  CHECK (a->missed == b->missed && a->blunders == b->blunders);
  CHECK (memcmp (a->needed, b->needed, sizeof a->needed) == 0);
  CHECK (memcmp (a->mistakes, b->mistakes, sizeof a->mistakes) == 0);
  CHECK (a->costed == b->costed && a->guesses.count == b->guesses.count);
  CHECK (a->guesses.poor == b->guesses.poor);
  CHECK (a->guesses.cost == b->guesses.cost);
}

int
main (void)
{
  struct rng rng = rng_make (1);
  for (int i = 0; i < 2000; i++)
    {
      struct past_game const game = random_past_game (&rng);
      struct buffer line;
      buffer_open (&line);
      history_entry_write (line.stream, &game);
      buffer_text (&line);
      CHECK (line.text[line.length - 1] == '\n');
      line.text[line.length - 1] = '\0';
      struct span entry = span_of (line.text);
      struct past_game read;
      CHECK (entries_check (&entry) && history_entry_read (entry, &read));
      CHECK (read.number == game.number && read.date == game.date);
      check_same (&read.summary, &game.summary);
      buffer_close (&line);
    }
  return 0;
}
