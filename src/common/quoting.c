/* Showing a user's text without letting it act on the terminal.  */

#include <config.h>

#include "common/quoting.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "quotearg.h"
#include "unictype.h"
#include "unistr.h"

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

/* Store in OUT at most LIMIT bytes of TEXT, quoted in STYLE. */
static void
apply_style (char out[QUOTED_SIZE], enum quoting_style style, char const *text,
             idx_t length, idx_t limit)
{
  int const errnum = errno;
  char shortened[QUOTED_SIZE];
  struct quoting_options *options = clone_quoting_options (NULL);
  set_quoting_style (options, style);
  quotearg_buffer (out, QUOTED_SIZE - 3, shortened,
                   shorten (shortened, text, length, limit), options);
  out[QUOTED_SIZE - 3] = '\0';
  free (options);
  errno = errnum;
}

static char const *
escape (char buffer[QUOTED_SIZE], char const *text, idx_t length, idx_t limit,
        char const *mark)
{
  char escaped[QUOTED_SIZE];
  apply_style (escaped, escape_quoting_style, text, length, limit);
  stpcpy (stpcpy (stpcpy (buffer, mark), escaped), mark);
  return buffer;
}

char const *
quote_text (char const *text, idx_t length)
{
  static _Thread_local char buffer[QUOTED_SIZE];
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
  static _Thread_local char buffer[QUOTED_SIZE];
  return escape (buffer, name, (idx_t) strlen (name), NAME_LIMIT,
                 *name ? "" : "'");
}

char const *
quote_file_word (char const *name)
{
  static _Thread_local char buffer[2 + QUOTED_SIZE];
  /* A name that begins with a dash would be taken for an option.  */
  idx_t const prefix = name[0] == '-' && name[1] ? 2 : 0;
  memcpy (buffer, "./", prefix);
  apply_style (buffer + prefix, shell_escape_quoting_style, name,
               (idx_t) strlen (name), NAME_LIMIT);
  return buffer;
}

char const *
quote_prepare (char const *text)
{
  static char buffer[QUOTED_SIZE];
  shorten (buffer, text, (idx_t) strlen (text), TEXT_LIMIT);
  return buffer;
}

void
quote_field (FILE *out, char const *name)
{
  uint8_t const *text = (uint8_t const *) name;
  if (strchr ("=+-@\"' ", *name) && strcmp (name, "-") != 0)
    fputs ("./", out);
  for (size_t length = strlen (name); length > 0;)
    {
      ucs4_t character;
      int const size = u8_mbtouc (&character, text, length);
      bool const plain
          = (character >= ' ' && character <= '~' && character != '\\')
            || (character >= 0xa0 && character != 0xfffd && character != 0x2028
                && character != 0x2029
                && !uc_is_property_default_ignorable_code_point (character));
      for (int i = 0; i < size; i++)
        fprintf (out, plain ? "%c" : "\\%03o", text[i]);
      text += size;
      length -= size;
    }
}
