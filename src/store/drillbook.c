/* The drills done, on disk. */

#include <config.h>

#include "store/drillbook.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "common/buffer.h"
#include "store/journal.h"

/* How the last attempt at a drill went.  */
struct result
{
  uint64_t id;
  bool own; /* Whether it was ever set as the player's own mistake.  */
  bool failed;
  idx_t place; /* If so, among the failed drills while those are read.  */
};

static size_t
hash_result (void const *result, size_t buckets)
{
  return ((struct result const *) result)->id % buckets;
}

static bool
is_same_drill (void const *first, void const *second)
{
  struct result const *a = first;
  struct result const *b = second;
  return a->id == b->id;
}

static struct result *
find_result (struct drillbook const *book, uint64_t id)
{
  return hash_lookup (book->results, &(struct result){ .id = id });
}

/* A failure that a later attempt supersedes is left without its faces.  */
static bool
add_entry (void *context, struct span text)
{
  struct drillbook *book = context;
  struct drill_entry entry;
  if (!drill_entry_read (text, &entry))
    return false;
  course_note (&book->course, entry.attempt);

  struct result const first = { .id = entry.exercise.id };
  struct result *result = find_result (book, first.id);
  if (!result)
    result = hash_xinsert (book->results, xmemdup (&first, sizeof first));
  if (result->failed)
    drill_free (&book->failed.items[result->place].drill);
  result->own |= entry.exercise.drill.own;
  result->failed = !entry.attempt.right;
  result->place = book->failed.length;
  if (result->failed)
    VECTOR_PUSH (book->failed, entry.exercise);
  return true;
}

bool
drillbook_read (struct drillbook *book)
{
  *book = (struct drillbook){ .results = hash_xinitialize (
                                  0, NULL, hash_result, is_same_drill, free) };
  bool const done = journal_read (&drills_format, false, add_entry, book);
  idx_t kept = 0;
  for (idx_t i = 0; i < book->failed.length; i++)
    if (book->failed.items[i].drill.view.faces)
      book->failed.items[kept++] = book->failed.items[i];
  book->failed.length = kept;
  return done;
}

void
drillbook_free (struct drillbook *book)
{
  for (idx_t i = 0; i < book->failed.length; i++)
    drill_free (&book->failed.items[i].drill);
  free (book->failed.items);
  if (book->results)
    hash_free (book->results);
}

bool
drillbook_has_set (struct drillbook const *book, uint64_t id)
{
  struct result const *result = find_result (book, id);
  return result && result->own;
}

bool
drillbook_has_solved (struct drillbook const *book, uint64_t id)
{
  struct result const *result = find_result (book, id);
  return result && result->own && !result->failed;
}

void
drillbook_add (struct exercise const *exercise, struct attempt attempt)
{
  /* What could not be written is tried again with the next entry. */
  static struct buffer pending;
  if (!pending.stream)
    buffer_open (&pending);
  drill_entry_write (pending.stream,
                     &(struct drill_entry){ time (NULL), attempt, *exercise });

  int const lock
      = journal_lock (&drills_format, JOURNAL_FEW_ENTRIES, NULL, NULL);
  if (lock < 0)
    return;
  if (journal_append (&drills_format, buffer_text (&pending)))
    {
      buffer_close (&pending);
      pending.stream = NULL;
    }
  close (lock);
}
