/* The configuration file. */

#include <config.h>

#include "options/config-file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/buffer.h"
#include "common/message.h"
#include "concat-filename.h"
#include "input/reader.h"
#include "store/state.h"
#include "xvasprintf.h"

/* What would turn every run into something else. */
#define ACTIONS \
  (BIT (OPTION_RESUME) | BIT (OPTION_RETRY) | BIT (OPTION_FORMAT) \
   | BIT (OPTION_NO_CONFIG) | BIT (OPTION_HELP) | BIT (OPTION_VERSION))

/* Return the new name of the first file that can be read in the system's
   directories, or null.  The XDG specification says to ignore a relative one.
 */
static char *
system_file (void)
{
  char const *list = getenv ("XDG_CONFIG_DIRS");
  for (list = list && *list ? list : "/etc/xdg"; *list;)
    {
      int const length = (int) strcspn (list, ":");
      char *name = xasprintf ("%.*s/" PACKAGE "/config", length, list);
      if (*list == '/' && access (name, R_OK) == 0)
        return name;
      free (name);
      list += length + (list[length] == ':');
    }
  return NULL;
}

/* Return the new name of the user's file, or else the system's, or null.  */
static char *
find_file (void)
{
  char *directory
      = user_directory ("XDG_CONFIG_HOME", ".config", &(size_t){ 0 });
  char *name
      = directory ? xconcatenated_filename (directory, "config", NULL) : NULL;
  free (directory);
  /* A directory that cannot be searched, as after su, is someone else's.  */
  if (name
      && (access (name, F_OK) == 0
          || (errno != ENOENT && errno != ENOTDIR && errno != EACCES)))
    return name;
  free (name);
  return system_file ();
}

/* The options that cannot stand as defaults beside ID. */
static option_set
displaced_by (enum option_id id)
{
  return BIT (id) | option_table_rivals (id)
         | (id == OPTION_START ? BIT (OPTION_NO_GUESS) : 0)
         | (id == OPTION_NO_GUESS ? BIT (OPTION_START) : 0);
}

/* Write LINE, which is trimmed, to WORD as it would stand on a command line.
 */
static void
spell_out (FILE *word, struct span line)
{
  while (line.length > 0 && *line.text == '-')
    span_skip (&line, 1);
  idx_t length = 0;
  while (length < line.length && !strchr ("= \t", line.text[length]))
    length++;
  fprintf (word, "--%.*s", (int) length, line.text);
  span_skip (&line, length);
  if (scan_char (&line, '=') || !scan_end (&line))
    {
      line = span_unquote (span_trim (line));
      fprintf (word, "=%.*s", (int) line.length, line.text);
    }
}

static void
take_line (struct defaults *defaults, struct span line, intmax_t number,
           void (*check) (enum option_id, char const *))
{
  if (line.length > MAX_LINE)
    usage_error (_ ("the line is over %d bytes long"), MAX_LINE);
  char const *comment = memchr (line.text, '#', line.length);
  line = span_trim (
      (struct span){ line.text, comment ? comment - line.text : line.length });
  if (line.length == 0)
    return;

  struct buffer word;
  buffer_open (&word);
  spell_out (word.stream, line);
  buffer_text (&word);
  optind = 0;
  enum option_id const id
      = option_table_next (2, (char *[]){ word.text, word.text, NULL });
  if (id == OPTION_END || memchr (line.text, '\0', line.length))
    usage_error (_ ("unknown or ambiguous option %s"),
                 quote_text (line.text, line.length));
  if (id < OPTION_RESUME || ACTIONS & BIT (id))
    usage_error (_ ("--%s cannot be a default; give it on the command line"),
                 option_specs[id].name);
  check (id, optarg);

  defaults->given = (defaults->given & ~displaced_by (id)) | BIT (id);
  free (defaults->values[id]);
  defaults->values[id] = optarg ? xstrdup (optarg) : NULL;
  defaults->lines[id] = number;
  buffer_close (&word);
}

