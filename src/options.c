/* The options: their names, where they apply, and which exclude which.  */

#include <config.h>

#include "options.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board/levels.h"
#include "c-ctype.h"
#include "common/message.h"
#include "operands.h"
#include "usage.h"

enum
{
  MAX_JOBS = 1024
};

/* The options that choose a mode have that mode's value.  */
enum option_id
{
  OPTION_FIELDS = MODE_FIELDS,
  OPTION_GENERATE = MODE_GENERATE,
  OPTION_ANALYZE = MODE_ANALYZE,
  OPTION_AUTOPLAY = MODE_AUTOPLAY,
  OPTION_SCORES = MODE_SCORES,
  OPTION_RESUME,
  OPTION_BOARD,
  OPTION_LEVEL,
  OPTION_SEED,
  OPTION_START,
  OPTION_NO_GUESS,
  OPTION_FIRST,
  OPTION_PRACTICE,
  OPTION_GUARD_FLAGS,
  OPTION_NO_DEBRIS,
  OPTION_RULER,
  OPTION_COLOR,
  OPTION_BRIEF,
  OPTION_FORMAT,
  OPTION_MINES,
  OPTION_EFFORT,
  OPTION_JOBS,
  OPTION_HELP,
  OPTION_VERSION,
  OPTION_END
};

#define BIT(number) (1U << (number))

enum
{
  PLAYING = BIT (MODE_PLAY),
  GUESSING = PLAYING | BIT (MODE_ANALYZE) | BIT (MODE_AUTOPLAY),
  DEALING = PLAYING | BIT (MODE_GENERATE) | BIT (MODE_AUTOPLAY),
  DEALING_OPTIONS = BIT (OPTION_LEVEL) | BIT (OPTION_SEED) | BIT (OPTION_START)
                    | BIT (OPTION_NO_GUESS),
  /* getopt_long returns an option's id plus this, which is no character.  */
  OPTION_BASE = UCHAR_MAX + 1
};

struct option_rule
{
  char const *name;
  int argument;
  unsigned modes;    /* Where it applies.  */
  unsigned trait;    /* What it gives a game.  */
  unsigned excludes; /* The options that contradict it.  */
};

static struct option_rule const rules[OPTION_END] = {
  [OPTION_FIELDS] = { "fields", no_argument, BIT (MODE_FIELDS), 0, 0 },
  [OPTION_GENERATE]
  = { "generate", required_argument, BIT (MODE_GENERATE), 0, 0 },
  [OPTION_ANALYZE] = { "analyze", no_argument, BIT (MODE_ANALYZE), 0, 0 },
  [OPTION_AUTOPLAY]
  = { "autoplay", required_argument, BIT (MODE_AUTOPLAY), 0, 0 },
  [OPTION_SCORES] = { "scores", no_argument, BIT (MODE_SCORES), 0, 0 },
  [OPTION_RESUME]
  = { "resume", optional_argument, PLAYING, 0,
      DEALING_OPTIONS | BIT (OPTION_BOARD) | BIT (OPTION_FIRST) },
  [OPTION_BOARD] = { "board", required_argument, PLAYING | BIT (MODE_AUTOPLAY),
                     TRAIT_CHOSEN_BOARD, DEALING_OPTIONS },
  [OPTION_LEVEL] = { "level", required_argument, DEALING, 0, 0 },
  [OPTION_SEED] = { "seed", required_argument, DEALING, TRAIT_CHOSEN_SEED, 0 },
  [OPTION_START] = { "start", required_argument, DEALING, 0, 0 },
  [OPTION_NO_GUESS] = { "no-guess", no_argument, DEALING, 0, 0 },
  [OPTION_FIRST] = { "first", required_argument, DEALING, 0, 0 },
  [OPTION_PRACTICE] = { "practice", no_argument, PLAYING, TRAIT_PRACTICE, 0 },
  [OPTION_GUARD_FLAGS]
  = { "guard-flags", no_argument, PLAYING, TRAIT_GUARD_FLAGS, 0 },
  [OPTION_NO_DEBRIS]
  = { "no-debris", no_argument, PLAYING, TRAIT_NO_DEBRIS, 0 },
  [OPTION_RULER] = { "ruler", no_argument, PLAYING, TRAIT_RULER, 0 },
  [OPTION_COLOR]
  = { "color", optional_argument, PLAYING | BIT (MODE_ANALYZE), 0, 0 },
  [OPTION_BRIEF] = { "brief", no_argument, PLAYING, TRAIT_BRIEF, 0 },
  [OPTION_FORMAT]
  = { "format", required_argument,
      BIT (MODE_GENERATE) | BIT (MODE_ANALYZE) | BIT (MODE_AUTOPLAY), 0, 0 },
  [OPTION_MINES] = { "mines", required_argument, BIT (MODE_ANALYZE), 0, 0 },
  [OPTION_EFFORT] = { "effort", required_argument, GUESSING, 0, 0 },
  [OPTION_JOBS] = { "jobs", required_argument, BIT (MODE_AUTOPLAY), 0, 0 },
  [OPTION_HELP] = { "help", no_argument, 0, 0, 0 },
  [OPTION_VERSION] = { "version", no_argument, 0, 0, 0 },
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
  char const *name = rules[id].name;
  settings->traits |= rules[id].trait;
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
    case OPTION_BOARD:
      settings->board_file = text;
      break;
    case OPTION_LEVEL:
      set_level (settings, operand_level (text));
      break;
    case OPTION_SEED:
      settings->seed = operand_number (name, text, 0, UINT64_MAX);
      break;
    case OPTION_START:
      settings->start = operand_start (text);
      break;
    case OPTION_FIRST:
      operand_first_cell (settings, text);
      break;
    case OPTION_COLOR:
      settings->color = wants_color (operand_color (text));
      break;
    case OPTION_FORMAT:
      settings->format = operand_format (text);
      break;
    case OPTION_MINES:
      settings->screen_mines = (int32_t) operand_number (
          name, text, 0, (uint64_t) MAX_SIDE * MAX_SIDE);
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
      struct option_rule const *rule = &rules[optopt - OPTION_BASE];
      if (rule->argument == no_argument)
        usage_error (_ ("--%s takes no value"), rule->name);
      usage_error (_ ("--%s needs a value"), rule->name);
    }
  if (c_isdigit (optopt))
    usage_error (_ ("no number here can be negative"));
  char const letter[] = { '-', (char) optopt, '\0' };
  usage_error (_ ("unknown or ambiguous option %s"),
               quote_string (optopt ? letter : word));
}

