/* A file of entries.  One write adds to it, so a program that is killed leaves
   it whole.  */

#include <config.h>

#include "store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "error.h"

#include "common/buffer.h"
#include "common/message.h"
#include "formats/save/own-file.h"
#include "store/disk.h"
#include "store/state.h"

enum
{
  /* This holds an entry or more, unless they are damaged. */
  END_SIZE = 2048,
  HEAD_SIZE = 32
};

bool
journal_read (struct entry_format const *format,
              bool (*take) (void *context, struct span entry), void *context)
{
  char *name = state_file (format->kind);
  if (!name)
    return true;
  struct reader reader;
  reader_open (&reader, name);
  bool const done = entries_read (&reader, format, take, context);
  if (!done)
    reader_report (&reader);
  reader_close (&reader);
  free (name);
  return done;
}

/* Give TAKE the sound entries of the file NAME from OFFSET on, and return
   whether there was any.  */
static bool
read_from (char const *name, off_t offset,
           bool (*take) (void *context, struct span entry), void *context)
{
  struct reader reader;
  bool any = false;
  reader_open (&reader, name);
  lseek (reader.source.descriptor, offset, SEEK_SET);
  for (struct span line; reader_content (&reader, MAX_LINE, &line);)
    any |= entries_check (&line) && take (context, line);
  reader_close (&reader);
  return any;
}

static uint64_t
version_of (char const *name, struct entry_format const *format)
{
  struct reader reader;
  struct span line;
  reader_open (&reader, name);
  uint64_t const version = reader_content (&reader, MAX_LINE, &line)
                               ? own_file_version (line, format->kind)
                               : 0;
  reader_close (&reader);
  return version;
}

bool
journal_read_end (struct entry_format const *format,
                  bool (*take) (void *context, struct span entry),
                  void *context)
{
  char *name = state_file (format->kind);
  struct stat status;
  bool ours = !name || stat (name, &status) != 0
              || (S_ISREG (status.st_mode) && status.st_size == 0);
  if (!ours && S_ISREG (status.st_mode))
    {
      uint64_t const version = version_of (name, format);
      /* A sound entry vouches for a file whose first line is damaged. */
      ours
          = version <= format->version
            && ((status.st_size > END_SIZE
                 && read_from (name, status.st_size - END_SIZE, take, context))
                || read_from (name, 0, take, context) || version > 0);
    }
  free (name);
  return ours;
}

void
journal_warn_foreign (struct entry_format const *format)
{
  static bool warned;
  if (warned)
    return;
  warned = true;
  char *name = state_file (format->kind);
  error (0, 0,
         _ ("warning: %s is from a newer mineswip or another program, so "
            "nothing is added to it"),
         quote_file (name));
  free (name);
}

int
journal_lock (struct entry_format const *format)
{
  char base[64];
  snprintf (base, sizeof base, "%s.lock", format->kind);
  return state_lock (base);
}

/* A version only adds to the entries of the last.  So if the open FILE has an
   older one, it is enough to put FORMAT's digit in its first line.  */
static bool
raise_version (int file, struct entry_format const *format)
{
  struct buffer head;
  buffer_open (&head);
  entries_write_head (head.stream, format);
  buffer_text (&head);
  char found[HEAD_SIZE];
  idx_t const digit = (idx_t) head.length - 2;
  bool const older = pread (file, found, sizeof found, 0) > digit
                     && memcmp (found, head.text, digit) == 0
                     && found[digit] < head.text[digit];
  bool const done = !older || pwrite (file, head.text + digit, 1, digit) == 1;
  buffer_close (&head);
  return done;
}

/* Add LINES to the open FILE of FORMAT, or set errno. */
static bool
append (int file, struct entry_format const *format, char const *lines)
{
  off_t const size = lseek (file, 0, SEEK_END);
  char last = '\n';
  if (size < 0 || (size > 0 && pread (file, &last, 1, size - 1) < 0))
    return false;

  struct buffer text;
  buffer_open (&text);
  if (size == 0)
    entries_write_head (text.stream, format);
  fprintf (text.stream, "%s%s", last == '\n' ? "" : "\n", lines);
  buffer_text (&text);
  errno = ENOSPC;
  bool const done
      = write (file, text.text, text.length) == (ssize_t) text.length
        && disk_sync (file);
  int const errnum = errno;
  buffer_close (&text);
  if (!done && ftruncate (file, size) == 0)
    errno = errnum;
  return done;
}

bool
journal_append (struct entry_format const *format, char const *lines)
{
  char *name = state_file (format->kind);
  int const file = open (name, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
  bool const done = file >= 0 && raise_version (file, format)
                    && append (file, format, lines);
  if (!done)
    state_warn (name, errno);
  if (file >= 0)
    close (file);
  free (name);
  return done;
}
