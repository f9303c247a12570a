/* Files that grow by an entry a line. */

#include <config.h>

#include "formats/save/entries.h"

#include "crc.h"
#include "formats/save/own-file.h"

void
entries_write_head (FILE *stream, struct entry_format const *format)
{
  fprintf (stream, "mineswip %s %ju\n", format->kind,
           (uintmax_t) format->version);
}

void
entries_write (FILE *stream, struct span text)
{
  fprintf (stream, "%ju %.*s\n", (uintmax_t) crc32 (text.text, text.length),
           (int) text.length, text.text);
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

struct damage
entries_read (struct reader *reader, struct entry_format const *format,
              bool (*take) (void *context, struct span entry), void *context)
{
  struct damage damage = { 0 };
  for (struct span line; reader_content (reader, MAX_LINE, &line);)
    {
      uint64_t const version = own_file_version (line, format->kind);
      if (version > format->version)
        {
          own_file_refuse_newer (reader, version);
          return (struct damage){ 0 };
        }
      /* A crash leaves zero bytes of the entry that was being added.  */
      bool const unwritten = reader->line > 1 && !reader->in_line
                             && !line.text[line.length - 1];
      if (version == 0 && !unwritten
          && !(entries_check (&line) && take (context, line))
          && damage.count++ == 0)
        damage.first_line = reader->line;
      while (reader->in_line && reader_piece (reader, &line))
        continue;
    }
  return damage;
}
