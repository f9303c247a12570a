/* What every message needs: translation, safe quoting, and a way out.  */

#ifndef COMMON_MESSAGE_H
#define COMMON_MESSAGE_H

#include <stdint.h>

#include "attribute.h"
#include "common/quoting.h"
#include "gettext.h"

#define _(text) gettext (text)
#define N_(text) text

/* The status for a wrong command line.  */
enum
{
  EXIT_USAGE = 2
};

/* Flush standard output.  If anything was lost, report it and exit.  */
void flush_output (void);

/* Report a wrong command line, and exit.  */
_Noreturn void usage_error (char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 1, 2));

/* From now on, begin every diagnostic with the LINE of FILE; or if LINE is
   0, stop that.  */
void message_locate (char const *file, intmax_t line);

/* Point to --help and exit, once the fault has been reported.  */
_Noreturn void usage_exit (void);

#endif
