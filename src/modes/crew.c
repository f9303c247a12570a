/* Many games, played by robots in threads.

   Each thread claims a batch of games at a time and puts the outcomes in a
   ring, from which they are collected in order.  No thread runs more than
   the ring's length ahead, so memory does not grow with the number of games.
 */

#include <config.h>

#include "modes/crew.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "minmax.h"

enum
{
  RING_SIZE = 1 << 16,
  /* A batch has about this many cells in all, and at most MAX_BATCH games.  */
  BATCH_CELLS = 2048,
  MAX_BATCH = 128,
  WAIT_NANOSECONDS = 50 * 1000 * 1000,
  NANOSECONDS = 1000 * 1000 * 1000
};

struct crew
{
  struct assignment assignment;
  VECTOR (pthread_t) threads;
  pthread_mutex_t lock; /* For all below.  */
  pthread_cond_t room, results;
  /* The games before these are claimed, all finished, and collected.  */
  uint64_t claimed, finished, collected;
  bool stopping;
  bool ready[RING_SIZE];
  struct outcome ring[RING_SIZE];
};

struct outcome
crew_play_one (struct assignment const *assignment, uint64_t index,
               struct robot *robot, struct game *game)
{
  struct outcome outcome
      = { DEAL_DONE, false,
          assignment->start == START_ANY && game->view.mines > 0 };
  game_restart (game);
  if (!assignment->layout)
    outcome.deal = deal_layout (game, assignment->start, assignment->first,
                                assignment->seed + index);
  if (outcome.deal == DEAL_DONE)
    {
      robot_begin (robot, game, assignment->first);
      outcome.guesses += robot_finish (robot, game, assignment->effort);
      outcome.won = game->status == GAME_WON;
    }
  return outcome;
}

/* Whether the collector has reason to wake before its time.  */
static bool
has_plenty (struct crew const *crew)
{
  return crew->finished == crew->assignment.games
         || crew->finished - crew->collected >= RING_SIZE / 4;
}

/* Hand in the COUNT OUTCOMES from the game *FIRST on.  Claim the next batch,
   setting *FIRST, and return its size, which is 0 at the end.  */
static int32_t
exchange (struct crew *crew, uint64_t *first, struct outcome const *outcomes,
          int32_t count)
{
  uint64_t const batch
      = MAX (1, MIN (MAX_BATCH,
                     BATCH_CELLS / grid_area (&crew->assignment.view->grid)));
  pthread_mutex_lock (&crew->lock);
  for (int32_t i = 0; i < count; i++)
    {
      crew->ring[(*first + i) % RING_SIZE] = outcomes[i];
      crew->ready[(*first + i) % RING_SIZE] = true;
    }
  while (crew->ready[crew->finished % RING_SIZE])
    crew->ready[crew->finished++ % RING_SIZE] = false;
  if (has_plenty (crew))
    pthread_cond_signal (&crew->results);

  while (!crew->stopping
         && crew->claimed - crew->collected + batch > RING_SIZE)
    pthread_cond_wait (&crew->room, &crew->lock);
  count = crew->stopping
              ? 0
              : (int32_t) MIN (batch, crew->assignment.games - crew->claimed);
  *first = crew->claimed;
  crew->claimed += count;
  pthread_mutex_unlock (&crew->lock);
  return count;
}

static void *
work (void *context)
{
  struct crew *crew = context;
  struct assignment const *assignment = &crew->assignment;
  struct robot robot = robot_make ();
  struct game game
      = { .layout = assignment->layout ? *assignment->layout
                                       : layout_make (&assignment->view->grid),
          .view
          = view_make (&assignment->view->grid, assignment->view->mines) };

  struct outcome outcomes[MAX_BATCH];
  uint64_t first = 0;
  for (int32_t count = 0;
       (count = exchange (crew, &first, outcomes, count)) > 0;)
    for (int32_t i = 0; i < count; i++)
      outcomes[i] = crew_play_one (assignment, first + i, &robot, &game);

  if (!assignment->layout)
    layout_free (&game.layout);
  view_free (&game.view);
  robot_free (&robot);
  return NULL;
}

struct crew *
crew_start (struct assignment const *assignment, int32_t jobs)
{
  struct crew *crew = xzalloc (sizeof *crew);
  crew->assignment = *assignment;
  pthread_mutex_init (&crew->lock, NULL);
  pthread_cond_init (&crew->room, NULL);
  pthread_cond_init (&crew->results, NULL);

  int errnum = 0;
  for (int32_t i = 0;
       i < jobs && (uint64_t) i < assignment->games && errnum == 0; i++)
    {
      pthread_t thread;
      errnum = pthread_create (&thread, NULL, work, crew);
      if (errnum == 0)
        VECTOR_PUSH (crew->threads, thread);
    }
  if (crew->threads.length > 0)
    return crew;
  crew_stop (crew);
  errno = errnum;
  return NULL;
}

int32_t
crew_collect (struct crew *crew, struct outcome *outcomes, int32_t limit)
{
  struct timespec deadline;
  clock_gettime (CLOCK_REALTIME, &deadline);
  deadline.tv_sec += (deadline.tv_nsec + WAIT_NANOSECONDS) / NANOSECONDS;
  deadline.tv_nsec = (deadline.tv_nsec + WAIT_NANOSECONDS) % NANOSECONDS;

  pthread_mutex_lock (&crew->lock);
  if (!has_plenty (crew))
    pthread_cond_timedwait (&crew->results, &crew->lock, &deadline);
  int32_t count = 0;
  while (count < limit && crew->collected < crew->finished)
    outcomes[count++] = crew->ring[crew->collected++ % RING_SIZE];
  pthread_cond_broadcast (&crew->room);
  pthread_mutex_unlock (&crew->lock);
  return count;
}

void
crew_stop (struct crew *crew)
{
  pthread_mutex_lock (&crew->lock);
  crew->stopping = true;
  pthread_cond_broadcast (&crew->room);
  pthread_mutex_unlock (&crew->lock);
  for (idx_t i = 0; i < crew->threads.length; i++)
    pthread_join (crew->threads.items[i], NULL);

  pthread_cond_destroy (&crew->results);
  pthread_cond_destroy (&crew->room);
  pthread_mutex_destroy (&crew->lock);
  free (crew->threads.items);
  free (crew);
}
