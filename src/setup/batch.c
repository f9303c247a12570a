/* Working through many recorded games.  Threads read and work, and print
   nothing, so the output is the same however many there are.  */

#include <config.h>

#include "setup/batch.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "common/pool.h"
#include "error.h"
#include "setup/setup.h"
#include "text/progress.h"

enum
{
  LEAD = 64
};

/* What came of one file. */
struct yield
{
  char *name;
  struct reader reader; /* Closed, but it has any fault. */
  struct record record; /* Likewise, but it has any cautions. */
  bool read;
  void *result;
};

static void *
begin_thread (void const *batch)
{
  return xmemdup (batch, sizeof (struct batch));
}

static void
perform (void *state, uint64_t task, void *result)
{
  struct batch const *batch = state;
  struct yield *yield = result;
  *yield = (struct yield){ .name = walk_name (batch->walk, (idx_t) task) };
  reader_open (&yield->reader, yield->name);
  yield->read = record_read (&yield->reader, &yield->record);
  reader_close (&yield->reader);
  if (!yield->read)
    return;
  yield->result = batch->work (batch->context, (idx_t) task, yield->name,
                               &yield->record);
  match_free (&yield->record.match);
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

/* Report YIELD, which is no game, now or with the other REJECTS of its
   DIRECTORY.  That may be null.  */
static void
reject (struct rejects *rejects, struct walked_directory const *directory,
        struct yield *yield)
{
  if (directory != rejects->directory)
    report_rejects (rejects);
  rejects->directory = directory;
  if (!directory)
    reader_report (&yield->reader);
  if (directory && rejects->count++ == 0)
    rejects->first = *yield;
  else
    free (yield->name);
}

/* Take the YIELD of the file INDEX, and return whether that was a game.  */
static bool
hand_over (struct batch const *batch, idx_t index, struct yield *yield,
           struct rejects *rejects, struct progress *progress)
{
  if (batch->streaming || !yield->read
      || yield->record.notes.cautions.mode != 0
      || yield->record.notes.cautions.other_result)
    progress_erase (progress);
  if (yield->read)
    {
      record_warn (yield->name, &yield->record);
      batch->deliver (batch->context, yield->name, yield->result);
      free (yield->name);
    }
  flush_output ();
  if (!yield->read)
    reject (rejects,
            batch->streaming ? NULL : walk_directory (batch->walk, index),
            yield);
  return yield->read;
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
  int32_t const jobs = setup_threads (batch->jobs);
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
        sound &= hand_over (batch, done + i, &yields[i], &rejects, &progress);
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
