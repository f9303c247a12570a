/* The drills done, on disk. */

#include <config.h>

#include "store/drillbook.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/buffer.h"
#include "store/journal.h"

/* The place of ID among BOOK's failed drills, or -1.  */
static idx_t
find_failure (struct drillbook const *book, uint64_t id)
{
  for (idx_t i = 0; i < book->failed.length; i++)
    if (book->failed.items[i].id == id)
      return i;
  return -1;
}

static void
forget_failure (struct drillbook *book, uint64_t id)
{
  struct exercise *failed = book->failed.items;
  idx_t const place = find_failure (book, id);
  if (place < 0)
    return;
  drill_free (&failed[place].drill);
  memmove (failed + place, failed + place + 1,
           (--book->failed.length - place) * sizeof *failed);
}

static bool
add_entry (void *context, struct span text)
{
  struct drillbook *book = context;
  struct drill_entry entry;
  if (!drill_entry_read (text, &entry))
    return false;
  course_note (&book->course, entry.attempt);
  forget_failure (book, entry.exercise.id);
  if (!entry.attempt.right)
    VECTOR_PUSH (book->failed, entry.exercise);
  if (entry.exercise.drill.own)
    VECTOR_PUSH (book->own, entry.exercise.id);
  return true;
}

bool
drillbook_read (struct drillbook *book)
{
  *book = (struct drillbook){ 0 };
  return journal_read (&drills_format, add_entry, book);
}

void
drillbook_free (struct drillbook *book)
{
  for (idx_t i = 0; i < book->failed.length; i++)
    drill_free (&book->failed.items[i].drill);
  free (book->failed.items);
  free (book->own.items);
}

bool
drillbook_has_set (struct drillbook const *book, uint64_t id)
{
  for (idx_t i = 0; i < book->own.length; i++)
    if (book->own.items[i] == id)
      return true;
  return false;
}

bool
drillbook_has_solved (struct drillbook const *book, uint64_t id)
{
  return drillbook_has_set (book, id) && find_failure (book, id) < 0;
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
