/* Choosing the language.  */

#include <config.h>

#include "i18n.h"

#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "c-strcase.h"
#include "common/message.h"
#include "configmake.h"

static char const *
nonempty_variable (char const *name)
{
  char const *value = getenv (name);
  return value && *value ? value : NULL;
}

/* Set CATEGORY from the environment, where it is called VARIABLE.  If that
   asks for a UTF-8 locale that is not installed, return its name.  */
static char const *
set_or_name_missing (int category, char const *variable)
{
  if (setlocale (category, ""))
    return NULL;
  char const *name = nonempty_variable ("LC_ALL");
  if (!name)
    name = nonempty_variable (variable);
  if (!name)
    name = nonempty_variable ("LANG");
  if (!name)
    return NULL;
  /* On a Mac the codeset alone names a locale, and ssh passes that on.  */
  char const *codeset = strchr (name, '.') ? strchr (name, '.') + 1 : name;
  return c_strncasecmp (codeset, "UTF-8", 5) == 0
                 || c_strncasecmp (codeset, "UTF8", 4) == 0
             ? name
             : NULL;
}

void
i18n_init (void)
{
  /* Each category apart, so that a bad one does not spoil the others.  */
  if (set_or_name_missing (LC_CTYPE, "LC_CTYPE"))
    setlocale (LC_CTYPE, "C.UTF-8");

  /* A catalog needs no locale of its own, only one that is not "C".  From
     version 2.39 glibc counts "C.UTF-8" as "C", unless a slash comes first.
     That is undocumented; where it fails, the messages are in English.  */
  char const *missing = set_or_name_missing (LC_MESSAGES, "LC_MESSAGES");
  if (missing
      && (setlocale (LC_MESSAGES, "/C.UTF-8")
          || setlocale (LC_MESSAGES, "C.UTF-8"))
      && !nonempty_variable ("LANGUAGE"))
    setenv ("LANGUAGE", missing, true);

  MAYBE_UNUSED char const *directory
      = nonempty_variable ("MINESWIP_LOCALEDIR");
  bindtextdomain (PACKAGE, directory ? directory : LOCALEDIR);
  textdomain (PACKAGE);

  /* Letters that the character set lacks come out as question marks.  Then,
     and without a catalog, keep the C library's messages in English too.  */
  char const *probe = "Let the game begin";
  if (strcmp (_ (probe), probe) == 0 || strchr (_ (probe), '?'))
    setlocale (LC_MESSAGES, "C");
}
