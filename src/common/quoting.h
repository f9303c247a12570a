/* Showing a user's text without letting it act on the terminal.  */

#ifndef COMMON_QUOTING_H
#define COMMON_QUOTING_H

#include <stdio.h>

#include "idx.h"

/* Return the LENGTH bytes of TEXT quoted, cut short, and with no control,
   direction or zero-width character.  The result lasts until the next call of
   this or quote_string in the same thread.  errno keeps its value.  */
char const *quote_text (char const *text, idx_t length);
char const *quote_string (char const *text);

/* Likewise for the name of a file, without quotes and in its own storage.  */
char const *quote_file (char const *name);

/* Likewise, as a word of a shell's command. */
char const *quote_file_word (char const *name);

/* Likewise for gnulib to quote, which sees to the control characters only.  */
char const *quote_prepare (char const *text);

/* Write the file's NAME whole as a field of a table, the same in every locale,
   such that a spreadsheet does not take it for a formula either.  */
void quote_field (FILE *out, char const *name);

#endif
