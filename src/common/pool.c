/* Many tasks, done in threads.

   Each thread claims a batch of tasks at a time and puts the results in a
   ring, from which they are collected in order.  No thread runs more than
   the ring's length ahead, so memory does not grow with the number of tasks.
 */

#include <config.h>

#include "common/pool.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "minmax.h"
#include "nproc.h"
#include "xalloc.h"

enum
{
  RING_SIZE = 1 << 16,
  WAIT_NANOSECONDS = 50 * 1000 * 1000,
  NANOSECONDS = 1000 * 1000 * 1000
};

struct pool
{
  struct pool_job job;
  pthread_t *threads;
  int32_t thread_count;
  /* The slot of a task is its thread's until the task is ready.  */
  char *ring;
  pthread_mutex_t lock; /* For all below.  */
  pthread_cond_t room, results;
  /* The tasks before these are claimed, all finished, and collected.  */
  uint64_t claimed, finished, collected;
  bool stopping;
  bool ready[RING_SIZE];
};

static void *
slot (struct pool *pool, uint64_t task)
{
  return pool->ring + task % pool->job.lead * pool->job.result_size;
}

/* Whether the collector has reason to wake before its time.  */
static bool
has_plenty (struct pool const *pool)
{
  return pool->finished == pool->job.tasks
         || pool->finished - pool->collected >= (uint64_t) pool->job.lead / 4;
}

/* Hand in the COUNT results from the task *FIRST on.  Claim the next batch,
   setting *FIRST, and return its size, which is 0 at the end.  */
static int32_t
exchange (struct pool *pool, uint64_t *first, int32_t count)
{
  uint64_t const batch = pool->job.batch;
  pthread_mutex_lock (&pool->lock);
  for (int32_t i = 0; i < count; i++)
    pool->ready[(*first + i) % RING_SIZE] = true;
  while (pool->ready[pool->finished % RING_SIZE])
    pool->ready[pool->finished++ % RING_SIZE] = false;
  if (has_plenty (pool))
    pthread_cond_signal (&pool->results);

  while (!pool->stopping
         && pool->claimed - pool->collected + batch
                > (uint64_t) pool->job.lead)
    pthread_cond_wait (&pool->room, &pool->lock);
  count = pool->stopping
              ? 0
              : (int32_t) MIN (batch, pool->job.tasks - pool->claimed);
  *first = pool->claimed;
  pool->claimed += count;
  pthread_mutex_unlock (&pool->lock);
  return count;
}

static void *
work (void *context)
{
  struct pool *pool = context;
  void *state = pool->job.begin (pool->job.context);
  uint64_t first = 0;
  for (int32_t count = 0; (count = exchange (pool, &first, count)) > 0;)
    for (int32_t i = 0; i < count; i++)
      pool->job.perform (state, first + i, slot (pool, first + i));
  pool->job.end (state);
  return NULL;
}

int32_t
pool_threads (int32_t jobs)
{
  return jobs ? jobs : (int32_t) num_processors (NPROC_CURRENT);
}

struct pool *
pool_start (struct pool_job const *job, int32_t threads)
{
  struct pool *pool = xzalloc (sizeof *pool);
  pool->job = *job;
  pool->job.lead = job->lead > 0 ? MIN (job->lead, RING_SIZE) : RING_SIZE;
  pool->threads = xinmalloc (threads, sizeof *pool->threads);
  pool->ring = xinmalloc (pool->job.lead, job->result_size);
  pthread_mutex_init (&pool->lock, NULL);
  pthread_cond_init (&pool->room, NULL);
  pthread_cond_init (&pool->results, NULL);

  int errnum = 0;
  for (int32_t i = 0; i < threads && (uint64_t) i < job->tasks && errnum == 0;
       i++)
    {
      errnum = pthread_create (&pool->threads[i], NULL, work, pool);
      pool->thread_count += errnum == 0;
    }
  if (pool->thread_count > 0)
    return pool;
  pool_stop (pool);
  errno = errnum;
  return NULL;
}

int32_t
pool_collect (struct pool *pool, void *results, int32_t limit)
{
  struct timespec deadline;
  clock_gettime (CLOCK_REALTIME, &deadline);
  deadline.tv_sec += (deadline.tv_nsec + WAIT_NANOSECONDS) / NANOSECONDS;
  deadline.tv_nsec = (deadline.tv_nsec + WAIT_NANOSECONDS) % NANOSECONDS;

  pthread_mutex_lock (&pool->lock);
  if (!has_plenty (pool))
    pthread_cond_timedwait (&pool->results, &pool->lock, &deadline);
  int32_t count = 0;
  while (count < limit && pool->collected < pool->finished)
    memcpy ((char *) results + count++ * pool->job.result_size,
            slot (pool, pool->collected++), pool->job.result_size);
  pthread_cond_broadcast (&pool->room);
  pthread_mutex_unlock (&pool->lock);
  return count;
}

void
pool_stop (struct pool *pool)
{
  pthread_mutex_lock (&pool->lock);
  pool->stopping = true;
  pthread_cond_broadcast (&pool->room);
  pthread_mutex_unlock (&pool->lock);
  for (int32_t i = 0; i < pool->thread_count; i++)
    pthread_join (pool->threads[i], NULL);

  pthread_cond_destroy (&pool->results);
  pthread_cond_destroy (&pool->room);
  pthread_mutex_destroy (&pool->lock);
  free (pool->threads);
  free (pool->ring);
  free (pool);
}
