/* The files in and below directories.  There may be very many, so those of a
   directory share the first part of their names.  */

#include <config.h>

#include "store/walk.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "basename-lgpl.h"
#include "common/message.h"
#include "error.h"
#include "formats/record.h"
#include "fts_.h"
#include "store/replace.h"
#include "store/savefile.h"
#include "store/state.h"
#include "store/unfinished.h"

static uint32_t
store (struct walk *walk, char const *text, idx_t length)
{
  idx_t const place = walk->text.length;
  if (place > INT32_MAX - length)
    xalloc_die ();
  char *copy = VECTOR_EXTEND (walk->text, length + 1);
  memcpy (copy, text, length);
  copy[length] = '\0';
  return (uint32_t) place;
}

static void
add (struct walk *walk, char const *name)
{
  char const *slash = strrchr (name, '/');
  idx_t const length = slash ? slash + 1 - name : 0;
  struct walked file = walk->list.length > 0
                           ? walk->list.items[walk->list.length - 1]
                           : (struct walked){ store (walk, "", 0), 0 };
  char const *folder = walk->text.items + file.folder;
  if (strncmp (folder, name, length) != 0 || folder[length])
    file.folder = store (walk, name, length);
  file.base = store (walk, name + length, (idx_t) strlen (name + length));
  VECTOR_PUSH (walk->list, file);
}

/* For the comparison, to which qsort passes no context. */
static char const *sorted_text;

static int
compare_files (void const *first, void const *second)
{
  struct walked const *a = first;
  struct walked const *b = second;
  int const order = strcmp (sorted_text + a->folder, sorted_text + b->folder);
  return order ? order : strcmp (sorted_text + a->base, sorted_text + b->base);
}

/* Whether NAME is a link to something below the directory ROOT, which is a
   real path or null.  */
static bool
leads_into (char const *name, char const *root)
{
  struct stat status;
  char *target = root && lstat (name, &status) == 0 && S_ISLNK (status.st_mode)
                     ? realpath (name, NULL)
                     : NULL;
  bool const within = target && strncmp (target, root, strlen (root)) == 0
                      && target[strlen (root)] == '/';
  free (target);
  return within;
}

/* Whether NAME is a file that mineswip keeps beside its games, here or in a
   copy of its directory.  A game that a player has given such a name is none.
 */
static bool
is_state_file (char const *name)
{
  char const *base = last_component (name);
  if (fnmatch ("*" STATE_DAMAGED "??????", base, 0) == 0
      || fnmatch (REPLACE_PREFIX "??????", base, 0) == 0)
    return true;

  /* The last is the temporary file of releases up to 1.3.  */
  static char const *const patterns[]
      = { "drills",  "drills.lock",  "games.lock",
          "history", "history.lock", STATE_LAST_GAME,
          "scores",  "scores.lock",  ".mineswip-??????",
          NULL };
  bool named = unfinished_is_name (base);
  for (char const *const *pattern = patterns; *pattern; pattern++)
    named |= fnmatch (*pattern, base, 0) == 0;
  if (!named)
    return false;
  /* The link to the last game leads nowhere once that is put away.  */
  struct stat status;
  if (stat (name, &status) != 0)
    return errno == ENOENT && lstat (name, &status) == 0;
  if (!S_ISREG (status.st_mode))
    return false;

  struct reader reader;
  struct match match = { 0 };
  reader_open (&reader, name);
  enum savefile_result const result
      = record_is_replay (&reader)
            ? SAVEFILE_DONE
            : savefile_read_stored (&reader, false, &match,
                                    &(struct display){ 0 });
  reader_close (&reader);
  if (result == SAVEFILE_DONE)
    match_free (&match);
  return result == SAVEFILE_DAMAGED || result == SAVEFILE_FOREIGN;
}

static void
visit (struct walk *walk, FTSENT const *entry)
{
  int const info = entry->fts_info;
  if (is_state_file (entry->fts_path))
    return;
  if (info == FTS_F)
    add (walk, entry->fts_path);
  if (info == FTS_F || info == FTS_D || info == FTS_DP)
    return;

  char const *name = quote_file (entry->fts_path);
  walk->failed = true;
  if (info == FTS_DC)
    error (0, 0, _ ("%s: this leads back to a directory above it"), name);
  else if (info == FTS_SLNONE)
    error (0, 0, _ ("%s: this link leads to no file"), name);
  else if (info == FTS_DEFAULT)
    error (0, 0, _ ("%s: this is not a regular file"), name);
  else
    error (0, entry->fts_errno, "%s", name);
}

static void
add_directory (struct walk *walk, char const *name)
{
  idx_t const first = walk->list.length;
  char *roots[] = { xstrdup (name), NULL };
  char *root = realpath (name, NULL);
  FTS *tree = fts_open (
      roots, FTS_LOGICAL | FTS_NOCHDIR | FTS_TIGHT_CYCLE_CHECK, NULL);
  for (FTSENT *entry; tree && (entry = fts_read (tree));)
    if ((entry->fts_info == FTS_F || entry->fts_info == FTS_D)
        && leads_into (entry->fts_path, root))
      fts_set (tree, entry, FTS_SKIP);
    else
      visit (walk, entry);
  if (errno != 0)
    {
      error (0, errno, "%s", quote_file (name));
      walk->failed = true;
    }
  if (tree && fts_close (tree) != 0)
    walk->failed = true;
  free (roots[0]);
  free (root);

  VECTOR_PUSH (walk->directories,
               ((struct walked_directory){ name, first, walk->list.length }));
  sorted_text = walk->text.items;
  if (walk->list.length > first)
    qsort (walk->list.items + first, walk->list.length - first,
           sizeof *walk->list.items, compare_files);
  else
    error (0, 0, _ ("%s: there is no game in this directory"),
           quote_file (name));
}

struct walk
walk_make (char const *const *operands)
{
  struct walk walk = { 0 };
  /* A pattern of the shell may have brought in all of the state directory.  */
  bool const several = operands[0] && operands[1];
  for (struct stat status; *operands; operands++)
    if (strcmp (*operands, "-") != 0 && stat (*operands, &status) == 0
        && S_ISDIR (status.st_mode))
      add_directory (&walk, *operands);
    else if (!several || !is_state_file (*operands))
      add (&walk, *operands);
  return walk;
}

void
walk_free (struct walk *walk)
{
  free (walk->list.items);
  free (walk->text.items);
  free (walk->directories.items);
}

struct walked_directory const *
walk_directory (struct walk const *walk, idx_t index)
{
  for (idx_t i = 0; i < walk->directories.length; i++)
    if (walk->directories.items[i].first <= index
        && index < walk->directories.items[i].end)
      return &walk->directories.items[i];
  return NULL;
}

char *
walk_name (struct walk const *walk, idx_t index)
{
  char const *folder = walk->text.items + walk->list.items[index].folder;
  char const *base = walk->text.items + walk->list.items[index].base;
  char *name = xmalloc (strlen (folder) + strlen (base) + 1);
  stpcpy (stpcpy (name, folder), base);
  return name;
}
