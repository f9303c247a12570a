/* The texts of --help and --version.  */

#include <config.h>

#include "options/usage.h"

#include <stdio.h>
#include <string.h>

#include "common/message.h"
#include "progname.h"
#include "solver/proof/pattern.h"
#include "text/list.h"
#include "text/proof/lesson.h"
#include "version-etc.h"

/* gnulib supplies the sign and the year; the year here is the project's.  */
char const version_etc_copyright[]
    = "Copyright %s 2027 the mineswip maintainers.";

/* The help is longer than a screen, so only its end stays in sight.  What a
   player needs most therefore comes last.  */
static char const *const groups[] = {
  N_ ("\
Minefields and the solver:\n\
      --fields          number the cells of minefields (UVa 10189)\n\
      --check=ANSWER    with --fields, judge the answer in the file ANSWER\n\
      --generate=N      write N random minefields\n\
      --assorted        with --generate, write test input of many sizes\n\
      --analyze         find the safe cells and the odds of a position\n\
      --mines=N         with --analyze, tell how many mines the board has\n\
      --hidden=MARKS    with --analyze, tell which marks are hidden cells\n\
      --autoplay=N      let the solver play N games\n\
      --effort=EFFORT   how hard to think about a guess: fast, or best (default)\n"),
  N_ ("\
General:\n\
      --format=FORMAT   text (default); bare for --fields; mbf for --generate=1;\n\
                          tsv for --review, --stats, --analyze and --autoplay\n\
      --jobs=N          use N threads (default: one for each processor)\n\
      --no-config       do not read ~/.config/mineswip/config\n\
      --help            show this help\n\
      --version         show the version\n\
A FILE of - is standard input.  --fields and --analyze read that by default.\n\
The exit status is 0 if the work was done, even if the game was lost.\n\
It is 1 for bad data or other trouble, and 2 for a wrong command line.\n"),
  N_ ("\
Choosing the board:\n\
      --level=LEVEL     beginner (9 9 10), intermediate (16 16 40)\n\
                          or expert (16 30 99);\n\
                          with --stats, count only the games of that level\n\
      --start=KIND      any: the first cell can be a mine (default)\n\
                        safe: it is never a mine\n\
                        opening: it has no mine around it either\n\
      --no-guess[=TIER]  deal a board that needs no guess;\n\
                          TIER is easy, medium, hard or evil\n\
      --fair[=strict]   a guess that you cannot avoid never explodes;\n\
                          with strict, every other guess does\n\
      --seed=N          deal the board that has this number\n\
      --board=FILE      play the board in FILE: text, MBF, a save or a replay\n\
      --first=ROW,COL   begin by opening this cell\n"),
  N_ ("\
Playing:\n\
      --modern          use --start=opening, --color=auto, --guard-flags,\n\
                          --no-debris, --ruler and --counter\n\
      --guard-flags     refuse to open a cell that has a flag\n\
      --no-debris       after a loss, show the true numbers, not random marks\n\
      --ruler           number the rows and columns in full\n\
      --counter         show the mines not flagged, and the time\n\
      --color[=WHEN]    use color; WHEN is always, never or auto;\n\
                          --color alone means always\n\
      --brief           answer in sentences instead of drawing the board;\n\
                          with --stats, leave out the plots\n\
      --assist          flag and open the obvious cells for you\n\
      --practice        take back a move that hits a mine, and explain it\n\
      --stay            after a game, offer another, a retry, a review or drills\n\
      --resume[=FILE]   go on with your latest unfinished game, or with FILE\n"),
  N_ ("\
Getting better:\n\
      --review          grade the moves of your last game, or of each FILE\n\
      --retry[=MOVE]    play a game again from just before the move that lost,\n\
                          or from just before MOVE\n\
      --stats           sum up all your games, or those in the FILEs\n\
      --scores          list your best times\n\
      --train[=PATTERN]  give ten drills on your own mistakes, or on PATTERN\n"),
};

/* TRANSLATORS: Keep this and the group before it within 22 lines.  */
static char const how_to_play[] = N_ ("\
How to play:\n\
  mineswip 6 5 1            play on 6 rows and 5 columns, with 1 mine\n\
  mineswip expert           play a level: beginner, intermediate or expert\n\
  mineswip --modern --stay  start safely, with color, and play game after game\n\
\n\
You win by opening every cell that has no mine.  Type these at the prompt:\n\
  x 2 3   open the cell in row 2, column 3\n\
  ? 2 3   put a flag on that cell, or take it off\n\
  t       get a tip, with its proof\n\
  h       list all the commands\n\
  q       quit\n\
\n\
See 'man mineswip' for more.\n");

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
  printf (_ ("A PATTERN is %s, or guess.\n"), buffer_text (&names));
  buffer_close (&names);
}

void
usage_print_help (void)
{
  printf (_ ("\
Usage: %s [OPTION]... [ROWS COLUMNS MINES | LEVEL]\n\
  or:  %s --review|--stats|--train [OPTION]... [FILE]...\n\
  or:  %s --fields|--analyze [OPTION]... [FILE]...\n\
  or:  %s --retry[=MOVE] [OPTION]... [FILE]\n"),
          program_name, program_name, program_name, program_name);
  fputs (_ ("\
Play Minesweeper a line at a time, by default on 9 by 9 cells with 10 mines.\n"),
         stdout);
  for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
    printf ("\n%s", _ (groups[i]));
  print_patterns ();
  printf ("\n%s", _ (how_to_play));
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
