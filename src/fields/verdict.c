/* The verdict on someone's answer for minefields.  */

#include <config.h>

#include "fields/answer.h"

#include <stdlib.h>

#include "common/message.h"
#include "xalloc.h"

static char const *
quoted (struct snippet const *snippet)
{
  return quote_text (snippet->text, snippet->length);
}

static void
tell_empty_lines (FILE *out, struct answer_flaw const *flaw)
{
  if (flaw->kind == FLAW_LAST_EMPTY_LINES && flaw->empty_due == 0)
    fprintf (out,
             _ ("Line %jd, after the last field: no empty line is due, but "
                "there is one."),
             flaw->line);
  else if (flaw->kind == FLAW_LAST_EMPTY_LINES)
    fprintf (out,
             _ ("Line %jd, field %ju: its rows are empty lines; %ju are due, "
                "but there are %ju."),
             flaw->line, flaw->field, flaw->empty_due, flaw->empty_found);
  else if (flaw->row > 0)
    fprintf (out,
             _ ("Line %jd, before field %ju, row %ju: no empty line is due, "
                "but there is one."),
             flaw->line, flaw->field, flaw->row);
  else if (flaw->empty_found == 0 && flaw->empty_due == 1)
    fprintf (out,
             _ ("Line %jd, before field %ju: an empty line is due between "
                "fields, but there is none."),
             flaw->line, flaw->field);
  else
    fprintf (out,
             _ ("Line %jd, before field %ju: the number of empty lines due is "
                "%ju, but it is %ju."),
             flaw->line, flaw->field, flaw->empty_due, flaw->empty_found);
}

static void
tell_difference (FILE *out, struct answer_flaw const *flaw)
{
  char *due = xstrdup (quoted (&flaw->due));
  char const *found = quoted (&flaw->found);
  if (flaw->row == 0 && flaw->kind == FLAW_BLANKS)
    fprintf (out,
             _ ("Line %jd, heading of field %ju: the blanks differ; %s is "
                "due, but it has %s."),
             flaw->line, flaw->field, due, found);
  else if (flaw->row == 0)
    fprintf (out,
             _ ("Line %jd, heading of field %ju: %s is due, but it has %s."),
             flaw->line, flaw->field, due, found);
  else if (flaw->due.length == 0)
    fprintf (out,
             _ ("Line %jd, field %ju, row %ju, column %td: the end of the "
                "line is due, but it has %s."),
             flaw->line, flaw->field, flaw->row, flaw->column, found);
  else if (flaw->found.length == 0)
    fprintf (out,
             _ ("Line %jd, field %ju, row %ju, column %td: %s is due, but the "
                "line ends."),
             flaw->line, flaw->field, flaw->row, flaw->column, due);
  else
    fprintf (out,
             _ ("Line %jd, field %ju, row %ju, column %td: %s is due, but it "
                "has %s."),
             flaw->line, flaw->field, flaw->row, flaw->column, due, found);
  free (due);
}

void
verdict_print (FILE *out, struct answer_flaw const *flaw)
{
  if (flaw->kind == FLAW_NONE)
    fputs ("Accepted", out);
  else
    fputs (answer_is_wrong (flaw) ? "Wrong Answer\n" : "Presentation Error\n",
           out);

  switch (flaw->kind)
    {
    case FLAW_EMPTY_LINES:
    case FLAW_LAST_EMPTY_LINES:
      tell_empty_lines (out, flaw);
      break;
    case FLAW_BLANK_LINE:
      fprintf (out,
               _ ("Line %jd: an empty line is due, but it has blanks on it."),
               flaw->line);
      break;
    case FLAW_UNENDED:
      fprintf (out,
               _ ("Line %jd, the last: a newline is due at its end, but there "
                  "is none."),
               flaw->line);
      break;
    case FLAW_BLANKS:
    case FLAW_WRONG_LINE:
      tell_difference (out, flaw);
      break;
    case FLAW_MISSING_LINE:
      if (flaw->row == 0)
        fprintf (out,
                 _ ("The answer ends where the heading of field %ju is due."),
                 flaw->field);
      else
        fprintf (out, _ ("The answer ends where field %ju, row %ju is due."),
                 flaw->field, flaw->row);
      break;
    case FLAW_EXTRA_LINE:
      fprintf (out,
               _ ("Line %jd, after the last field: nothing more is due, but "
                  "it has %s."),
               flaw->line, quoted (&flaw->found));
      break;
    case FLAW_NONE:
      break;
    }
  putc ('\n', out);
}
