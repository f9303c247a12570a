/* The values on the command line.  */

#include <config.h>

#include "option-values.h"

#include <string.h>

#include "argmatch.h"
#include "common/message.h"
#include "input/scan.h"
#include "minmax.h"
#include "xstrtol.h"

static struct span
span_of (char const *text)
{
  return (struct span){ text, (idx_t) strlen (text) };
}

/* Store the decimal TEXT, which may have blanks around it, in *NUMBER.  */
static strtol_error
convert (char const *text, uintmax_t *number)
{
  char *end;
  text += strspn (text, " \t");
  if (!c_isdigit (*text))
    return LONGINT_INVALID;
  strtol_error const status = xstrtoumax (text, &end, 10, number, NULL);
  return end[strspn (end, " \t")] ? LONGINT_INVALID : status;
}

static bool
parse_number (char const *text, uint64_t low, uint64_t high, uintmax_t *number)
{
  return convert (text, number) == LONGINT_OK && low <= *number
         && *number <= high;
}

uint64_t
value_number (char const *name, char const *text, uint64_t low, uint64_t high)
{
  uintmax_t number;
  if (!parse_number (text, low, high, &number))
    usage_error (_ ("--%s takes a whole number from %ju to %ju, not %s"), name,
                 (uintmax_t) low, (uintmax_t) high, quote_string (text));
  return number;
}

/* The value that TEXT, or the only word that it abbreviates, has in the
   tables KIND_words and KIND_values.  */
