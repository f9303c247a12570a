/* The options: what each does, and the operands after them.  */

#include <config.h>

#include "options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board/levels.h"
#include "c-ctype.h"
#include "common/message.h"
#include "operands.h"
#include "option-table.h"
#include "usage.h"

enum
{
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
          = operand_number (name, text, id == OPTION_AUTOPLAY, UINT64_MAX);
      break;
    case OPTION_RESUME:
      settings->resume = true;
      settings->resume_file = text;
      break;
    case OPTION_RETRY:
      settings->retry = true;
      settings->retry_move
          = text ? operand_number (name, text, 1, IDX_MAX) : 0;
      break;
    case OPTION_BOARD:
      settings->board_file = text;
      break;
    case OPTION_LEVEL:
      set_level (settings, operand_level (text));
      break;
    case OPTION_SEED:
      settings->seed_given = true;
      settings->seed = operand_number (name, text, 0, UINT64_MAX);
      break;
    case OPTION_START:
      settings->start = operand_start (text);
      break;
    case OPTION_NO_GUESS:
      settings->tier = operand_tier (text);
      break;
    case OPTION_FIRST:
      operand_first_cell (settings, text);
      break;
    case OPTION_FAIR:
      settings->rules[RULE_FAIR] = true;
      settings->rules[RULE_STRICT] = operand_fairness (text) == FAIR_STRICT;
      break;
    case OPTION_COLOR:
      settings->color = wants_color (operand_color (text));
      break;
    case OPTION_FORMAT:
      settings->format = operand_format (text);
      break;
    case OPTION_MINES:
      settings->position_mines = (int32_t) operand_number (
          name, text, 0, (uint64_t) MAX_SIDE * MAX_SIDE);
      break;
    case OPTION_HIDDEN:
      settings->hidden_marks = operand_marks (text);
      break;
    case OPTION_CHECK:
      settings->answer_file = text;
      break;
    case OPTION_ASSORTED:
      settings->assorted = true;
      settings->rows = settings->columns = ASSORTED_SIDE;
      break;
    case OPTION_EFFORT:
      settings->effort = operand_effort (text);
      settings->effort_given = true;
      break;
    case OPTION_JOBS:
      settings->jobs = (int32_t) operand_number (name, text, 1, MAX_JOBS);
      break;
    case OPTION_HELP:
      usage_print_help ();
      exit (EXIT_SUCCESS);
    case OPTION_VERSION:
      usage_print_version ();
      exit (EXIT_SUCCESS);
    default:
      break;
    }
}

/* Report what getopt_long refused in WORD.  Its own messages would repeat
   the word unquoted, control characters and all.  */
static _Noreturn void
refuse_option (char const *word)
{
  if (optopt >= OPTION_BASE)
    {
      struct option_spec const *spec = &option_specs[optopt - OPTION_BASE];
      if (spec->argument == no_argument)
        usage_error (_ ("--%s takes no value"), spec->name);
      usage_error (_ ("--%s needs a value"), spec->name);
    }
  if (c_isdigit (optopt))
    usage_error (_ ("no number here can be negative"));
  char const letter[] = { '-', (char) optopt, '\0' };
  usage_error (_ ("unknown or ambiguous option %s"),
               quote_string (optopt ? letter : word));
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

static void
take_operands (struct settings *settings, option_set given, int count,
               char **operands)
{
  static char const *const standard_input[] = { "-", NULL };
  bool const recorded = settings->mode == MODE_REVIEW || settings->retry;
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
  if (!settings->assorted && count != 3)
    usage_error (_ ("a board takes three numbers, ROWS COLUMNS MINES, not %d"),
                 count);
  operand_size (settings, operands);
  operand_mines (settings, settings->assorted ? "0" : operands[2]);
}

struct settings
options_parse (int argc, char **argv)
{
  struct option const *options = option_table_for_getopt ();
  struct settings settings = { .no_arguments = argc <= 1,
                               .effort = EFFORT_BEST,
                               .position_mines = NO_TOTAL };
  set_level (&settings, LEVEL_BEGINNER);
  option_set given = 0;
  opterr = 0;
  for (int code; (code = getopt_long (argc, argv, "", options, NULL)) != -1;)
    {
      if (code < OPTION_BASE)
        refuse_option (argv[optind - 1]);
      given |= BIT (code - OPTION_BASE);
      apply (&settings, code - OPTION_BASE, optarg);
    }
  settings.bare_board = !given && optind < argc;
  settings.board_alone = given == BIT (OPTION_BOARD);
  set_switches (&settings, given);
  option_table_check (&settings, given);
  take_operands (&settings, given, argc - optind, argv + optind);
  return settings;
}
