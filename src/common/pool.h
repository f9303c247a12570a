/* Many numbered tasks, done in threads, with their results in order.  */

#ifndef COMMON_POOL_H
#define COMMON_POOL_H

#include <stdint.h>

#include "idx.h"

struct pool_job
{
  uint64_t tasks;
  int32_t batch; /* How many tasks a thread claims at a time.  */
  int32_t lead;  /* The most results that may wait, or 0 for very many. */
  idx_t result_size;
  void const *context;
  /* Each thread makes a state of its own, and passes it to the others.  */
  void *(*begin) (void const *context);
  void (*perform) (void *state, uint64_t task, void *result);
  void (*end) (void *state);
};

struct pool;

/* The number of threads for the JOBS of a command line, which are 0 for all
   processors.  */
int32_t pool_threads (int32_t jobs);

/* Start up to THREADS threads.  If none starts, set errno and return null.  */
struct pool *pool_start (struct pool_job const *job, int32_t threads);

/* Store up to LIMIT of the next results in RESULTS, and return how many.
   Wait a moment for them to gather, but no longer.  */
int32_t pool_collect (struct pool *pool, void *results, int32_t limit);

/* Wait for the tasks under way, and free POOL.  */
void pool_stop (struct pool *pool);

#endif
