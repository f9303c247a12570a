/* The texts of --help and --version.  */

#include <config.h>

#include "usage.h"

#include <stdio.h>
#include <string.h>

#include "common/message.h"
#include "progname.h"
#include "solver/proof/pattern.h"
#include "text/lesson.h"
#include "text/list.h"
#include "version-etc.h"

/* gnulib supplies the sign and the year; the year here is the project's.  */
char const version_etc_copyright[]
    = "Copyright %s 2026 the mineswip maintainers.";

static char const *const groups[] = {
  N_ ("\
Choosing the board:\n\
      --level=LEVEL     beginner (9 9 10), intermediate (16 16 40)\n\
                          or expert (16 30 99)\n\
      --seed=N          deal the board that has this number\n\
      --board=FILE      play the board in FILE: text, MBF, a save or a replay\n\
      --start=KIND      the first cell opened is any (default), safe,\n\
                          or an opening, with no mine around it\n\
      --no-guess[=TIER]  deal a board that logic alone can win, of the\n\
                          tier easy, medium, hard or evil if one is given\n\
      --fair[=strict]   a forced guess is free; if strict, any other explodes\n\
      --first=ROW,COL   begin by opening this cell\n"),
  N_ ("\
Playing:\n\
      --modern          start with an opening, and use the next five options\n\
      --guard-flags     refuse to open a cell that has a flag\n\
      --no-debris       after a loss, show the true numbers\n\
      --ruler           number the rows and columns in full\n\
      --counter         show the mines not flagged, and the time\n\
      --color[=WHEN]    use color always, never (default), or auto\n\
      --stay            after a game, offer another, a retry, a review or drills\n\
      --assist          after each x and c, do all that is obvious\n\
      --practice        take back a move that hits a mine, and explain it\n\
      --brief           answer in sentences instead of drawing the board\n\
      --resume[=FILE]   go on with FILE, or with the latest unfinished game\n\
      --retry[=MOVE]    play a finished game again from before MOVE\n\
      --no-config       do not read ~/.config/mineswip/config\n"),
  N_ ("\
Instead of playing:\n\
      --review          grade saved games, or AVF, RMV, EVF or EVFS replays\n\
      --stats           tell how you are doing, and what to work on\n\
      --train[=PATTERN]  do ten drills, by default on your own mistakes\n\
      --fields          number the cells of minefields (UVa 10189)\n\
      --generate=N      write N random minefields\n\
      --analyze         give the mine probabilities of positions\n\
      --autoplay=N      let the solver play N games\n\
      --scores          list the best times\n\
      --help            show this help\n\
      --version         show the version\n"),
  N_ ("\
For those modes:\n\
      --format=FORMAT   text (default); bare for --fields; mbf for --generate=1;\n\
                          tsv for --review, --stats, --analyze and --autoplay\n\
      --check=ANSWER    with --fields, judge the file ANSWER\n\
      --assorted        with --generate, make test input, up to ROWS COLUMNS\n\
      --level, --brief  with --stats, keep one level, or leave out the plots\n\
      --mines=N         the number of mines, for a position that does not tell\n\
      --hidden=MARKS    the marks of the hidden cells in a bare grid\n\
      --effort=EFFORT   think fast or best (default) about guesses\n\
      --jobs=N          use N threads (default: all processors)\n"),
};

static void
print_patterns (void)
{
  struct buffer names;
  buffer_open (&names);
  struct list list = { .out = names.stream };
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    if (strcmp (pattern_title (pattern), pattern_name (pattern)) == 0)
      list_add (&list, "%s", pattern_name (pattern));
    else
      list_add (&list, "%s(%s)", pattern_title (pattern),
                pattern_name (pattern));
  printf (_ ("A PATTERN is one of: %s.\n"), buffer_text (&names));
  buffer_close (&names);
}

void
usage_print_help (void)
{
  printf (_ ("\
Usage: %s [OPTION]... [ROWS COLUMNS MINES | LEVEL]\n\
  or:  %s --retry|--review|--stats|--train|--fields|--analyze [FILE]...\n"),
          program_name, program_name);
  fputs (_ ("\
Play Minesweeper a line at a time, by default on 9 by 9 cells with 10 mines.\n\
\n\
  mineswip --modern --stay     play: 'x ROW COLUMN' opens, 'f' flags, 'h' helps\n\
  mineswip --fair expert       play fair: never lose to a forced guess\n\
  mineswip --no-guess=medium   think: type 'n' for a nudge, 't' for a tip\n\
  mineswip --review            go over your last game\n\
  mineswip --train             drill the patterns that you miss\n"),
         stdout);
  for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
    printf ("\n%s", _ (groups[i]));
  putchar ('\n');
  print_patterns ();
  fputs (_ ("\
A FILE of - is standard input.  So is no FILE, except that --review and --retry\n\
then take the last finished game, and --stats and --train your history.  The\n\
exit status is 0 for work done, a lost game included; 1 for bad data or other\n\
trouble; 2 for a wrong command line.  See 'man mineswip' for more.\n"),
         stdout);
#ifdef PACKAGE_PACKAGER_BUG_REPORTS
  printf (_ ("Report bugs to: %s\n"), PACKAGE_PACKAGER_BUG_REPORTS);
#endif
}

void
usage_print_version (void)
{
  version_etc (stdout, NULL, PACKAGE_NAME, PACKAGE_VERSION,
               (char const *) NULL);
}
