/* Statistics.  Only games of one kind have their times compared. */

#include <config.h>

#include "stats/stats.h"

#include <stdlib.h>

#include "board/measure.h"
#include "xalloc.h"

/* A game's kind, and its place among the games. */
struct keyed
{
  uint64_t key;
  idx_t index;
};

static int
compare_keyed (void const *first, void const *second)
{
  struct keyed const *a = first;
  struct keyed const *b = second;
  return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                          : (a->index > b->index) - (a->index < b->index);
}

static int
compare_doubles (void const *first, void const *second)
{
  double const *a = first;
  double const *b = second;
  return (*a > *b) - (*a < *b);
}

/* The games of one kind, the earliest first. */
struct group
{
  struct past_game const *games;
  struct keyed const *members;
  idx_t count;
};

static struct summary const *
member (struct group const *group, idx_t index)
{
  return &group->games[group->members[index].index].summary;
}

/* Store in VALUES the seconds of GROUP's timed wins, and return how many. */
static idx_t
list_times (struct group const *group, double *values)
{
  idx_t count = 0;
  for (idx_t i = 0; i < group->count; i++)
    if (summary_is_timed_win (member (group, i)))
      values[count++] = (double) member (group, i)->milliseconds / 1000;
  return count;
}

static idx_t
list_speeds (struct group const *group, double *values)
{
  idx_t count = 0;
  for (idx_t i = 0; i < group->count; i++)
    {
      struct summary const *game = member (group, i);
      if (summary_is_timed_win (game)
          && game->milliseconds >= PACE_LEAST_MILLISECONDS)
        values[count++]
            = 1000.0 * game->three_bv / (double) game->milliseconds;
    }
  return count;
}

/* Store in VALUES the mistakes of those of the COUNT GAMES that have the size
   of KIND, and return how many.  */
static idx_t
list_mistakes (struct past_game const *games, idx_t count,
               struct kind const *kind, double *values)
{
  idx_t listed = 0;
  for (idx_t i = 0; i < count; i++)
    {
      struct summary const *game = &games[i].summary;
      if (game->judged && game->ending != ENDING_UNFINISHED
          && kind_has_size (&game->kind, kind->rows, kind->columns,
                            kind->mines))
        values[listed++] = summary_mistakes (game);
    }
  return listed;
}

/* Sort the COUNT VALUES, and return their median, or 0 if there is none. */
static double
median_of (double *values, idx_t count)
{
  qsort (values, count, sizeof *values, compare_doubles);
  return count > 0 ? (values[(count - 1) / 2] + values[count / 2]) / 2 : 0;
}

/* VALUES is room for a value a game. */
static struct kind_stats
sum_group (struct group const *group, double *values)
{
  struct kind_stats stats = { .kind = member (group, 0)->kind,
                              .ranked = summary_is_ranked (member (group, 0)),
                              .games = group->count };
  for (idx_t i = 0; i < group->count; i++)
    {
      struct past_game const *game = &group->games[group->members[i].index];
      enum ending const ending = game->summary.ending;
      stats.wins += ending == ENDING_WON;
      stats.streak += ending == ENDING_WON;
      if (stats.streak > stats.best_streak)
        stats.best_streak = stats.streak;
      /* An unfinished game of our own can still be won.  */
      if (ending > ENDING_WON || game->abandoned)
        stats.streak = 0;
      stats.gaps |= game->beside_gap;
    }

  stats.speed = median_of (values, list_speeds (group, values));
  stats.timed = list_times (group, values);
  stats.median_seconds = median_of (values, stats.timed);
  stats.best_seconds = stats.timed > 0 ? values[0] : 0;
  return stats;
}

/* Put GROUP among the *COUNT LARGEST, if it is one.  Of equals, the one played
   last comes first.  */
static void
rank_group (struct group largest[MAX_KINDS_SHOWN + 1], int *count,
            struct group group)
{
  int place = *count;
  for (; place > 0; place--)
    {
      struct group const *other = &largest[place - 1];
      if (other->count != group.count
              ? other->count > group.count
              : other->members[other->count - 1].index
                    > group.members[group.count - 1].index)
        break;
      largest[place] = *other;
    }
  largest[place] = group;
  *count += *count < MAX_KINDS_SHOWN;
}

struct stats
stats_of (struct past_game const *games, idx_t count)
{
  struct stats stats = { .games = count,
                         .other_games = count,
                         .weakness = weakness_of (games, count) };
  struct keyed *keyed = xinmalloc (count, sizeof *keyed);
  for (idx_t i = 0; i < count; i++)
    {
      struct summary const *summary = &games[i].summary;
      keyed[i] = (struct keyed){
        2 * kind_key (&summary->kind) + summary_is_ranked (summary), i
      };
      stats.wins += summary->ending == ENDING_WON;
      stats.unjudged += !summary->judged;
      if (i < count - LATEST_GAMES)
        continue;
      stats.endings[summary->ending]++;
      stats.guesses += summary->guesses.count;
      stats.poor += summary->guesses.poor;
      stats.cost += (double) summary->guesses.cost / COST_UNITS;
    }
  qsort (keyed, count, sizeof *keyed, compare_keyed);

  struct group largest[MAX_KINDS_SHOWN + 1] = { 0 };
  for (idx_t first = 0, end = 0; first < count; first = end)
    {
      while (end < count && keyed[end].key == keyed[first].key)
        end++;
      rank_group (largest, &stats.kind_count,
                  (struct group){ games, keyed + first, end - first });
      stats.other_kinds++;
    }

  double *values = xinmalloc (count, sizeof *values);
  for (int i = 0; i < stats.kind_count; i++)
    {
      stats.kinds[i] = sum_group (&largest[i], values);
      stats.other_kinds--;
      stats.other_games -= largest[i].count;
    }
  stats.time = trend_of (values, list_times (largest, values));
  stats.mistakes = trend_of (
      values, list_mistakes (games, count, &stats.kinds[0].kind, values));
  free (values);
  free (keyed);
  return stats;
}
