/* Showing a user's text without letting it act on the terminal.  */

#include <config.h>

#include "common/quoting.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "quotearg.h"
#include "unictype.h"

enum
{
  /* The most bytes shown of a text and of a file's name.  */
  TEXT_LIMIT = 32,
  NAME_LIMIT = 200,
  /* An escaped byte takes four, and the quotes and ellipsis a few more.  */
  QUOTED_SIZE = 4 * NAME_LIMIT + 16
};

/* Store in BUFFER whole characters of TEXT, about LIMIT bytes, and return the
   length.  Spell out those that the C library calls printable although they
   have no look of their own.  */
static idx_t
shorten (char buffer[QUOTED_SIZE], char const *text, idx_t length, idx_t limit)
{
  char *out = buffer;
  idx_t kept = 0;
  while (kept < length)
    {
      mbstate_t state = { 0 };
      wchar_t character = 0;
      size_t size = mbrtowc (&character, text + kept, length - kept, &state);
      if (size == 0 || size > MB_CUR_MAX)
        size = 1;
      if (kept + (idx_t) size > limit)
        break;
      if (size > 1 && uc_is_property_default_ignorable_code_point (character))
        out += sprintf (out, "<U+%04X>", (unsigned) character);
      else
        out = (char *) memcpy (out, text + kept, size) + size;
      kept += (idx_t) size;
    }
  return stpcpy (out, kept < length ? "..." : "") - buffer;
}

static char const *
escape (char buffer[QUOTED_SIZE], char const *text, idx_t length, idx_t limit,
        char const *mark)
{
  length = shorten (buffer, text, length, limit);
  snprintf (buffer, QUOTED_SIZE, "%s%s%s", mark,
            quotearg_style_mem (escape_quoting_style, buffer, length), mark);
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

char const *
quote_file_word (char const *name)
{
  static char buffer[QUOTED_SIZE];
  shorten (buffer, name, (idx_t) strlen (name), NAME_LIMIT);
  return quotearg_style (shell_escape_quoting_style, buffer);
}

char const *
quote_prepare (char const *text)
{
  static char buffer[QUOTED_SIZE];
  shorten (buffer, text, (idx_t) strlen (text), TEXT_LIMIT);
  return buffer;
}
