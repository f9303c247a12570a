/* The texts of --help and --version.  */

#include <config.h>

#include "usage.h"

#include <stdio.h>

#include "common/message.h"
#include "progname.h"
#include "version-etc.h"

/* gnulib supplies the sign and the year; the year here is the project's.  */
char const version_etc_copyright[]
    = "Copyright %s 2026 the mineswip maintainers.";

void
usage_print_help (void)
{
  printf (_ ("\
Usage: %s [OPTION]... [ROWS COLUMNS MINES]\n\
  or:  %s --fields [FILE]...\n\
  or:  %s --generate=N [OPTION]... [ROWS COLUMNS MINES]\n\
  or:  %s --analyze [OPTION]... [FILE]...\n\
  or:  %s --autoplay=N [OPTION]... [ROWS COLUMNS MINES]\n\
  or:  %s --scores\n"),
          program_name, program_name, program_name, program_name, program_name,
          program_name);
  fputs (_ ("\
Play Minesweeper a line at a time, by default on 9 by 9 cells with 10 mines.\n\
Type 'x ROW COLUMN' to open a cell, '? ROW COLUMN' to flag it, 'h' for help.\n"),
         stdout);
  fputs (_ ("\n\
Choosing the board:\n\
      --level=LEVEL     beginner (9 9 10), intermediate (16 16 40)\n\
                          or expert (16 30 99)\n\
      --seed=N          deal the board that has this number\n\
      --board=FILE      play the first minefield in FILE, or an MBF board\n\
      --start=KIND      the first cell opened is any (default), safe,\n\
                          or an opening, with no mine around it\n\
      --no-guess        deal a board that logic alone can win\n\
      --first=ROW,COL   begin by opening this cell\n"),
         stdout);
  fputs (_ ("\n\
Playing:\n\
      --resume[=FILE]   go on with FILE, or with the last unfinished game\n\
      --practice        take back a move that hits a mine, and explain it\n\
      --guard-flags     refuse to open a cell that has a flag\n\
      --no-debris       after a loss, show the true numbers\n\
      --ruler           number the rows and columns in full\n\
      --color[=WHEN]    use color always, never (default), or auto\n\
      --brief           answer in sentences instead of drawing the board\n"),
         stdout);
  fputs (_ ("\n\
Instead of playing:\n\
      --fields          number the cells of minefields (UVa 10189)\n\
      --generate=N      write N random minefields\n\
      --analyze         give the mine probabilities of positions\n\
      --autoplay=N      let the solver play N games\n\
      --scores          list the best times\n\
      --help            show this help\n\
      --version         show the version\n"),
         stdout);
  fputs (_ ("\n\
For those modes:\n\
      --format=FORMAT   text (default); mbf for --generate=1;\n\
                          tsv for --analyze and --autoplay\n\
      --mines=N         the number of mines, for a screen with no legend\n\
      --effort=EFFORT   think fast or best (default) about guesses and tips\n\
      --jobs=N          use N threads for --autoplay (default: all processors)\n"),
         stdout);
  fputs (_ ("\n\
With no FILE, or when FILE is -, read standard input.\n\
The exit status is 0 for work done, a lost game included; 1 for bad data or\n\
other trouble; 2 for a wrong command line.  See 'man mineswip' for more.\n"),
         stdout);
}

void
usage_print_version (void)
{
  version_etc (stdout, NULL, PACKAGE_NAME, PACKAGE_VERSION,
               (char const *) NULL);
}
