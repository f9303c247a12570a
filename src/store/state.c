/* The directory where the scores and the games are kept.  */

#include <config.h>

#include "store/state.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/message.h"
#include "concat-filename.h"
#include "error.h"
#include "savedir.h"
#include "store/disk.h"
#include "xalloc.h"
#include "xvasprintf.h"

char *
user_directory (char const *variable, char const *usual, size_t *given)
{
  /* The XDG specification says to ignore a relative name.  */
  char const *base = getenv (variable);
  *given = 0;
  if (base && *base == '/')
    return xconcatenated_filename (base, PACKAGE, NULL);
  base = getenv ("HOME");
  if (!base || !*base)
    return NULL;
  *given = strlen (base);
  return xconcatenated_filename (base, usual, "/" PACKAGE);
}

char *
user_file (struct span typed)
{
  char *name = ximemdup0 (typed.text, typed.length);
  if (name[0] != '~' || (name[1] && name[1] != '/'))
    return name;
  char const *home = getenv ("HOME");
  char *expanded
      = home && *home
            ? xconcatenated_filename (home, name + 1 + (name[1] == '/'), NULL)
            : NULL;
  free (name);
  return expanded;
}

static char *
state_directory (size_t *given)
{
  return user_directory ("XDG_STATE_HOME", ".local/state", given);
}

char *
state_file (char const *base)
{
  size_t given;
  char *directory = state_directory (&given);
  char *name
      = directory ? xconcatenated_filename (directory, base, NULL) : NULL;
  free (directory);
  return name;
}

bool
state_check_access (void)
{
  char *folder = state_directory (&(size_t){ 0 });
  bool const readable
      = !folder || access (folder, R_OK | X_OK) == 0 || errno != EACCES;
  if (!readable)
    error (0, errno, "%s", quote_file (folder));
  free (folder);
  return readable;
}

char *
state_list (char const *base)
{
  char *folder = state_file (base);
  char *names = folder ? savedir (folder, SAVEDIR_SORT_NONE) : NULL;
  free (folder);
  return names;
}

static bool
make_directory (char const *name)
{
  if (mkdir (name, S_IRWXU) != 0)
    return errno == EEXIST;
  disk_sync_name (name);
  return true;
}

bool
state_prepare (void)
{
  size_t given;
  char *directory = state_directory (&given);
  if (!directory)
    {
      state_warn ("$HOME", ENOENT);
      return false;
    }

  /* Only the last failure matters: a parent may exist and still refuse.  */
  for (char *slash = directory + given; (slash = strchr (slash + 1, '/'));)
    {
      *slash = '\0';
      make_directory (directory);
      *slash = '/';
    }
  bool const ready = make_directory (directory);
  if (!ready)
    state_warn (directory, errno);
  free (directory);
  return ready;
}

int
state_lock (char const *base)
{
  if (!state_prepare ())
    return -1;
  char *name = state_file (base);
  int const lock = open (name, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
  if (lock < 0)
    state_warn (name, errno);
  else
    disk_lock (lock, LOCK_EX);
  free (name);
  return lock;
}

void
state_put_away (char const *name)
{
  char *aside = xasprintf ("%s" STATE_DAMAGED "XXXXXX", name);
  int const file = isatty (STDIN_FILENO) ? mkstemp (aside) : -1;
  if (file >= 0 && close (file) == 0 && disk_rename (name, aside))
    error (0, 0, _ ("the damaged file is kept as %s"), quote_file (aside));
  else if (file >= 0)
    unlink (aside);
  free (aside);
}

void
state_warn (char const *name, int errnum)
{
  static bool warned;
  if (!warned)
    error (0, errnum,
           _ ("warning: this game and its score may not be kept: %s"),
           quote_file (name));
  warned = true;
}
