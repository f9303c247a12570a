/* The options: what each does, and the operands after them.  */

#include <config.h>

#include "options/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board/kind.h"
#include "common/message.h"
#include "options/config-file.h"
#include "options/table.h"
#include "options/usage.h"
#include "options/values.h"
#include "xalloc.h"

enum
{
  /* What a person does on a terminal. */
  PERSONAL_MODES
  = BIT (MODE_PLAY) | BIT (MODE_REVIEW) | BIT (MODE_STATS) | BIT (MODE_TRAIN),
  MAX_JOBS = 1024,
  ASSORTED_SIDE = 100
};

static bool
wants_color (enum when when)
{
  if (when != WHEN_AUTO)
    return when == WHEN_ALWAYS;

  char const *no_color = getenv ("NO_COLOR");
  char const *terminal = getenv ("TERM");
  return isatty (STDOUT_FILENO) && !(no_color && *no_color) && terminal
         && strcmp (terminal, "dumb") != 0;
}

static void
set_level (struct settings *settings, enum level level)
{
  struct level_size const size = level_size (level);
  settings->rows = size.rows;
  settings->columns = size.columns;
  settings->mines = size.mines;
}

/* Apply ID, if it is one of the options that choose the board. */
static void
apply_to_board (struct settings *settings, enum option_id id, char const *text)
{
  switch ((int) id)
    {
    case OPTION_BOARD:
      settings->board_file = value_file (text);
      break;
    case OPTION_LEVEL:
      set_level (settings, value_level (text));
      settings->level_given = true;
      break;
    case OPTION_SEED:
      settings->seed_given = true;
      settings->seed
          = value_number (option_specs[id].name, text, 0, UINT64_MAX);
      break;
    case OPTION_START:
      settings->start = value_start (text);
      break;
    case OPTION_NO_GUESS:
      settings->tier = value_tier (text);
      break;
    case OPTION_FIRST:
      value_first_cell (settings, text);
      break;
    case OPTION_FAIR:
      settings->rules[RULE_FAIR] = true;
      settings->rules[RULE_STRICT] = value_fairness (text) == FAIR_STRICT;
      break;
    default:
      break;
    }
}

static void
apply (struct settings *settings, enum option_id id, char const *text)
{
  char const *name = option_specs[id].name;
  if (id <= OPTION_SCORES)
    settings->mode = (enum mode) id;

  switch ((int) id)
    {
    case OPTION_GENERATE:
    case OPTION_AUTOPLAY:
      settings->count
          = value_number (name, text, id == OPTION_AUTOPLAY, UINT64_MAX);
      break;
    case OPTION_TRAIN:
      settings->subject = value_subject (text);
      break;
    case OPTION_RESUME:
      settings->resume = true;
      settings->resume_file = value_file (text);
      break;
    case OPTION_RETRY:
      settings->retry = true;
      settings->retry_move = text ? value_number (name, text, 1, IDX_MAX) : 0;
      break;
    case OPTION_COLOR:
      settings->color = wants_color (value_color (text));
      break;
    case OPTION_FORMAT:
      settings->format = value_format (text);
      break;
    case OPTION_MINES:
      settings->position_mines = (int32_t) value_number (
          name, text, 0, (uint64_t) MAX_SIDE * MAX_SIDE);
      break;
    case OPTION_HIDDEN:
      settings->hidden_marks = value_marks (text);
      break;
    case OPTION_CHECK:
      settings->answer_file = value_file (text);
      break;
    case OPTION_ASSORTED:
      settings->assorted = true;
      settings->rows = settings->columns = ASSORTED_SIDE;
      break;
    case OPTION_EFFORT:
      settings->effort = value_effort (text);
      settings->effort_given = true;
      break;
    case OPTION_JOBS:
      settings->jobs = (int32_t) value_number (name, text, 1, MAX_JOBS);
      break;
    case OPTION_HELP:
      usage_print_help ();
      exit (EXIT_SUCCESS);
    case OPTION_VERSION:
      usage_print_version ();
      exit (EXIT_SUCCESS);
    default:
      apply_to_board (settings, id, text);
      break;
    }
}

/* Carry out the options that take no value, and those that --modern means.  */
static void
set_switches (struct settings *settings, option_set given)
{
  bool *prefers = settings->display.prefers;
  if (given & BIT (OPTION_MODERN))
    {
      if (!(given
            & (BIT (OPTION_START) | BIT (OPTION_BOARD) | BIT (OPTION_RESUME)
               | BIT (OPTION_RETRY))))
        settings->start = START_OPENING;
      if (!(given & BIT (OPTION_COLOR)))
        settings->color = wants_color (WHEN_AUTO);
      given |= BIT (OPTION_GUARD_FLAGS) | BIT (OPTION_NO_DEBRIS)
               | BIT (OPTION_RULER) | BIT (OPTION_COUNTER);
    }
  settings->modern = given & BIT (OPTION_MODERN);
  settings->stay = given & BIT (OPTION_STAY);
  settings->rules[RULE_ASSIST] = given & BIT (OPTION_ASSIST);
  settings->rules[RULE_PRACTICE] = given & BIT (OPTION_PRACTICE);
  settings->rules[RULE_GUARD_FLAGS] = given & BIT (OPTION_GUARD_FLAGS);
  prefers[PREFER_NO_DEBRIS] = given & BIT (OPTION_NO_DEBRIS);
  prefers[PREFER_RULER] = given & BIT (OPTION_RULER);
  prefers[PREFER_BRIEF] = given & BIT (OPTION_BRIEF);
  prefers[PREFER_COUNTER] = given & BIT (OPTION_COUNTER);
  prefers[PREFER_FAST] = settings->effort == EFFORT_FAST;
}

