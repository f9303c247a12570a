/* What the formats of mineswip's own files have in common.  */

#include <config.h>

#include "formats/save/own-file.h"

#include <string.h>

#include "common/message.h"
#include "xvasprintf.h"

char const *const own_file_start_names[] = {
  [START_ANY] = "any",
  [START_SAFE] = "safe",
  [START_OPENING] = "opening",
  [START_NO_GUESS] = "no-guess",
  [START_EASY] = "easy",
  [START_MEDIUM] = "medium",
  [START_HARD] = "hard",
  [START_EVIL] = "evil",
  [STARTS] = NULL,
};

static char const *const manner_names[]
    = { [false] = "manual", [true] = "assisted", NULL };
static char const *const fairness_names[] = {
  [FAIR_OFF] = "plain", [FAIR_ON] = "fair", [FAIR_STRICT] = "strict", NULL
};

uint64_t
own_file_version (struct span line, char const *kind)
{
  uint64_t version;
  return scan_word (&line, "mineswip") && scan_word (&line, kind)
                 && scan_number (&line, &version) && scan_end (&line)
             ? version
             : 0;
}

bool
own_file_may_be (struct reader *reader, char const *kind)
{
  char *head = xasprintf ("mineswip %s ", kind);
  idx_t const length = (idx_t) strlen (head);
  struct span const start = source_preview (&reader->source, length);
  bool const may = memcmp (start.text, head,
                           strnlen (start.text, MIN (start.length, length)))
                   == 0;
  free (head);
  return may;
}

bool
own_file_refuse_newer (struct reader *reader, uint64_t version)
{
  return reader_fail (
      reader,
      _ ("this file has format version %ju, and needs a newer mineswip"),
      (uintmax_t) version);
}

bool
own_file_scan_cell (struct span *line, struct grid const *grid, cell_id *cell)
{
  int32_t row;
  int32_t column;
  if (!scan_between (line, 1, grid->rows, &row)
      || !scan_between (line, 1, grid->columns, &column))
    return false;
  *cell = grid_cell (grid, row, column);
  return true;
}

bool
own_file_scan_kind (struct span *line, enum kind_words words,
                    struct kind *kind)
{
  int start;
  int assisted = false;
  int fairness = FAIR_OFF;
  if (!(scan_between (line, 1, MAX_SIDE, &kind->rows)
        && scan_between (line, 1, MAX_SIDE, &kind->columns)
        && scan_between (line, 0, kind->rows * kind->columns, &kind->mines)
        && scan_choice (line, own_file_start_names, &start)
        && (words < KIND_WITH_MANNER
            || scan_choice (line, manner_names, &assisted))
        && (words < KIND_WHOLE
            || scan_choice (line, fairness_names, &fairness))))
    return false;
  kind->start = start;
  kind->assisted = assisted;
  kind->fairness = fairness;
  return true;
}

void
own_file_write_kind (FILE *stream, struct kind const *kind)
{
  fprintf (stream, "%d %d %d %s %s %s", kind->rows, kind->columns, kind->mines,
           own_file_start_names[kind->start], manner_names[kind->assisted],
           fairness_names[kind->fairness]);
}
