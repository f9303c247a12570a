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
#include "xvasprintf.h"

enum
{
  HEAD_SIZE = 32
};

/* A reading of the end of the file NAME, whose entries go to TAKE.  */
struct reading
{
  struct entry_format const *format;
  char *name;
  bool (*take) (void *context, struct span entry); /* Or null.  */
  void *context;
  bool any; /* Whether there was a sound entry.  */
};

static bool
pass_on (void *context, struct span entry)
{
  struct reading *reading = context;
  reading->any |= !reading->take || reading->take (reading->context, entry);
  return true;
}

/* Read the lines that begin past OFFSET, or all if that is 0.  */
static void
read_from (struct reading *reading, off_t offset)
{
  struct reader reader;
  struct span piece;
  reader_open (&reader, reading->name);
  if (offset > 0 && lseek (reader.source.descriptor, offset, SEEK_SET) > 0)
    while (reader_piece (&reader, &piece) && reader.in_line)
      continue;
  entries_read (&reader, reading->format, pass_on, reading);
  reader_close (&reader);
}

/* Read about the last SIZE bytes, or all if those hold no sound entry.  */
static void
read_end (struct reading *reading, idx_t size)
{
  struct stat status;
  if (stat (reading->name, &status) != 0 || !S_ISREG (status.st_mode))
    return;
  if (status.st_size > size)
    read_from (reading, status.st_size - size);
  if (!reading->any)
    read_from (reading, 0);
}

void
journal_read_end (struct entry_format const *format, idx_t size,
                  bool (*take) (void *context, struct span entry),
                  void *context)
{
  struct reading reading = { .format = format,
                             .name = state_file (format->kind),
                             .take = take,
                             .context = context };
  if (reading.name)
    read_end (&reading, size);
  free (reading.name);
}

/* Whether the file, whose end has been read, is one that we may add to.  */
static bool
is_ours (struct reading const *reading)
{
  struct stat status;
  if (stat (reading->name, &status) != 0)
    return true;
  if (!S_ISREG (status.st_mode))
    return false;

  struct entry_format const *format = reading->format;
  struct reader reader;
  struct span line;
  reader_open (&reader, reading->name);
  bool const remnant = own_file_may_be (&reader, format->kind);
  uint64_t const version = reader_content (&reader, MAX_LINE, &line)
                               ? own_file_version (line, format->kind)
                               : 0;
  reader_close (&reader);
  /* A sound entry vouches for a file whose first line is damaged.  */
  return version > 0 ? version <= format->version : remnant || reading->any;
}

static void
warn_foreign (char const *name)
{
  static bool warned;
  if (!warned)
    error (0, 0,
           _ ("warning: %s is from a newer mineswip or another program, so "
              "nothing is added to it"),
           quote_file (name));
  warned = true;
}

int
journal_lock (struct entry_format const *format, idx_t size,
              bool (*take) (void *context, struct span entry), void *context)
{
  char *base = xasprintf ("%s.lock", format->kind);
  int lock = state_lock (base);
  free (base);
  if (lock < 0)
    return -1;

  struct reading reading = { .format = format,
                             .name = state_file (format->kind),
                             .take = take,
                             .context = context };
  read_end (&reading, size);
  int const errnum
      = access (reading.name, R_OK) == 0 || errno == ENOENT ? 0 : errno;
  if (errnum || !is_ours (&reading))
    {
      if (errnum)
        state_warn (reading.name, errnum);
      else
        warn_foreign (reading.name);
      close (lock);
      lock = -1;
    }
  free (reading.name);
  return lock;
}

bool
journal_read (struct entry_format const *format, bool quietly,
              bool (*take) (void *context, struct span entry), void *context)
{
  char *name = state_file (format->kind);
  if (!name)
    return true;
  struct reader reader;
  reader_open (&reader, name);
  bool const missing
      = reader.source.errnum == ENOENT || reader.source.errnum == ENOTDIR;
  struct damage const damage = entries_read (&reader, format, take, context);
  if (damage.count > 0 && !quietly)
    error (
        0, 0,
        ngettext (
            "%s:%jd: warning: %jd damaged line is skipped; you can delete it",
            "%s:%jd: warning: %jd damaged lines are skipped, starting with "
            "this one; you can delete them",
            damage.count),
        quote_file (name), damage.first_line, damage.count);
  bool const done = missing || !reader_report (&reader);
  reader_close (&reader);
  free (name);
  return done;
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
  /* The file may be new.  */
  if (done)
    disk_sync_name (name);
  else
    state_warn (name, errno);
  if (file >= 0)
    close (file);
  free (name);
  return done;
}
