/* The options: their names, where they apply, and which exclude which.  */

#include <config.h>

#include "options/table.h"

#include "c-ctype.h"

#include "common/message.h"

enum
{
  PLAYING = BIT (MODE_PLAY),
  SHOWING = PLAYING | BIT (MODE_REVIEW) | BIT (MODE_TRAIN),
  GUESSING = PLAYING | BIT (MODE_ANALYZE) | BIT (MODE_AUTOPLAY),
  DEALING = PLAYING | BIT (MODE_GENERATE) | BIT (MODE_AUTOPLAY)
};

#define DEALING_OPTIONS \
  (BIT (OPTION_LEVEL) | BIT (OPTION_SEED) | BIT (OPTION_START) \
   | BIT (OPTION_NO_GUESS))

struct option_spec const option_specs[OPTION_END] = {
  [OPTION_FIELDS] = { "fields", no_argument, BIT (MODE_FIELDS), 0 },
  [OPTION_GENERATE]
  = { "generate", required_argument, BIT (MODE_GENERATE), 0 },
  [OPTION_ANALYZE] = { "analyze", no_argument, BIT (MODE_ANALYZE), 0 },
  [OPTION_AUTOPLAY]
  = { "autoplay", required_argument, BIT (MODE_AUTOPLAY), 0 },
  [OPTION_REVIEW] = { "review", no_argument, BIT (MODE_REVIEW), 0 },
  [OPTION_STATS] = { "stats", no_argument, BIT (MODE_STATS), 0 },
  [OPTION_TRAIN] = { "train", optional_argument, BIT (MODE_TRAIN), 0 },
  [OPTION_RETRY] = { "retry", optional_argument, PLAYING,
                     DEALING_OPTIONS | BIT (OPTION_BOARD) | BIT (OPTION_FIRST)
                         | BIT (OPTION_RESUME) },
  [OPTION_SCORES] = { "scores", no_argument, BIT (MODE_SCORES), 0 },
  [OPTION_RESUME]
  = { "resume", optional_argument, PLAYING,
      DEALING_OPTIONS | BIT (OPTION_BOARD) | BIT (OPTION_FIRST) },
  [OPTION_BOARD] = { "board", required_argument, PLAYING | BIT (MODE_AUTOPLAY),
                     DEALING_OPTIONS },
  [OPTION_LEVEL]
  = { "level", required_argument, DEALING | BIT (MODE_STATS), 0 },
  [OPTION_SEED] = { "seed", required_argument, DEALING | BIT (MODE_TRAIN), 0 },
  [OPTION_START] = { "start", required_argument, DEALING, 0 },
  [OPTION_NO_GUESS] = { "no-guess", optional_argument, DEALING, 0 },
  [OPTION_FIRST] = { "first", required_argument, DEALING, 0 },
  [OPTION_FAIR]
  = { "fair", optional_argument, PLAYING | BIT (MODE_AUTOPLAY), 0 },
  [OPTION_MODERN] = { "modern", no_argument, SHOWING, 0 },
  [OPTION_STAY] = { "stay", no_argument, PLAYING, 0 },
  [OPTION_ASSIST] = { "assist", no_argument, PLAYING, 0 },
  [OPTION_COUNTER] = { "counter", no_argument, PLAYING, 0 },
  [OPTION_PRACTICE] = { "practice", no_argument, PLAYING, 0 },
  [OPTION_GUARD_FLAGS] = { "guard-flags", no_argument, PLAYING, 0 },
  [OPTION_NO_DEBRIS] = { "no-debris", no_argument, PLAYING, 0 },
  [OPTION_RULER] = { "ruler", no_argument, PLAYING | BIT (MODE_TRAIN), 0 },
  [OPTION_COLOR]
  = { "color", optional_argument, SHOWING | BIT (MODE_ANALYZE), 0 },
  [OPTION_BRIEF] = { "brief", no_argument, SHOWING | BIT (MODE_STATS), 0 },
  [OPTION_FORMAT]
  = { "format", required_argument,
      BIT (MODE_FIELDS) | BIT (MODE_GENERATE) | BIT (MODE_REVIEW)
          | BIT (MODE_STATS) | BIT (MODE_ANALYZE) | BIT (MODE_AUTOPLAY),
      0 },
  [OPTION_MINES] = { "mines", required_argument, BIT (MODE_ANALYZE), 0 },
  [OPTION_HIDDEN] = { "hidden", required_argument, BIT (MODE_ANALYZE), 0 },
  [OPTION_CHECK] = { "check", required_argument, BIT (MODE_FIELDS), 0 },
  [OPTION_ASSORTED] = { "assorted", no_argument, BIT (MODE_GENERATE),
                        BIT (OPTION_LEVEL) | BIT (OPTION_START)
                            | BIT (OPTION_NO_GUESS) | BIT (OPTION_FIRST) },
  [OPTION_EFFORT] = { "effort", required_argument, GUESSING, 0 },
  [OPTION_JOBS]
  = { "jobs", required_argument,
      BIT (MODE_AUTOPLAY) | BIT (MODE_REVIEW) | BIT (MODE_STATS), 0 },
  [OPTION_NO_CONFIG] = { "no-config", no_argument, ~(option_set) 0, 0 },
  [OPTION_HELP] = { "help", no_argument, 0, 0 },
  [OPTION_VERSION] = { "version", no_argument, 0, 0 },
};