#define MATCH(option, text, kind) \
  (argmatch_die = usage_exit, \
   XARGMATCH (option, quote_prepare (text), kind##_words, kind##_values))

static char const *const level_words[]
    = { "beginner", "intermediate", "expert", NULL };
static enum level const level_values[]
    = { LEVEL_BEGINNER, LEVEL_INTERMEDIATE, LEVEL_EXPERT };
ARGMATCH_VERIFY (level_words, level_values);

static char const *const start_words[] = { "any", "safe", "opening", NULL };
static enum start const start_values[]
    = { START_ANY, START_SAFE, START_OPENING };
ARGMATCH_VERIFY (start_words, start_values);

static char const *const tier_words[]
    = { "easy", "medium", "hard", "evil", NULL };
static enum start const tier_values[]
    = { START_EASY, START_MEDIUM, START_HARD, START_EVIL };
ARGMATCH_VERIFY (tier_words, tier_values);

static char const *const format_words[]
    = { "text", "tsv", "mbf", "bare", NULL };
static enum format const format_values[]
    = { FORMAT_TEXT, FORMAT_TSV, FORMAT_MBF, FORMAT_BARE };
ARGMATCH_VERIFY (format_words, format_values);

static char const *const effort_words[] = { "fast", "best", NULL };
static enum effort const effort_values[] = { EFFORT_FAST, EFFORT_BEST };
ARGMATCH_VERIFY (effort_words, effort_values);

static char const *const fairness_words[] = { "strict", NULL };
static enum fairness const fairness_values[] = { FAIR_STRICT };
ARGMATCH_VERIFY (fairness_words, fairness_values);

static char const *const when_words[] = { "always", "auto", "never", NULL };
static enum when const when_values[] = { WHEN_ALWAYS, WHEN_AUTO, WHEN_NEVER };
ARGMATCH_VERIFY (when_words, when_values);

enum level
value_find_level (char const *text)
{
  /* The Korean names, in UTF-8 and in EUC-KR.  */
  static char const *const korean[LEVELS][2] = {
    [LEVEL_BEGINNER] = { "초급", "\xc3\xca\xb1\xde" },
    [LEVEL_INTERMEDIATE] = { "중급", "\xc1\xdf\xb1\xde" },
    [LEVEL_EXPERT] = { "고급", "\xb0\xed\xb1\xde" },
  };
  for (enum level level = 0; level < LEVELS; level++)
    if (strcmp (text, korean[level][0]) == 0
        || strcmp (text, korean[level][1]) == 0)
      return level;
  ptrdiff_t const index = ARGMATCH (text, level_words, level_values);
  return index < 0 ? LEVELS : level_values[index];
}

enum level
value_level (char const *text)
{
  enum level const level = value_find_level (text);
  return level != LEVELS ? level : MATCH ("--level", text, level);
}

enum start
value_start (char const *text)
{
  return MATCH ("--start", text, start);
}

enum start
value_tier (char const *text)
{
  /* The Korean names, in UTF-8 and in EUC-KR.  */
  static char const *const korean[STARTS][2] = {
    [START_EASY] = { "쉬움", "\xbd\xac\xbf\xf2" },
    [START_MEDIUM] = { "보통", "\xba\xb8\xc5\xeb" },
    [START_HARD] = { "어려움", "\xbe\xee\xb7\xc1\xbf\xf2" },
    [START_EVIL] = { "극악", "\xb1\xd8\xbe\xc7" },
  };
  if (!text)
    return START_NO_GUESS;
  for (enum start tier = START_EASY; tier <= START_EVIL; tier++)
    if (strcmp (text, korean[tier][0]) == 0
        || strcmp (text, korean[tier][1]) == 0)
      return tier;
  return MATCH ("--no-guess", text, tier);
}

enum format
value_format (char const *text)
{
  return MATCH ("--format", text, format);
}

enum effort
value_effort (char const *text)
{
  return MATCH ("--effort", text, effort);
}

enum when
value_color (char const *text)
{
  return text ? MATCH ("--color", text, when) : WHEN_ALWAYS;
}

enum fairness
value_fairness (char const *text)
{
  return text ? MATCH ("--fair", text, fairness) : FAIR_ON;
}

enum pattern
value_pattern (char const *text)
{
  char const *pattern_words[PATTERNS + 1] = { NULL };
  enum pattern pattern_values[PATTERNS];
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    {
      pattern_words[pattern] = pattern_name (pattern);
      pattern_values[pattern] = pattern;
    }
  return text ? MATCH ("--train", text, pattern) : PATTERNS;
}

char const *
value_marks (char const *text)
{
  char const *mark = text;
  while (*mark && !c_iscntrl (*mark) && !strchr (" ,12345678", *mark))
    mark++;
  if (*mark || !*text)
    usage_error (
        _ ("--hidden takes any marks but a blank, a comma and 1 to 8, not %s"),
        quote_string (text));
  return text;
}

void
value_first_cell (struct settings *settings, char const *text)
{
  struct span rest = span_of (text);
  if (!(scan_between (&rest, 1, MAX_SIDE, &settings->first_row)
        && scan_char (&rest, ',')
        && scan_between (&rest, 1, MAX_SIDE, &settings->first_column)
        && scan_end (&rest)))
    usage_error (_ ("--first takes ROW,COLUMN, each from 1 to %d, not %s"),
                 MAX_SIDE, quote_string (text));
}

void
value_size (struct settings *settings, char *const text[2])
{
  uintmax_t rows;
  uintmax_t columns;
  if (!parse_number (text[0], 1, MAX_SIDE, &rows))
    usage_error (_ ("the number of rows must be from 1 to %d, not %s"),
                 MAX_SIDE, quote_string (text[0]));
  if (!parse_number (text[1], 1, MAX_SIDE, &columns))
    usage_error (_ ("the number of columns must be from 1 to %d, not %s"),
                 MAX_SIDE, quote_string (text[1]));
  settings->rows = (int32_t) rows;
  settings->columns = (int32_t) columns;
}

void
value_mines (struct settings *settings, char const *text)
{
  uintmax_t mines;
  /* Any larger number, however long, fills the board.  */
  if (convert (text, &mines) == LONGINT_INVALID)
    usage_error (
        _ ("the number of mines must be a whole number, 0 or more, not %s"),
        quote_string (text));
  settings->mines
      = (int32_t) MIN (mines, (uintmax_t) settings->rows * settings->columns);
}
