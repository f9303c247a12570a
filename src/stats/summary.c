/* Summing up a game.  */

#include <config.h>

#include "stats/summary.h"

#include <math.h>

#include "board/measure.h"
#include "judge/judge.h"

struct follower
{
  struct summary *summary;
  bool retried;
  bool advised; /* Since the last move that opened cells.  */
  bool rough;   /* Whether any judgement was.  */
};

enum ending
ending_of (struct judgement const *fatal)
{
  if (fatal->has_cost && !fatal->poor)
    return ENDING_BAD_LUCK;
  if (fatal->hasty)
    return ENDING_HASTY;
  if (fatal->poor)
    return ENDING_POOR_GUESS;
  if (fatal->grade == GRADE_FORCED)
    return ENDING_FORCED_GUESS;
  return fatal->grade == GRADE_BLUNDER ? ENDING_BLUNDER
                                       : ENDING_NEEDLESS_GUESS;
}

static void
count_grade (struct summary *summary, struct judgement const *judgement)
{
  enum grade const grade = judgement->grade;
  summary->forced += grade == GRADE_FORCED;
  summary->early += grade == GRADE_EARLY;
  summary->missed += grade == GRADE_MISSED;
  summary->blunders += grade == GRADE_BLUNDER;
  summary->estimated |= judgement->estimated;
  summary->hasty += grade >= GRADE_MISSED && judgement->hasty;
}

/* The cause of a loss is here too, as it depends on the cost.  */
static void
count_cost (void *context, struct judgement const *judgement)
{
  struct follower const *follower = context;
  struct summary *summary = follower->summary;
  if (!judgement->opens)
    return;
  if (judgement->blast.mine != NO_CELL)
    summary->ending = ending_of (judgement);
  if (summary->costed && judgement->grade == GRADE_FORCED
      && judgement->has_cost && !judgement->hasty && !follower->retried
      && summary->guesses.count < MAX_COSTED_GUESSES)
    {
      summary->guesses.count++;
      summary->guesses.poor += judgement->poor;
      summary->guesses.cost += (int32_t) lround (COST_UNITS * judgement->cost);
    }
}

static void
count_pattern (struct follower const *follower,
               struct judgement const *judgement)
{
  struct summary *summary = follower->summary;
  enum pattern const pattern = judgement->pattern;
  bool const mistake = judgement_is_mistake (judgement);
  if (pattern == PATTERNS || follower->retried
      || summary->needed[pattern] == UINT16_MAX
      || !(mistake || (judgement->grade == GRADE_SAFE && !follower->advised)))
    return;
  summary->needed[pattern]++;
  summary->mistakes[pattern] += mistake;
}

static void
follow (void *context, struct judgement const *judgement)
{
  struct follower *follower = context;
  follower->rough |= judgement->rough;
  count_pattern (follower, judgement);
  count_cost (follower, judgement);
  if (judgement->opens)
    count_grade (follower->summary, judgement);
  if (judgement->opens || judgement->event.kind == EVENT_ADVICE)
    follower->advised = !judgement->opens;
}

/* Add the grades and the patterns to SUMMARY, and return whether they can be
   trusted.  Its ending always can.  */
static bool
judge_moves (struct summary *summary, struct match *match)
{
  struct follower follower
      = { .summary = summary, .retried = match->past[PAST_RETRIED] };
  judge_game (match,
              DETAIL_MISTAKES | DETAIL_NEEDS
                  | (summary->costed ? DETAIL_COSTS : 0),
              follow, &follower);
  return !follower.rough;
}

struct summary
summary_outline (struct match const *match)
{
  static uint8_t const endings[] = { [GAME_PLAYING] = ENDING_UNFINISHED,
                                     [GAME_WON] = ENDING_WON,
                                     [GAME_LOST] = ENDING_LOST };
  return (struct summary){
    .kind = kind_of (match),
    .ending = endings[match->game.status],
    .standing = match_is_ranked (match) ? STANDING_RANKED : STANDING_UNRANKED,
    .timed = match_is_timed (match),
    .three_bv = match->dealt ? measure_game (&match->game).three_bv : 0,
    .milliseconds = match->milliseconds
  };
}

struct summary
summary_of (struct match *match, bool costs)
{
  struct summary summary = summary_outline (match);
  struct summary graded = summary;
  graded.costed = costs;
  graded.judged
      = solver_takes (&match->game.view.grid) && judge_moves (&graded, match);
  summary.ending = graded.ending;
  return graded.judged ? graded : summary;
}

int64_t
summary_add_costs (struct summary *summary, struct match *match)
{
  summary->costed = true;
  return judge_game (
      match, DETAIL_COSTS, count_cost,
      &(struct follower){ .summary = summary,
                          .retried = match->past[PAST_RETRIED] });
}

bool
summary_has_mistakes (struct summary const *summary)
{
  bool any = summary_mistakes (summary) > 0;
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    any |= summary->mistakes[pattern] > 0;
  return any;
}
