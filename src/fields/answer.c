/* Comparing an answer with the right one.

   Each line that has anything on it is matched with the next such line of the
   answer, which is never held whole.  */

#include <config.h>

#include "fields/answer.h"

#include <string.h>

#include "fields/numbering.h"
#include "minmax.h"

/* Where a line of the answer first differs from DUE.  */
struct difference
{
  bool found;
  idx_t place; /* In DUE.  */
  struct snippet text;
};

/* A line of the answer, as it is compared with DUE.  */
struct comparison
{
  struct span due;
  uintmax_t empty_before;
  bool has_text;
  struct snippet start;
  idx_t exact_place, loose_place; /* The second disregards blanks.  */
  struct difference exact, loose;
};

static void
snippet_add (struct snippet *snippet, struct span text)
{
  int const length = (int) MIN (text.length, SNIPPET_SIZE - snippet->length);
  memcpy (snippet->text + snippet->length, text.text, length);
  snippet->length += length;
}

/* Note that REST of the line differs at PLACE, unless something did earlier.
 */
static void
differ (struct difference *difference, idx_t place, struct span rest)
{
  if (difference->found)
    return;
  *difference = (struct difference){ .found = true, .place = place };
  /* Beyond ASCII, one byte may be no whole character.  */
  if (rest.length > 0 && c_isascii (*rest.text))
    rest.length = 1;
  snippet_add (&difference->text, rest);
}

static void
skip_due_blanks (struct comparison *line)
{
  while (line->loose_place < line->due.length
         && line->due.text[line->loose_place] == ' ')
    line->loose_place++;
}

static void
compare_piece (struct comparison *line, struct span piece)
{
  struct span const due = line->due;
  snippet_add (&line->start, piece);
  for (; piece.length > 0 && !line->loose.found; span_skip (&piece, 1))
    {
      if (line->exact_place == due.length
          || due.text[line->exact_place] != *piece.text)
        differ (&line->exact, line->loose_place, piece);
      else
        line->exact_place++;
      if (c_isblank (*piece.text))
        continue;
      line->has_text = true;
      skip_due_blanks (line);
      if (line->loose_place == due.length
          || due.text[line->loose_place] != *piece.text)
        differ (&line->loose, line->loose_place, piece);
      line->loose_place++;
    }
}

/* Compare DUE with the next line of READER that is not all blanks, if any. The
   first such line of blanks, if any, is noted in *BLANK_LINE.  */
static struct comparison
compare_line (struct reader *reader, struct span due, intmax_t *blank_line)
{
  struct comparison line = { .due = due };
  for (struct span piece; reader_piece (reader, &piece);)
    {
      compare_piece (&line, piece);
      if (reader->in_line && !line.loose.found)
        continue;
      if (line.has_text)
        break;
      if (line.start.length > 0 && *blank_line == 0)
        *blank_line = reader->line;
      line = (struct comparison){ .due = due,
                                  .empty_before = line.empty_before + 1 };
    }
  if (line.loose_place < due.length)
    differ (&line.loose, line.loose_place, (struct span){ "", 0 });
  if (line.exact_place < due.length)
    differ (&line.exact, line.exact_place, (struct span){ "", 0 });
  return line;
}

static void
note (struct answer_check *check, enum flaw_kind kind, intmax_t number,
      struct comparison const *line)
{
  struct answer_flaw flaw = { .kind = kind,
                              .line = number,
                              .field = check->field,
                              .row = check->row,
                              .found = line->start,
                              .empty_due = check->empty_due,
                              .empty_found = line->empty_before };
  struct span due = line->due;
  if (check->row > 0 && (kind == FLAW_WRONG_LINE || kind == FLAW_BLANKS))
    {
      struct difference const *difference
          = kind == FLAW_BLANKS ? &line->exact : &line->loose;
      flaw.column = difference->place + 1;
      flaw.found = difference->text;
      due = (struct span){ due.text + difference->place,
                           difference->place < due.length };
    }
  snippet_add (&flaw.due, due);
  if (check->flaw.kind == FLAW_NONE || answer_is_wrong (&flaw))
    check->flaw = flaw;
}

/* DUE is empty at the end of the right answer.  */
static void
check_line (struct answer_check *check, struct span due)
{
  struct reader *reader = check->reader;
  intmax_t const next = reader->line + 1;
  intmax_t blank_line = 0;
  struct comparison const line = compare_line (reader, due, &blank_line);
  if (line.has_text != (due.length > 0))
    note (check, line.has_text ? FLAW_EXTRA_LINE : FLAW_MISSING_LINE,
          reader->line, &line);
  else if (line.loose.found)
    note (check, FLAW_WRONG_LINE, reader->line, &line);
  else if (line.empty_before != check->empty_due)
    note (check, line.has_text ? FLAW_EMPTY_LINES : FLAW_LAST_EMPTY_LINES,
          next, &line);
  else if (blank_line > 0)
    note (check, FLAW_BLANK_LINE, blank_line, &line);
  else if (line.exact.found)
    note (check, FLAW_BLANKS, reader->line, &line);
  else if (reader->unended)
    note (check, FLAW_UNENDED, reader->line, &line);
  check->empty_due = 0;
}

void
answer_compare (struct answer_check *check, struct span text)
{
  while (text.length > 0 && !answer_is_wrong (&check->flaw))
    {
      struct span const due
          = { text.text, (char const *) memchr (text.text, '\n', text.length)
                             - text.text };
      bool const heading = *due.text == *HEADING_START;
      span_skip (&text, due.length + 1);
      check->field += heading;
      check->row = heading ? 0 : check->row + (due.length > 0);
      if (due.length == 0)
        check->empty_due += !check->bare;
      else if (!(heading && check->bare))
        check_line (check, due);
    }
}

void
answer_finish (struct answer_check *check)
{
  if (!answer_is_wrong (&check->flaw))
    check_line (check, (struct span){ "", 0 });
}
