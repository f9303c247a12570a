/* Files that grow by an entry a line. */

#include <config.h>

#include "formats/save/entries.h"

#include <errno.h>
#include <string.h>

#include "common/message.h"
#include "crc.h"
#include "error.h"
#include "formats/save/own-file.h"

void
entries_write_head (FILE *stream, struct entry_format const *format)
{
  fprintf (stream, "mineswip %s %ju\n", format->kind,
           (uintmax_t) format->version);
}

void
entries_write (FILE *stream, char const *text)
{
  fprintf (stream, "%ju %s\n", (uintmax_t) crc32 (text, strlen (text)), text);
}

bool
entries_check (struct span *line)
{
  uint64_t sum;
  if (!scan_number (line, &sum))
    return false;
  *line = span_trim (*line);
  return line->length > 0 && sum == crc32 (line->text, line->length);
}

bool
entries_read (struct reader *reader, struct entry_format const *format,
              bool (*take) (void *context, struct span entry), void *context)
{
  if (reader->source.errnum == ENOENT || reader->source.errnum == ENOTDIR)
    return true;

  intmax_t damaged = 0;
  intmax_t first_damaged = 0;
  for (struct span line; reader_content (reader, MAX_LINE, &line);)
    {
      uint64_t const version = own_file_version (line, format->kind);
      if (version > format->version)
        return own_file_refuse_newer (reader, version);
      if (version == 0 && !(entries_check (&line) && take (context, line))
          && damaged++ == 0)
        first_damaged = reader->line;
      while (reader->in_line && reader_piece (reader, &line))
        continue;
    }
  if (damaged > 0)
    error (0, 0,
           ngettext ("%s:%jd: warning: %jd damaged entry is passed over",
                     "%s:%jd: warning: %jd damaged entries are passed over",
                     damaged),
           quote_file (reader->name), first_damaged, damaged);
  return !reader_failed (reader);
}