/* GIVEN has a bit for each option that was.  */
static void
check_options (struct settings *settings, unsigned given)
{
  for (int id = OPTION_FIELDS; id < OPTION_END; id++)
    {
      if (!(given & BIT (id)))
        continue;
      if (!(rules[id].modes & BIT (settings->mode)))
        {
          if (settings->mode == MODE_PLAY)
            usage_error (_ ("--%s does not apply to playing a game"),
                         rules[id].name);
          usage_error (_ ("--%s cannot be used with --%s"), rules[id].name,
                       rules[settings->mode].name);
        }
      for (int other = OPTION_FIELDS; other < OPTION_END; other++)
        if (given & rules[id].excludes & BIT (other))
          usage_error (_ ("--%s cannot be used with --%s"), rules[other].name,
                       rules[id].name);
    }

  if (given & BIT (OPTION_NO_GUESS))
    {
      if (given & BIT (OPTION_START) && settings->start != START_OPENING)
        usage_error (_ ("--no-guess always starts with an opening, so --start "
                        "cannot differ"));
      settings->start = START_NO_GUESS;
    }
  if (settings->format == FORMAT_MBF
      && (settings->mode != MODE_GENERATE || settings->count != 1))
    usage_error (
        _ ("--format=mbf is for one board: use it with --generate=1"));
  if (settings->format == FORMAT_TSV && given & BIT (OPTION_COLOR))
    usage_error (_ ("--%s cannot be used with --%s"), "color", "format=tsv");
  if (settings->format == FORMAT_TSV && settings->mode == MODE_GENERATE)
    usage_error (_ ("--format=tsv is for --analyze and --autoplay"));
}

static void
take_operands (struct settings *settings, unsigned given, int count,
               char **operands)
{
  static char const *const standard_input[] = { "-", NULL };
  settings->files
      = count > 0 ? (char const *const *) operands : standard_input;
  if (count == 0 || settings->mode == MODE_FIELDS
      || settings->mode == MODE_ANALYZE)
    return;

  for (int id = OPTION_SCORES; id <= OPTION_LEVEL; id++)
    if (given & BIT (id))
      usage_error (_ ("--%s leaves no use for the operand %s"), rules[id].name,
                   quote_string (operands[0]));
  if (count != 3)
    usage_error (_ ("a board takes three numbers, ROWS COLUMNS MINES, not %d"),
                 count);
  operand_size (settings, operands);
  operand_mines (settings, operands[2]);
}

struct settings
options_parse (int argc, char **argv)
{
  struct option options[OPTION_END] = { 0 };
  for (int id = OPTION_FIELDS; id < OPTION_END; id++)
    options[id - OPTION_FIELDS]
        = (struct option){ rules[id].name, rules[id].argument, NULL,
                           OPTION_BASE + id };

  struct settings settings = { .no_arguments = argc <= 1,
                               .effort = EFFORT_BEST,
                               .screen_mines = -1 };
  set_level (&settings, LEVEL_BEGINNER);
  unsigned given = 0;
  opterr = 0;
  for (int code; (code = getopt_long (argc, argv, "", options, NULL)) != -1;)
    {
      if (code < OPTION_BASE)
        refuse_option (argv[optind - 1]);
      given |= BIT (code - OPTION_BASE);
      apply (&settings, code - OPTION_BASE, optarg);
    }
  if (settings.effort == EFFORT_FAST)
    settings.traits |= TRAIT_FAST;
  check_options (&settings, given);
  take_operands (&settings, given, argc - optind, argv + optind);
  return settings;
}
