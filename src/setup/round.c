/* Making up a round: the player's own mistakes, then the drills that were
   failed, then new ones.  */

#include <config.h>

#include "setup/round.h"

#include <stdlib.h>

#include "judge/review.h"
#include "minmax.h"
#include "setup/setup.h"
#include "store/batch.h"
#include "store/history.h"
#include "store/named-games.h"

enum
{
  /* The places that mistakes leave for failed drills. */
  KEPT_FOR_FAILED = 3,
  /* The most games of the history that are judged again for their mistakes,
     and the most for their guesses.  */
  SEARCHED_GAMES = 30
};

/* A game, and the drills of its mistakes.  */
struct findings
{
  struct past_game game;
  int count;
  struct own_drill drills[MAX_OWN_DRILLS];
};

/* A mistake that may be set, and its game.  */
struct mistake_task
{
  struct task task;
  struct past_game game;
};

struct search
{
  struct round *round;
  /* The games of the history come in their true order, whatever their dates,
     and a mistake of theirs is set only once.  */
  bool of_history;
  VECTOR (struct past_game) games;
  /* The latest first, and no more of a subject than a round can take.  */
  VECTOR (struct mistake_task) candidates;
};

static void *
find_mistakes (void *context, idx_t index, char const *name,
               struct record *record)
{
  struct search const *search = context;
  struct findings *findings = xzalloc (sizeof *findings);
  findings->game = games_sum_up (index, name, record);
  if (search->of_history)
    findings->game.date = 0;
  struct summary *summary = &findings->game.summary;
  if (summary_has_mistakes (summary) || summary->forced > 0)
    findings->count = drills_from_game (findings->drills, &record->match,
                                        search->round->subject);
  /* It would take too long to find the other poor guesses.  */
  for (int i = 0; i < findings->count; i++)
    summary->guesses.poor
        += findings->drills[i].drill.subject == SUBJECT_GUESS;
  return findings;
}

static bool
is_wanted (struct search const *search, struct exercise const *mistake)
{
  struct round const *round = search->round;
  if (search->of_history && drillbook_has_set (&round->book, mistake->id))
    return false;
  for (idx_t i = 0; i < search->candidates.length; i++)
    if (search->candidates.items[i].task.exercise.id == mistake->id)
      return false;
  return round->subject == SUBJECTS
         || round->subject == mistake->drill.subject;
}

/* Make a candidate of the MISTAKE in GAME, or else free its drill.  */
static void
consider (struct search *search, struct own_drill mistake,
          struct past_game const *game)
{
  struct mistake_task const candidate
      = { { { mistake.drill, course_drill_id (&mistake.drill) },
            false,
            mistake.move },
          *game };
  if (!is_wanted (search, &candidate.task.exercise))
    {
      drill_free (&mistake.drill);
      return;
    }

  struct mistake_task *place = VECTOR_EXTEND (search->candidates, 1);
  struct mistake_task *list = search->candidates.items;
  for (; place > list && games_compare (&place[-1].game, game) < 0; place--)
    place[0] = place[-1];
  *place = candidate;

  idx_t const length = search->candidates.length;
  int alike = 0;
  search->candidates.length = 0;
  for (idx_t i = 0; i < length; i++)
    if (list[i].task.exercise.drill.subject == mistake.drill.subject
        && ++alike > ROUND_DRILLS)
      drill_free (&list[i].task.exercise.drill);
    else
      list[search->candidates.length++] = list[i];
}

static void
take_mistakes (void *context, MAYBE_UNUSED char const *name, void *result)
{
  struct search *search = context;
  struct findings *findings = result;
  VECTOR_PUSH (search->games, findings->game);
  for (int i = 0; i < findings->count; i++)
    consider (search, findings->drills[i], &findings->game);
  free (findings);
}

/* Set up to ROOM of SEARCH's candidates, those of the subject FIRST before the
   others, and end it.  */
static void
set_mistakes (struct search *search, enum subject first, int room)
{
  struct round *round = search->round;
  for (int pass = 0; pass < 2; pass++)
    for (idx_t i = 0; i < search->candidates.length; i++)
      {
        struct task *task = &search->candidates.items[i].task;
        if ((task->exercise.drill.subject == first) != (pass == 0))
          continue;
        if (round->waiting_count < room)
          round->waiting[round->waiting_count++] = *task;
        else
          drill_free (&task->exercise.drill);
      }
  free (search->candidates.items);
  free (search->games.items);
}

static enum subject
weakest (struct round const *round)
{
  return round->weakness.guessing ? SUBJECT_GUESS
                                  : subject_of (round->weakness.pattern);
}

static void
search_files (struct search *search, char const *const *files)
{
  struct walk walk = walk_make (files);
  search->round->sound &= batch_run (&(struct batch){
      &walk, 0, false, search, find_mistakes, take_mistakes });
  walk_free (&walk);
}

