/* A file of entries in the state directory, which only grows. */

#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "formats/save/entries.h"

/* Read the file of FORMAT as entries_read does, or report why not. */
bool journal_read (struct entry_format const *format,
                   bool (*take) (void *context, struct span entry),
                   void *context);

/* Likewise, but silently, and only the last few entries that are sound.  This
   is quick however long the file is.  Return false if it must not be added to,
   being of a newer version or not ours.  */
bool journal_read_end (struct entry_format const *format,
                       bool (*take) (void *context, struct span entry),
                       void *context);

/* Warn that nothing is added to the file, for that reason.  Only the first
   warning of a run is shown.  */
void journal_warn_foreign (struct entry_format const *format);

/* Wait for the right to add to the file, as state_lock does. */
int journal_lock (struct entry_format const *format);

/* Add the whole LINES, and force them to the disk; or else none of them, and
   warn.  The caller holds the lock.  */
bool journal_append (struct entry_format const *format, char const *lines);

#endif
