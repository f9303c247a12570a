/* What every message needs: translation, safe quoting, and a way out.  */

#ifndef COMMON_MESSAGE_H
#define COMMON_MESSAGE_H

#include "attribute.h"
#include "gettext.h"
#include "idx.h"

#define _(text) gettext (text)
#define N_(text) text

/* The status for a wrong command line.  */
enum
{
  EXIT_USAGE = 2
};

/* Return the LENGTH bytes of TEXT quoted, cut short, and with no control
   character.  The result lasts until the next call of this or quote_string. */
char const *quote_text (char const *text, idx_t length);
char const *quote_string (char const *text);

/* Likewise for the name of a file, without quotes and in its own storage.  */
char const *quote_file (char const *name);

/* Print a line of the game's reply, or of advice, with its indent.  */
void say (char const *format, ...) ATTRIBUTE_FORMAT ((printf, 1, 2));

/* Flush standard output.  If anything was lost, report it and exit.  */
void flush_output (void);

/* Report a wrong command line, and exit.  */
_Noreturn void usage_error (char const *format, ...)
    ATTRIBUTE_FORMAT ((printf, 1, 2));

#endif