static void
add_from_files (struct round *round, char const *const *files)
{
  struct search search = { .round = round };
  search_files (&search, files);
  struct past_game *games = search.games.items;
  idx_t const count = games_drop_copies (games, search.games.length);
  games_sort (games, count);
  round->weakness = weakness_of (games, count);
  set_mistakes (&search, weakest (round), ROUND_DRILLS);
}

/* A mistake of the history is set once, and then only while it is failed. */
static void
add_from_history (struct round *round)
{
  struct history history;
  round->sound &= history_read (&history, HISTORY_FOR_GRADES);
  struct past_game const *games = history.games.items;
  round->weakness = weakness_of (games, history.games.length);

  char const *files[2 * SEARCHED_GAMES + 1] = { NULL };
  int first = 2 * SEARCHED_GAMES;
  int searched[2] = { 0 };
  for (idx_t i = history.games.length - 1; i >= 0; i--)
    {
      struct summary const *summary = &games[i].summary;
      bool const mistaken = summary_has_mistakes (summary);
      bool const wanted = mistaken || summary->guesses.poor > 0
                          || summary_lacks_costs (summary);
      struct archived_game const *file
          = wanted && searched[mistaken] < SEARCHED_GAMES
                ? history_file (&history, &games[i])
                : NULL;
      /* This puts a damaged one away.  */
      if (file && archive_check (file, false) == SAVEFILE_DONE)
        {
          files[--first] = file->name;
          searched[mistaken]++;
        }
    }

  struct search search = { .round = round, .of_history = true };
  search_files (&search, files + first);
  /* The history may lack the costs that would show this.  */
  round->weakness.guessing
      |= weakness_of (search.games.items, search.games.length).guessing;
  set_mistakes (&search, weakest (round),
                ROUND_DRILLS
                    - (int) MIN (KEPT_FOR_FAILED, round->book.failed.length));
  history_free (&history);
}

static bool
is_waiting (struct round const *round, uint64_t id)
{
  for (int i = 0; i < round->waiting_count; i++)
    if (round->waiting[i].exercise.id == id)
      return true;
  return false;
}

static void
add_failed (struct round *round)
{
  for (idx_t i = 0;
       i < round->book.failed.length && round->waiting_count < ROUND_DRILLS;
       i++)
    {
      struct exercise exercise = round->book.failed.items[i];
      /* A mistake may have had a simpler way on elsewhere. */
      if (is_waiting (round, exercise.id)
          || (round->subject != SUBJECTS
              && (exercise.drill.own
                  || exercise.drill.subject != round->subject)))
        continue;
      exercise.drill.view = view_clone (&exercise.drill.view);
      round->waiting[round->waiting_count++]
          = (struct task){ exercise, true, 0 };
    }
}

static void
begin (struct round *round, int length, uint64_t seed)
{
  *round = (struct round){ .length = length,
                           .rng = rng_make (seed),
                           .subject = SUBJECTS,
                           .weakness.pattern = PATTERNS };
  round->sound = drillbook_read (&round->book);
}

void
round_begin (struct round *round, struct settings const *settings)
{
  begin (round, ROUND_DRILLS, setup_seed (settings));
  round->subject = settings->subject;
  round->fixed = settings->seed_given && settings->subject != SUBJECTS;
  if (settings->files)
    add_from_files (round, settings->files);
  else if (settings->subject == SUBJECTS)
    add_from_history (round);
  if (!round->fixed)
    add_failed (round);
}

void
round_begin_after (struct round *round, struct match const *match)
{
  begin (round, GAME_DRILLS, setup_seed (&(struct settings){ 0 }));
  if (!solver_takes (&match->game.view.grid))
    return;

  struct match copy = match_copy (match, match->events.length);
  struct review const review
      = review_game (&copy, DETAIL_MISTAKES | DETAIL_COSTS);
  enum subject const to_train = review_blames_guesses (&review)
                                    ? SUBJECT_GUESS
                                    : subject_of (review.to_train);
  struct own_drill drills[MAX_OWN_DRILLS];
  int const count = drills_from_game (drills, &copy, to_train);
  struct search search = { .round = round };
  for (int i = 0; i < count; i++)
    consider (&search, drills[i], &(struct past_game){ 0 });
  set_mistakes (&search, to_train, GAME_DRILLS);
  round->subject = to_train;
  match_free (&copy);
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
  enum subject subject = round->subject;
  if (subject == SUBJECTS)
    subject = course_subject (course, &round->weakness, number);
  int const level = round->fixed ? number * DRILL_LEVELS / ROUND_DRILLS
                                 : course_level (course, subject);
  uint64_t seed = rng_below (&round->rng, INT32_MAX);
  /* The ideas come in turn.  */
  if (subject == SUBJECT_GUESS)
    seed = seed * IDEAS
           + (round->fixed ? number : course->subjects[subject].done) % IDEAS;
  struct drill const drill
      = drill_make (subject, MIN (level, DRILL_LEVELS - 1), seed);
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
