/* Files that grow by an entry a line.  Each line begins with a checksum of the
   rest, so damage costs only the lines that it touches.  */

#ifndef FORMATS_SAVE_ENTRIES_H
#define FORMATS_SAVE_ENTRIES_H

#include <stdio.h>

#include "input/reader.h"

struct entry_format
{
  char const *kind; /* As the first line names it. */
  uint64_t version;
};

/* The lines of a file that are no sound entries.  */
struct damage
{
  intmax_t count, first_line;
};

/* Write the first line of a file of FORMAT. */
void entries_write_head (FILE *stream, struct entry_format const *format);

/* Write the line of the entry TEXT. */
void entries_write (FILE *stream, struct span text);

/* Take the checksum off LINE, and return whether it was right. */
bool entries_check (struct span *line);

/* Give each entry of READER to TAKE, which returns whether it is sound, and
   return the damage.  Fail READER only if the file is of a newer version.  */
struct damage entries_read (struct reader *reader,
                            struct entry_format const *format,
                            bool (*take) (void *context, struct span entry),
                            void *context);

#endif
