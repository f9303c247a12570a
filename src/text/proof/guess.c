/* A guess in sentences.  */

#include <config.h>

#include "text/proof/guess.h"

#include "common/message.h"
#include "text/risk.h"
#include "xvasprintf.h"

char *
guess_chance (struct winning wins)
{
  double const percent = 100 * wins.chance;
  return wins.basis == BASIS_ESTIMATE
             /* TRANSLATORS: An estimate of a chance of winning.  */
             ? xasprintf (_ ("about %.0f%%"), percent)
             : xasprintf ("%.*f%%",
                          (0 < percent && percent < 1) || percent > 99,
                          chance_percent (wins.chance));
}

/* That of CHOICE, in a text that lasts as a name does.  */
static char const *
chance_of (struct telling *t, struct choice const *choice)
{
  VECTOR_PUSH (t->diagram->phrases, guess_chance (choice->wins));
  return t->diagram->phrases.items[t->diagram->phrases.length - 1];
}

char const *
guess_name_cells (struct telling *t, cell_id const *cells, int count)
{
  for (int i = 0; i < count; i++)
    diagram_show (t->diagram, cells[i]);
  return names_of (t->diagram, (struct cell_set){ cells, count }, NO_CELL);
}

static char const *
name_choice (struct telling *t, struct choice const *choice)
{
  return guess_name_cells (t, choice->guess.cells, 1);
}

static void
tell_wins (struct telling *t, struct choice const *choice, bool played)
{
  if (choice->wins.basis == BASIS_NONE)
    return;
  if (choice->guess.count > 1)
    tell (t, _ ("Your move wins %s of such games."), chance_of (t, choice));
  else
    tell (t,
          /* TRANSLATORS: The first %s names a cell, and the second is "67%" or
             "about 41%".  So also in the sentences that follow.  */
          played ? _ ("Your guess, %s, wins %s of such games.")
                 : _ ("Guessing %s wins %s of such games."),
          name_choice (t, choice), chance_of (t, choice));
}

static void
tell_rival (struct telling *t, struct advice const *advice)
{
  struct choice const *rival = &advice->rival;
  double const risk = rival->guess.risk;
  if (rival->wins.basis == BASIS_NONE)
    tell (t, _ ("The safest cell, %s, has a risk of %.1f%%."),
          name_choice (t, rival), risk_percent (risk));
  else if (risk < advice->best.guess.risk - RISK_TOLERANCE)
    tell (t, _ ("The safest cell, %s, has a risk of %.1f%% and wins %s."),
          name_choice (t, rival), risk_percent (risk), chance_of (t, rival));
  else
    tell (t, _ ("%s is just as safe, but wins %s."), name_choice (t, rival),
          chance_of (t, rival));
}

static void
tell_best (struct telling *t, struct choice const *best, bool played)
{
  if (best->wins.basis == BASIS_NONE)
    tell (t, _ ("The best guess is %s."), name_choice (t, best));
  else
    tell (t,
          played ? _ ("The best, %s, wins %s.")
                 : _ ("The best guess, %s, wins %s."),
          name_choice (t, best), chance_of (t, best));
}

static void
tell_sides (struct telling *t, struct toss_sides const *sides)
{
  char const *own = guess_name_cells (t, sides->own, sides->size);
  char const *other = guess_name_cells (t, sides->other, sides->size);
  if (sides->size == 1)
    tell (t,
          _ ("One of %s and %s is a mine, and no number can ever tell you "
             "which."),
          own, other);
  else
    tell (t,
          _ ("Either %s are mines, or else %s are, and no number can ever "
             "tell you which."),
          own, other);
}

static void
tell_reason (struct telling *t, struct advice const *advice)
{
  struct choice const *rival = &advice->rival;
  if (advice->sides.size > 0)
    tell_sides (t, &advice->sides);
  switch (advice->reason)
    {
    case REASON_LUCK:
      tell (t, _ ("Every guess here wins equally often, so it is pure luck."));
      break;
    case REASON_TOSS:
      tell (t, _ ("You must take this 50/50 sooner or later, so waiting gains "
                  "nothing."));
      break;
    case REASON_DOUBT:
      tell (t, _ ("By these estimates, %s is the better guess after all."),
            name_choice (t, rival));
      break;
    case REASON_DEAD:
      tell (t, _ ("%s can only show %d, so its number tells you nothing."),
            name_choice (t, rival), rival->prospect.number);
      break;
    case REASON_PROGRESS:
      tell (t,
            _ ("Guessing %s leads to a safe cell %.0f%% of the time, against "
               "%.0f%% for %s."),
            name_choice (t, &advice->best),
            100 * advice->best.prospect.progress,
            100 * rival->prospect.progress, name_choice (t, rival));
      break;
    case REASON_NONE:
      break;
    }
}

void
guess_tell (struct telling *t, struct advice const *advice,
            enum guess_topic topic)
{
  struct choice const *best = &advice->best;
  bool const rivaled = advice->rival.guess.count > 0;
  if (best->guess.count == 0)
    return;
  diagram_show (t->diagram, best->guess.cells[0]);
  if (topic == TOPIC_BEST || rivaled)
    names_recommend (t->diagram, best->guess.cells[0]);

  tell_wins (t, topic == TOPIC_BEST ? best : advice_asked (advice),
             topic == TOPIC_PLAYED);
  if (topic == TOPIC_BEST && rivaled)
    tell_rival (t, advice);
  else if (rivaled)
    tell_best (t, best, topic == TOPIC_PLAYED);
  else if (topic == TOPIC_ASKED && advice->reason == REASON_NONE)
    tell (t, best->wins.basis == BASIS_EXACT ? _ ("No cell wins more often.")
                                             : _ ("It is the best guess."));
  if (advice->about_equal)
    tell (t, _ ("The two are about equal."));
  else if (rivaled && best->wins.basis == BASIS_EXACT
           && advice->reason != REASON_LUCK
           && best->wins.chance < advice->rival.wins.chance + RISK_TOLERANCE)
    tell (t, _ ("The two are equally good."));
  /* A player who chose about as well needs no lesson.  */
  if (topic != TOPIC_PLAYED || !advice->about_equal)
    tell_reason (t, advice);
}
