/* What every message needs.  */

#include <config.h>

#include "common/message.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "error.h"
#include "progname.h"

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
  usage_exit ();
}

void
usage_exit (void)
{
  fprintf (stderr, _ ("Try '%s --help' for more information.\n"),
           program_name);
  exit (EXIT_USAGE);
}
