/* A file of entries in the state directory.  It only grows.  A damaged line
   stays, and is passed over.  */

#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "formats/save/entries.h"

enum
{
  /* So many bytes hold an entry or more, unless they are damaged.  */
  JOURNAL_FEW_ENTRIES = 2048
};

/* Read the file of FORMAT as entries_read does, or report why not.  Warn of
   any damage, unless QUIETLY.  */
bool journal_read (struct entry_format const *format, bool quietly,
                   bool (*take) (void *context, struct span entry),
                   void *context);

/* Likewise, but silently, and only the entries in about the last SIZE bytes.
   This is quick however long the file is.  TAKE may get an entry twice.  */
void journal_read_end (struct entry_format const *format, idx_t size,
                       bool (*take) (void *context, struct span entry),
                       void *context);

/* Wait for the right to add to the file, and read its end likewise; TAKE may
   be null.  Return the descriptor that holds the lock.  If there is none to be
   had, or the file is unreadable, of a newer version or not ours, warn and
   return -1.  */
int journal_lock (struct entry_format const *format, idx_t size,
                  bool (*take) (void *context, struct span entry),
                  void *context);

/* Add the whole LINES, and force them to the disk; or else none of them, and
   warn.  The caller holds the lock.  */
bool journal_append (struct entry_format const *format, char const *lines);

#endif
