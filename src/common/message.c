/* What every message needs.  */

#include <config.h>

#include "common/message.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "error.h"
#include "progname.h"
#include "quotearg.h"

enum
{
  /* The most bytes shown of a text and of a file's name.  */
  TEXT_LIMIT = 32,
  NAME_LIMIT = 200,
  /* An escaped byte takes four, and the quotes and ellipsis a few more.  */
  QUOTED_SIZE = 4 * NAME_LIMIT + 8
};

/* Escape whole characters of TEXT, about LIMIT bytes, between two MARKs.  */
static char const *
escape (char buffer[QUOTED_SIZE], char const *text, idx_t length, idx_t limit,
        char const *mark)
{
  idx_t kept = 0;
  while (kept < length)
    {
      mbstate_t state = { 0 };
      size_t const size = mbrlen (text + kept, length - kept, &state);
      idx_t const next
          = kept + (0 < size && size <= MB_CUR_MAX ? (idx_t) size : 1);
      if (next > limit)
        break;
      kept = next;
    }
  snprintf (buffer, QUOTED_SIZE, "%s%s%s%s", mark,
            quotearg_style_mem (escape_quoting_style, text, kept),
            kept < length ? "..." : "", mark);
  return buffer;
}

char const *
quote_text (char const *text, idx_t length)
{
  static char buffer[QUOTED_SIZE];
  return escape (buffer, text, length, TEXT_LIMIT, "'");
}

char const *
quote_string (char const *text)
{
  return quote_text (text, (idx_t) strlen (text));
}

char const *
quote_file (char const *name)
{
  static char buffer[QUOTED_SIZE];
  return escape (buffer, name, (idx_t) strlen (name), NAME_LIMIT,
                 *name ? "" : "'");
}

void
say (char const *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  fputs ("  ", stdout);
  vprintf (format, arguments);
  putchar ('\n');
  va_end (arguments);
}

void
flush_output (void)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return;
  /* Skip close_stdout, which would say it again without the cause.  */
  error (0, errno, _ ("write error"));
  _Exit (EXIT_FAILURE);
}

void
usage_error (char const *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  fprintf (stderr, "%s: ", program_name);
  vfprintf (stderr, format, arguments);
  fputc ('\n', stderr);
  va_end (arguments);
  fprintf (stderr, _ ("Try '%s --help' for more information.\n"),
           program_name);
  exit (EXIT_USAGE);
}
