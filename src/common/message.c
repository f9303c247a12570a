/* What every message needs.  */

#include <config.h>

#include "common/message.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "error.h"
#include "progname.h"
#include "xalloc.h"

void
flush_output (void)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return;
  /* Skip close_stdout, which would say it again without the cause.  */
  error (0, errno, _ ("write error"));
  _Exit (EXIT_FAILURE);
}

/* Quoted beforehand, as quoting might overwrite a message's own quotation. */
static char *located_file;
static intmax_t located_line;

static void
print_prefix (void)
{
  fprintf (stderr, "%s: ", program_name);
  if (located_file)
    fprintf (stderr, "%s:%jd: ", located_file, located_line);
}

void
message_locate (char const *file, intmax_t line)
{
  free (located_file);
  located_file = line > 0 ? xstrdup (quote_file (file)) : NULL;
  located_line = line;
  error_print_progname = line > 0 ? print_prefix : NULL;
}

void
usage_error (char const *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  print_prefix ();
  vfprintf (stderr, format, arguments);
  fputc ('\n', stderr);
  va_end (arguments);
  usage_exit ();
}

void
usage_exit (void)
{
  fprintf (stderr, _ ("Try '%s --help' for more information.\n"),
           program_name);
  exit (EXIT_USAGE);
}
