/* Making up a round: the player's own mistakes, then the drills that were
   failed, then new ones.  */

#include <config.h>

#include "setup/round.h"

#include <stdlib.h>

#include "judge/judge.h"
#include "minmax.h"
#include "setup/batch.h"
#include "setup/setup.h"
#include "store/history.h"

enum
{
  /* The places that mistakes leave for failed drills. */
  KEPT_FOR_FAILED = 3,
  /* The most games of the history that are judged again. */
  SEARCHED_GAMES = 30,
  /* The most mistakes of one game that are tried. */
  TRIED_MISTAKES = 3 * ROUND_DRILLS
};

/* The mistakes of one game. */
struct findings
{
  struct past_game game;
  int count;
  struct judgement mistakes[TRIED_MISTAKES];
  struct task tasks[TRIED_MISTAKES];
};

struct search
{
  struct round *round;
  VECTOR (struct past_game) games;
  int room;
};

static void
note_mistake (void *context, struct judgement const *judgement)
{
  struct findings *findings = context;
  if (judgement_is_mistake (judgement) && findings->count < TRIED_MISTAKES)
    findings->mistakes[findings->count++] = *judgement;
}

static void *
find_mistakes (MAYBE_UNUSED void *context, MAYBE_UNUSED idx_t index,
               MAYBE_UNUSED char const *name, struct record *record)
{
  struct findings *findings = xzalloc (sizeof *findings);
  findings->game.summary = summary_of (&record->match);
  if (findings->game.summary.missed > 0 || findings->game.summary.blunders > 0)
    judge_game (&record->match, DETAIL_GRADES, note_mistake, findings);

  int made = 0;
  for (int i = 0; i < findings->count; i++)
    {
      struct judgement const *mistake = &findings->mistakes[i];
      struct drill drill;
      if (drill_from_move (&drill, &record->match, mistake->index))
        findings->tasks[made++] = (struct task){
          { drill, course_drill_id (&drill) }, false, mistake->move
        };
    }
  findings->count = made;
  return findings;
}

static bool
is_waiting (struct round const *round, uint64_t id)
{
  for (int i = 0; i < round->waiting_count; i++)
    if (round->waiting[i].exercise.id == id)
      return true;
  return false;
}

/* A mistake of the history is set once, and then only while it is failed. */
static bool
is_wanted (struct round const *round, struct exercise const *mistake)
{
  struct settings const *settings = round->settings;
  for (idx_t i = 0; !settings->files && i < round->book.own.length; i++)
    if (round->book.own.items[i] == mistake->id)
      return false;
  return !is_waiting (round, mistake->id)
         && (settings->pattern == PATTERNS
             || settings->pattern == mistake->drill.pattern);
}

static void
take_mistakes (void *context, MAYBE_UNUSED char const *name, void *result)
{
  struct search *search = context;
  struct round *round = search->round;
  struct findings *findings = result;
  VECTOR_PUSH (search->games, findings->game);
  for (int i = 0; i < findings->count; i++)
    if (round->waiting_count < search->room
        && is_wanted (round, &findings->tasks[i].exercise))
      round->waiting[round->waiting_count++] = findings->tasks[i];
    else
      drill_free (&findings->tasks[i].exercise.drill);
  free (findings);
}

/* Take the mistakes of the games in FILES, and their weakness.  */
static void
search_files (struct round *round, char const *const *files)
{
  struct search search
      = { .round = round,
          .room
          = ROUND_DRILLS
            - (int) (round->settings->files
                         ? 0
                         : MIN (KEPT_FOR_FAILED, round->book.failed.length)) };
  struct walk walk = walk_make (files);
  round->sound &= batch_run (&(struct batch){ &walk, 0, false, &search,
                                              find_mistakes, take_mistakes });
  round->weakness = weakness_of (search.games.items, search.games.length);
  free (search.games.items);
  walk_free (&walk);
}

static void
search_history (struct round *round)
{
  struct history history;
  char const *files[SEARCHED_GAMES + 1] = { NULL };
  int count = 0;
  round->sound &= history_read (&history);
  for (idx_t i = history.games.length - 1; i >= 0 && count < SEARCHED_GAMES;
       i--)
    {
      struct past_game const *game = &history.games.items[i];
      if (game->summary.missed > 0 || game->summary.blunders > 0)
        count += (files[count] = history_file (&history, game)) != NULL;
    }
  search_files (round, files);
  round->weakness = weakness_of (history.games.items, history.games.length);
  history_free (&history);
}

static void
add_failed (struct round *round)
{
  enum pattern const pattern = round->settings->pattern;
  for (idx_t i = 0;
       i < round->book.failed.length && round->waiting_count < ROUND_DRILLS;
       i++)
    {
      struct exercise exercise = round->book.failed.items[i];
      /* A mistake may have had a simpler way on elsewhere. */
      if (is_waiting (round, exercise.id)
          || (pattern != PATTERNS
              && (exercise.drill.own || exercise.drill.pattern != pattern)))
        continue;
      exercise.drill.view = view_clone (&exercise.drill.view);
      round->waiting[round->waiting_count++]
          = (struct task){ exercise, true, 0 };
    }
}

/* Whether the round is to depend on its seed alone. */
static bool
is_fixed (struct settings const *settings)
{
  return settings->seed_given && settings->pattern != PATTERNS;
}

void
round_begin (struct round *round, struct settings const *settings)
{
  *round = (struct round){ .settings = settings,
                           .rng = rng_make (setup_seed (settings)),
                           .weakness.pattern = PATTERNS };
  round->sound = drillbook_read (&round->book);
  if (settings->files)
    search_files (round, settings->files);
  else if (settings->pattern == PATTERNS)
    search_history (round);
  if (!is_fixed (settings))
    add_failed (round);
}

void
round_free (struct round *round)
{
  for (int i = round->waiting_given; i < round->waiting_count; i++)
    drill_free (&round->waiting[i].exercise.drill);
  drillbook_free (&round->book);
}

static struct task
make_new (struct round *round)
{
  struct course const *course = &round->book.course;
  int const number = round->new_given++;
  enum pattern pattern = round->settings->pattern;
  if (pattern == PATTERNS)
    pattern = course_pattern (course, &round->weakness, number);
  int const level = is_fixed (round->settings)
                        ? number * DRILL_LEVELS / ROUND_DRILLS
                        : course_level (course, pattern);
  struct drill const drill
      = drill_make (pattern, MIN (level, DRILL_LEVELS - 1),
                    rng_below (&round->rng, INT32_MAX));
  return (struct task){ .exercise = { drill, course_drill_id (&drill) } };
}

struct task
round_next (struct round *round, struct drill *shown)
{
  struct task const next = round->waiting_given < round->waiting_count
                               ? round->waiting[round->waiting_given++]
                               : make_new (round);
  *shown = drill_turned (
      &next.exercise.drill,
      next.again ? 1 + (int) rng_below (&round->rng, DRILL_TURNS - 1) : 0);
  return next;
}
