/* Working through many recorded games.  Threads read and work, and print
   nothing, so the output is the same however many there are.  */

#include <config.h>

#include "store/batch.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "common/pool.h"
#include "common/progress.h"
#include "error.h"

enum
{
  LEAD = 64
};

/* What came of one file. */
struct yield
{
  struct batch const *batch;
  idx_t index;
  char *name;
  struct reader reader; /* Closed, but it has any fault. */
  struct cautions cautions;
  VECTOR (void *) results; /* One for each game.  */
};

static void *
begin_thread (void const *batch)
{
  return xmemdup (batch, sizeof (struct batch));
}

static void
work_on (void *context, struct record *record)
{
  struct yield *yield = context;
  struct batch const *batch = yield->batch;
  yield->cautions = record->notes.cautions;
  void *result
      = batch->work (batch->context, yield->index, yield->name, record);
  VECTOR_PUSH (yield->results, result);
  match_free (&record->match);
}

static void
perform (void *state, uint64_t task, void *result)
{
  struct batch const *batch = state;
  struct yield *yield = result;
  *yield = (struct yield){ .batch = batch,
                           .index = (idx_t) task,
                           .name = walk_name (batch->walk, (idx_t) task) };
  reader_open (&yield->reader, yield->name);
  record_read_all (&yield->reader, work_on, yield);
  reader_close (&yield->reader);
}

/* The files of one directory that are no games.  They share a warning.  */
struct rejects
{
  struct walked_directory const *directory;
  idx_t count;
  struct yield first;
};

static void
report_rejects (struct rejects *rejects)
{
  if (rejects->count == 1)
    reader_report (&rejects->first.reader);
  else if (rejects->count > 1)
    error (0, 0,
           ngettext ("%s: %td file here cannot be read as a game, such as %s",
                     "%s: %td files here cannot be read as games, such as %s",
                     rejects->count),
           quote_file (rejects->directory->name), rejects->count,
           quote_file_word (rejects->first.name));
  free (rejects->first.name);
  *rejects = (struct rejects){ 0 };
}

/* Count YIELD, which is no game, with the other REJECTS of its DIRECTORY.  */
static void
reject (struct rejects *rejects, struct walked_directory const *directory,
        struct yield *yield)
{
  if (directory != rejects->directory)
    report_rejects (rejects);
  rejects->directory = directory;
  if (rejects->count++ == 0)
    rejects->first = *yield;
  else
    free (yield->name);
}

/* Take YIELD, and return whether its file had no fault.  */
static bool
hand_over (struct batch const *batch, struct yield *yield,
           struct rejects *rejects, struct progress *progress)
{
  bool const failed = reader_failed (&yield->reader);
  if (batch->streaming || failed || yield->cautions.mode != 0
      || yield->cautions.other_result)
    progress_erase (progress);
  record_warn (yield->name, &yield->cautions);
  for (idx_t i = 0; i < yield->results.length; i++)
    batch->deliver (batch->context, yield->name, yield->results.items[i]);
  free (yield->results.items);
  flush_output ();

  struct walked_directory const *directory
      = walk_directory (batch->walk, yield->index);
  if (directory && !batch->streaming && yield->results.length == 0)
    reject (rejects, directory, yield);
  else
    {
      reader_report (&yield->reader);
      free (yield->name);
    }
  return !failed;
}

/* Standard input can be read only once, so its turn matters. */
static bool
has_standard_input (struct walk const *walk)
{
  bool found = false;
  for (idx_t i = 0; i < walk->list.length && !found; i++)
    {
      char *name = walk_name (walk, i);
      found = strcmp (name, "-") == 0;
      free (name);
    }
  return found;
}

bool
batch_run (struct batch const *batch)
{
  idx_t const count = batch->walk->list.length;
  int32_t const jobs = pool_threads (batch->jobs);
  struct pool_job const job = { .tasks = count,
                                .batch = 1,
                                .lead = LEAD + 4 * jobs,
                                .result_size = sizeof (struct yield),
                                .context = batch,
                                .begin = begin_thread,
                                .perform = perform,
                                .end = free };
  struct pool *pool
      = count > 1 && jobs > 1 && !has_standard_input (batch->walk)
            ? pool_start (&job, jobs)
            : NULL;
  struct progress progress = progress_start (count, false);
  struct yield *yields = xinmalloc (LEAD, sizeof *yields);
  struct rejects rejects = { 0 };
  struct batch own = *batch;
  bool sound = !batch->walk->failed;

  for (idx_t done = 0; done < count;)
    {
      int32_t ready = 1;
      if (pool)
        ready = pool_collect (pool, yields, LEAD);
      else
        perform (&own, done, yields);
      for (int32_t i = 0; i < ready; i++)
        sound &= hand_over (batch, &yields[i], &rejects, &progress);
      done += ready;
      if (done < count)
        progress_update (&progress, done);
    }
  progress_erase (&progress);
  report_rejects (&rejects);
  if (pool)
    pool_stop (pool);
  free (yields);
  return sound;
}