bool
config_file_exists (void)
{
  char *name = find_file ();
  bool const exists = name;
  free (name);
  return exists;
}

struct configured
config_file_effect (option_set given)
{
  return (struct configured){
    .start
    = given
      & (BIT (OPTION_START) | BIT (OPTION_NO_GUESS) | BIT (OPTION_MODERN)),
    .rules = { [RULE_PRACTICE] = given & BIT (OPTION_PRACTICE),
               [RULE_GUARD_FLAGS]
               = given & (BIT (OPTION_GUARD_FLAGS) | BIT (OPTION_MODERN)),
               [RULE_ASSIST] = given & BIT (OPTION_ASSIST),
               [RULE_FAIR] = given & BIT (OPTION_FAIR) }
  };
}

struct defaults
config_file_read (void (*check) (enum option_id id, char const *value))
{
  struct defaults defaults = { .file = find_file () };
  if (!defaults.file)
    return defaults;

  struct reader reader;
  reader_open (&reader, defaults.file);
  for (struct span line; reader_content (&reader, MAX_LINE, &line);)
    {
      message_locate (defaults.file, reader.line);
      take_line (&defaults, line, reader.line, check);
    }
  message_locate (NULL, 0);
  if (reader_report (&reader))
    exit (EXIT_FAILURE);
  reader_close (&reader);
  return defaults;
}

/* The line of ID, if that is among the options LEFT of DEFAULTS, or else 0. */
static intmax_t
line_of (struct defaults const *defaults, option_set left, enum option_id id)
{
  return left & BIT (id) ? defaults->lines[id] : 0;
}

struct origins
config_file_origins (struct defaults const *defaults, option_set left,
                     option_set given)
{
  /* The start of "modern" gives way to any on the command line.  */
  if (given & (BIT (OPTION_START) | BIT (OPTION_NO_GUESS)))
    left &= ~BIT (OPTION_MODERN);
  enum option_id const start = left & BIT (OPTION_NO_GUESS) ? OPTION_NO_GUESS
                               : left & BIT (OPTION_START)  ? OPTION_START
                                                            : OPTION_MODERN;
  return (struct origins){ .file = defaults->file,
                           .board = line_of (defaults, left, OPTION_BOARD),
                           .first = line_of (defaults, left, OPTION_FIRST),
                           .start = line_of (defaults, left, start),
                           .fair = line_of (defaults, left, OPTION_FAIR) };
}

option_set
config_file_defaults_left (struct defaults const *defaults, enum mode mode,
                           option_set given, bool sized)
{
  option_set left = defaults->given;
  for (enum option_id id = OPTION_FIELDS; id < OPTION_END; id++)
    if (given & BIT (id))
      left &= ~displaced_by (id);
    else if (!(option_specs[id].modes & BIT (mode)))
      left &= ~BIT (id);

  /* A seed is meant for a board, and would make every round the same. */
  if (mode == MODE_TRAIN)
    left &= ~BIT (OPTION_SEED);
  /* Likewise a level, which would hide the games of all others.  */
  if (mode == MODE_STATS)
    left &= ~BIT (OPTION_LEVEL);
  if (sized)
    left &= ~(BIT (OPTION_LEVEL) | BIT (OPTION_BOARD));
  if (given & BIT (OPTION_MODERN))
    left &= ~(BIT (OPTION_START) | BIT (OPTION_COLOR));
  /* A first cell is meant for the file's own board. */
  if (sized || given & (BIT (OPTION_LEVEL) | BIT (OPTION_BOARD)))
    left &= ~BIT (OPTION_FIRST);
  /* A game that is under way keeps its rules. */
  if (given & (BIT (OPTION_RESUME) | BIT (OPTION_RETRY)))
    left &= ~(BIT (OPTION_ASSIST) | BIT (OPTION_PRACTICE) | BIT (OPTION_FAIR));
  return left;
}
