/* Dating the games in files, and telling copies.  */

#include <config.h>

#include "store/named-games.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/progress.h"
#include "minmax.h"

/* The player's steps for the costs of all the games.  A hundred expert games
   take less.  */
enum
{
  COST_STEPS = 70000000
};

static int64_t
modified (char const *name)
{
  struct stat status;
  return (strcmp (name, "-") == 0 ? fstat (STDIN_FILENO, &status)
                                  : stat (name, &status))
                 == 0
             ? MAX (0, status.st_mtime)
             : 0;
}

/* A number that only a copy of RECORD, which has that SUMMARY, shares.  */
static uint64_t
fingerprint_of (struct record const *record, struct summary const *summary)
{
  struct match const *match = &record->match;
  uint64_t const facts[] = { kind_key (&summary->kind),
                             summary->standing,
                             summary->three_bv,
                             match->seed,
                             record->clicks,
                             record->notes.date };
  uint64_t print = 0;
  for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
    print = rng_mix (print + facts[i]);
  for (idx_t i = 0; i < match->events.length; i++)
    {
      struct event const *event = &match->events.items[i];
      print = rng_mix (print + (uint64_t) event->cell * EVENT_KINDS
                       + event->kind);
      print = rng_mix (print + event->milliseconds);
    }
  for (cell_id cell = 0; cell < grid_extent (&match->game.view.grid); cell++)
    if (layout_has_mine (&match->game.layout, cell))
      print = rng_mix (print + cell);
  return print;
}

struct past_game
games_sum_up (idx_t index, char const *name, struct record *record)
{
  struct notes const *notes = &record->notes;
  struct past_game game
      = { .summary = summary_of (&record->match, false),
          .date = notes->date ? notes->date : modified (name),
          .number = index,
          .part = record->part,
          .abandoned = match_is_replay (&record->match)
                       && record->match.game.status == GAME_PLAYING,
          .followed = record->followed };
  if (match_is_replay (&record->match))
    game.summary.standing = notes->aided ? STANDING_UNRANKED : STANDING_RANKED;
  if (notes->mines_moved)
    game.summary.kind.fairness = FAIR_ON;
  if (notes->start != START_ANY)
    game.summary.kind.start = notes->start;
  game.fingerprint = fingerprint_of (record, &game.summary);
  return game;
}

void
games_note_gaps (struct past_game *games, idx_t count)
{
  for (idx_t first = 0, end = 0; first < count; first = end)
    {
      while (end < count && games[end].number == games[first].number)
        end++;
      struct past_game const *last = &games[end - 1];
      for (idx_t i = first; i < end; i++)
        games[i].beside_gap = last->followed || last->part > end - first;
    }
}

int
games_compare (void const *first, void const *second)
{
  struct past_game const *a = first;
  struct past_game const *b = second;
  if (a->date != b->date)
    return (a->date > b->date) - (a->date < b->date);
  return a->number != b->number
             ? (a->number > b->number) - (a->number < b->number)
             : a->part - b->part;
}

static int
compare_fingerprints (void const *first, void const *second)
{
  struct past_game const *a = first;
  struct past_game const *b = second;
  return a->fingerprint != b->fingerprint
             ? (a->fingerprint > b->fingerprint)
                   - (a->fingerprint < b->fingerprint)
             : games_compare (a, b);
}

idx_t
games_drop_copies (struct past_game *games, idx_t count)
{
  if (count < 2)
    return count;
  qsort (games, count, sizeof *games, compare_fingerprints);
  idx_t kept = 1;
  for (idx_t i = 1; i < count; i++)
    if (games[i].fingerprint != games[kept - 1].fingerprint)
      games[kept++] = games[i];
    else
      games[kept - 1].beside_gap |= games[i].beside_gap;
  return kept;
}

void
games_sort (struct past_game *games, idx_t count)
{
  if (count > 1)
    qsort (games, count, sizeof *games, games_compare);
}

/* The game of LATEST that GAME is a copy of, or null.  */
static struct whole_game *
find_whole (struct latest_games const *latest, struct past_game const *game)
{
  for (idx_t i = 0; i < latest->list.length; i++)
    if (latest->list.items[i].game.fingerprint == game->fingerprint)
      return &latest->list.items[i];
  return NULL;
}

void
games_keep (struct latest_games *latest, struct whole_game game)
{
  if (!find_whole (latest, &game.game))
    {
      if (latest->list.length < LATEST_GAMES)
        {
          VECTOR_PUSH (latest->list, game);
          return;
        }
      /* Trade it for each earlier game, and the earliest is left over.  */
      for (idx_t i = 0; i < latest->list.length; i++)
        if (games_compare (&latest->list.items[i].game, &game.game) < 0)
          {
            struct whole_game const earlier = latest->list.items[i];
            latest->list.items[i] = game;
            game = earlier;
          }
    }
  match_free (&game.match);
}

void
games_add_costs (struct past_game *games, idx_t count,
                 struct latest_games *latest)
{
  idx_t const wanted = MIN (count, LATEST_GAMES);
  struct progress progress = progress_start (wanted, false);
  int64_t steps = 0;
  for (idx_t done = 0; done < wanted && steps < COST_STEPS; done++)
    {
      struct past_game *game = &games[count - 1 - done];
      struct whole_game *whole = find_whole (latest, game);
      progress_update (&progress, done);
      if (whole)
        steps += summary_add_costs (&game->summary, &whole->match);
    }
  progress_erase (&progress);
  for (idx_t i = 0; i < latest->list.length; i++)
    match_free (&latest->list.items[i].match);
  free (latest->list.items);
}