/* Abbreviations that a release accepted, and that later options would have
   made ambiguous.  */
static struct
{
  char const *name;
  enum option_id id;
} const abbreviations[] = {
  { "c", OPTION_COLOR },   { "co", OPTION_COLOR },  { "h", OPTION_HELP },
  { "m", OPTION_MINES },   { "re", OPTION_RESUME }, { "st", OPTION_START },
  { "sta", OPTION_START },
};

enum
{
  ABBREVIATIONS = sizeof abbreviations / sizeof *abbreviations
};

static struct option const *
table_for_getopt (void)
{
  static struct option options[OPTION_END + ABBREVIATIONS];
  for (int id = OPTION_FIELDS; id < OPTION_END; id++)
    options[id - OPTION_FIELDS]
        = (struct option){ option_specs[id].name, option_specs[id].argument,
                           NULL, OPTION_BASE + id };
  for (int i = 0; i < ABBREVIATIONS; i++)
    {
      struct option *alias = &options[OPTION_END - OPTION_FIELDS + i];
      *alias = options[abbreviations[i].id - OPTION_FIELDS];
      alias->name = abbreviations[i].name;
    }
  return options;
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

enum option_id
option_table_next (int argc, char **argv)
{
  opterr = 0;
  int const code = getopt_long (argc, argv, "", table_for_getopt (), NULL);
  if (code == -1)
    return OPTION_END;
  if (code < OPTION_BASE)
    refuse_option (argv[optind - 1]);
  return code - OPTION_BASE;
}

option_set
option_table_rivals (enum option_id id)
{
  option_set rivals = option_specs[id].excludes;
  for (int other = OPTION_FIELDS; other < OPTION_END; other++)
    if (option_specs[other].excludes & BIT (id))
      rivals |= BIT (other);
  return rivals;
}

void
option_table_check (struct settings *settings, option_set given)
{
  for (int id = OPTION_FIELDS; id < OPTION_END; id++)
    {
      if (!(given & BIT (id)))
        continue;
      if (!(option_specs[id].modes & BIT (settings->mode)))
        {
          if (settings->mode == MODE_PLAY)
            usage_error (_ ("--%s does not apply to playing a game"),
                         option_specs[id].name);
          usage_error (_ ("--%s cannot be used with --%s"),
                       option_specs[id].name,
                       option_specs[settings->mode].name);
        }
      for (int other = OPTION_FIELDS; other < OPTION_END; other++)
        if (given & option_specs[id].excludes & BIT (other))
          usage_error (_ ("--%s cannot be used with --%s"),
                       option_specs[other].name, option_specs[id].name);
    }

  if (given & BIT (OPTION_NO_GUESS))
    {
      if (given & BIT (OPTION_START) && settings->start != START_OPENING)
        usage_error (_ ("--no-guess always starts with an opening, so --start "
                        "cannot differ"));
      settings->start = settings->tier;
    }
  if (settings->format == FORMAT_MBF
      && (settings->mode != MODE_GENERATE || settings->count != 1))
    usage_error (
        _ ("--format=mbf is for one board: use it with --generate=1"));
  if (settings->format == FORMAT_MBF && settings->assorted)
    usage_error (_ ("--%s cannot be used with --%s"), "assorted",
                 "format=mbf");
  if (settings->format == FORMAT_BARE && settings->mode != MODE_FIELDS)
    usage_error (_ ("--format=bare is for --fields"));
  if (settings->format == FORMAT_TSV && given & BIT (OPTION_COLOR))
    usage_error (_ ("--%s cannot be used with --%s"), "color", "format=tsv");
  if (settings->format == FORMAT_TSV
      && (settings->mode == MODE_GENERATE || settings->mode == MODE_FIELDS))
    usage_error (
        _ ("--format=tsv is for --analyze, --autoplay, --review and --stats"));
}