/* Whether the operands are recorded games.  */
static bool
takes_games (struct settings const *settings)
{
  return settings->mode == MODE_REVIEW || settings->mode == MODE_STATS
         || settings->mode == MODE_TRAIN || settings->retry;
}

/* Exit if an option lacks the = before its value in WORDS, which has that
   value for each option, or null.  A file of that name is an operand, though.
 */
static void
check_detached (struct settings const *settings,
                char const *const words[OPTION_END])
{
  bool const files = takes_games (settings) || settings->mode == MODE_ANALYZE;
  for (enum option_id id = OPTION_FIELDS; id < OPTION_END; id++)
    if (words[id] && !(files && access (words[id], F_OK) == 0))
      usage_error (_ ("the = is missing; write --%s=%s"),
                   option_specs[id].name, quote_file_word (words[id]));
}

static void
take_operands (struct settings *settings, option_set given, int count,
               char **operands)
{
  static char const *const standard_input[] = { "-", NULL };
  bool const recorded = takes_games (settings);
  if (count > 0 || !recorded)
    settings->files
        = count > 0 ? (char const *const *) operands : standard_input;
  for (int i = 0; settings->answer_file && settings->files[i]; i++)
    if (strcmp (settings->answer_file, "-") == 0
        && strcmp (settings->files[i], "-") == 0)
      usage_error (
          _ ("the answer and the fields cannot both be standard input"));
  if (settings->retry && count > 1)
    usage_error (_ ("--retry takes one file, not also %s"),
                 quote_string (operands[1]));
  if (count == 0 || recorded || settings->mode == MODE_FIELDS
      || settings->mode == MODE_ANALYZE)
    return;

  for (int id = OPTION_SCORES; id <= OPTION_LEVEL; id++)
    if (given & BIT (id))
      usage_error (_ ("--%s leaves no use for the operand %s"),
                   option_specs[id].name, quote_string (operands[0]));
  if (settings->assorted && count != 2)
    usage_error (_ ("--assorted takes two numbers, ROWS COLUMNS, not %d"),
                 count);
  if (!settings->assorted && count == 1)
    {
      enum level const level = value_find_level (operands[0]);
      if (level == LEVELS)
        usage_error (_ ("a board takes three numbers, ROWS COLUMNS MINES, or "
                        "the name of a level, not %s"),
                     quote_string (operands[0]));
      set_level (settings, level);
      return;
    }
  if (!settings->assorted && count != 3)
    usage_error (_ ("a board takes three numbers, ROWS COLUMNS MINES, not %d"),
                 count);
  value_size (settings, operands);
  value_mines (settings, settings->assorted ? "0" : operands[2]);
}

static void
check_default (enum option_id id, char const *value)
{
  apply (&(struct settings){ 0 }, id, value);
}

/* Apply the defaults that the options GIVEN and the COUNT operands leave, and
   return them.  */
static option_set
apply_defaults (struct settings *settings, option_set given, int count)
{
  /* SETTINGS point to its values. */
  static struct defaults defaults;
  if (!(BIT (settings->mode) & PERSONAL_MODES)
      || settings->format == FORMAT_TSV || !isatty (STDIN_FILENO))
    return 0;
  if (given & BIT (OPTION_NO_CONFIG) || settings->bare_board)
    {
      /* A file that is not read may hold anything.  */
      settings->configured
          = config_file_effect (config_file_exists () ? ~(option_set) 0 : 0);
      return 0;
    }

  defaults = config_file_read (check_default);
  settings->configured = config_file_effect (defaults.given);
  option_set const left = config_file_defaults_left (&defaults, settings->mode,
                                                     given, count > 0);
  for (enum option_id id = OPTION_FIELDS; id < OPTION_END; id++)
    if (left & BIT (id))
      apply (settings, id, defaults.values[id]);
  settings->origins = config_file_origins (&defaults, left, given);
  return left;
}

struct settings
options_parse (int argc, char **argv)
{
  struct settings settings = { .no_arguments = argc <= 1,
                               .effort = EFFORT_BEST,
                               .position_mines = NO_TOTAL };
  set_level (&settings, LEVEL_BEGINNER);
  option_set given = 0;
  char const *detached[OPTION_END] = { NULL };
  /* getopt_long reorders ARGV, and each C library at a time of its own.  */
  char **typed = xmemdup (argv, argc * sizeof *argv);
  for (enum option_id id; (id = option_table_next (argc, argv)) != OPTION_END;)
    {
      given |= BIT (id);
      apply (&settings, id, optarg);
      for (int i = 1; !optarg && i + 1 < argc; i++)
        if (typed[i] == argv[optind - 1] && value_suits (id, typed[i + 1]))
          detached[id] = typed[i + 1];
    }
  free (typed);
  check_detached (&settings, detached);
  int const count = argc - optind;
  char **operands = argv + optind;
  settings.bare_board = !given && count > 1;
  given |= apply_defaults (&settings, given, count);
  settings.board_alone
      = (given & ~BIT (OPTION_NO_CONFIG)) == BIT (OPTION_BOARD);
  set_switches (&settings, given);
  option_table_check (&settings, given);
  take_operands (&settings, given, count, operands);
  return settings;
}
