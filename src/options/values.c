/* The values on the command line.  */

#include <config.h>

#include "options/values.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "argmatch.h"
#include "c-strcase.h"
#include "common/message.h"
#include "input/scan.h"
#include "minmax.h"
#include "store/state.h"
#include "xalloc.h"
#include "xstrtol.h"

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

/* A word for the value of an option, and the enum that it stands for.  A list
   of them ends with a null name.  */
struct word
{
  char const *name;
  int value;
  /* If a Korean screen shows it in Korean: that, in UTF-8 and in EUC-KR.  It
     is understood in every locale.  */
  char const *korean[2];
};

static struct word const levels[] = {
  { N_ ("beginner"), LEVEL_BEGINNER, { "초급", "\xc3\xca\xb1\xde" } },
  { N_ ("intermediate"), LEVEL_INTERMEDIATE, { "중급", "\xc1\xdf\xb1\xde" } },
  { N_ ("expert"), LEVEL_EXPERT, { "고급", "\xb0\xed\xb1\xde" } },
  { 0 }
};

static struct word const starts[]
    = { { N_ ("any"),
          START_ANY,
          { "보장 없음", "\xba\xb8\xc0\xe5\x20\xbe\xf8\xc0\xbd" } },
        { N_ ("safe"), START_SAFE, { "안전", "\xbe\xc8\xc0\xfc" } },
        { N_ ("opening"), START_OPENING, { "공백", "\xb0\xf8\xb9\xe9" } },
        { 0 } };

/* TRANSLATORS: Values of options.  The translation can be typed too.  */
static struct word const tiers[]
    = { { N_ ("easy"), START_EASY, { "쉬움", "\xbd\xac\xbf\xf2" } },
        { N_ ("medium"), START_MEDIUM, { "보통", "\xba\xb8\xc5\xeb" } },
        { N_ ("hard"), START_HARD, { "어려움", "\xbe\xee\xb7\xc1\xbf\xf2" } },
        { N_ ("evil"), START_EVIL, { "극악", "\xb1\xd8\xbe\xc7" } },
        { 0 } };

static struct word const fairnesses[]
    = { { N_ ("strict"), FAIR_STRICT, { "엄격", "\xbe\xf6\xb0\xdd" } },
        { 0 } };

static struct word const whens[]
    = { { N_ ("always"), WHEN_ALWAYS, { "항상", "\xc7\xd7\xbb\xf3" } },
        { N_ ("auto"), WHEN_AUTO, { "자동", "\xc0\xda\xb5\xbf" } },
        { N_ ("never"), WHEN_NEVER, { "안 씀", "\xbe\xc8\x20\xbe\xb8" } },
        { 0 } };

static struct word const formats[] = { { "text", FORMAT_TEXT, { 0 } },
                                       { "tsv", FORMAT_TSV, { 0 } },
                                       { "mbf", FORMAT_MBF, { 0 } },
                                       { "bare", FORMAT_BARE, { 0 } },
                                       { 0 } };

static struct word const efforts[] = { { "fast", EFFORT_FAST, { 0 } },
                                       { "best", EFFORT_BEST, { 0 } },
                                       { 0 } };

static struct word const *
subjects (void)
{
  static struct word words[SUBJECTS + 1] = {
    [PATTERN_SINGLE].korean = { "단일", "\xb4\xdc\xc0\xcf" },
    [PATTERN_CHAIN].korean = { "연쇄", "\xbf\xac\xbc\xe2" },
    [PATTERN_CASES].korean = { "가정", "\xb0\xa1\xc1\xa4" },
    [PATTERN_COUNT].korean = { "개수", "\xb0\xb3\xbc\xf6" },
    [SUBJECT_GUESS].korean = { "찍기", "\xc2\xef\xb1\xe2" },
  };
  for (enum subject subject = 0; subject < SUBJECTS; subject++)
    {
      words[subject].name = subject_name (subject);
      words[subject].value = subject;
    }
  return words;
}

/* The one of WORDS that TEXT spells in full, in English or Korean, or null. */
static struct word const *
find_word (struct word const *words, char const *text)
{
  for (; words->name; words++)
    if (c_strcasecmp (text, words->name) == 0
        || (words->korean[0]
            && (strcmp (text, words->korean[0]) == 0
                || strcmp (text, words->korean[1]) == 0)))
      return words;
  return NULL;
}

/* The value of the one of WORDS that TEXT spells or abbreviates, in any letter
   case.  If there is none, report that for OPTION with both forms of each
   word, and exit; or if OPTION is null, return -1.  */
static int
match (char const *option, char const *text, struct word const *words)
{
  struct word const *exact = find_word (words, text);
  if (exact)
    return exact->value;

  /* No list is longer than that of the subjects.  */
  char const *names[2 * SUBJECTS + 1] = { NULL };
  int values[2 * SUBJECTS];
  for (int count = 0; words->name; words++)
    for (int form = 0; form <= (strcmp (_ (words->name), words->name) != 0);
         form++)
      {
        names[count] = form ? _ (words->name) : words->name;
        values[count++] = words->value;
      }
  char *lower = xstrdup (text);
  for (char *letter = lower; *letter; letter++)
    *letter = (char) c_tolower (*letter);
  ptrdiff_t const index = ARGMATCH (lower, names, values);
  free (lower);
  if (index >= 0)
    return values[index];
  if (!option)
    return -1;
  argmatch_invalid (option, quote_prepare (text), index);
  ARGMATCH_VALID (names, values);
  usage_exit ();
}

enum level
value_find_level (char const *text)
{
  int const level = match (NULL, text, levels);
  return level < 0 ? LEVELS : (enum level) level;
}

enum level
value_level (char const *text)
{
  return match ("--level", text, levels);
}

enum start
value_start (char const *text)
{
  return match ("--start", text, starts);
}

enum start
value_tier (char const *text)
{
  return text ? match ("--no-guess", text, tiers) : START_NO_GUESS;
}

enum format
value_format (char const *text)
{
  return match ("--format", text, formats);
}

enum effort
value_effort (char const *text)
{
  return match ("--effort", text, efforts);
}

enum when
value_color (char const *text)
{
  return text ? match ("--color", text, whens) : WHEN_ALWAYS;
}

enum fairness
value_fairness (char const *text)
{
  return text ? match ("--fair", text, fairnesses) : FAIR_ON;
}

enum subject
value_subject (char const *text)
{
  return text ? match ("--train", text, subjects ()) : SUBJECTS;
}

bool
value_suits (enum option_id id, char const *text)
{
  struct word const *words = id == OPTION_TRAIN      ? subjects ()
                             : id == OPTION_NO_GUESS ? tiers
                             : id == OPTION_FAIR     ? fairnesses
                             : id == OPTION_COLOR    ? whens
                                                     : NULL;
  if (words)
    return find_word (words, text);
  if (id == OPTION_RESUME)
    return access (text, F_OK) == 0;
  return id == OPTION_RETRY && convert (text, &(uintmax_t){ 0 }) == LONGINT_OK;
}

char const *
value_file (char const *text)
{
  /* The settings point to these for the whole run.  */
  static VECTOR (char *) names;
  char *name
      = text && access (text, F_OK) != 0 ? user_file (span_of (text)) : NULL;
  if (name)
    VECTOR_PUSH (names, name);
  return name ? name : text;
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
