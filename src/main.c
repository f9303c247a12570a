/* mineswip: Minesweeper for the terminal, a line at a time.

   Copyright (C) 2026-2027 the mineswip maintainers.

   This program is free software: you can redistribute it and/or modify it
   under the terms of the GNU General Public License as published by the Free
   Software Foundation, either version 3 of the License, or (at your option)
   any later version.  It comes WITHOUT ANY WARRANTY; see the file COPYING.  */

#include <config.h>

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "basename-lgpl.h"
#include "closeout.h"
#include "common/message.h"
#include "error.h"
#include "i18n.h"
#include "modes/modes.h"
#include "options/options.h"
#include "progname.h"
#include "stdopen.h"

static int (*const modes[]) (struct settings const *) = {
  [MODE_PLAY] = play_run,         [MODE_FIELDS] = fields_run,
  [MODE_GENERATE] = generate_run, [MODE_ANALYZE] = analyze_run,
  [MODE_AUTOPLAY] = autoplay_run, [MODE_REVIEW] = review_run,
  [MODE_STATS] = stats_run,       [MODE_TRAIN] = train_run,
  [MODE_SCORES] = scores_run,
};

int
main (int argc, char **argv)
{
  /* Messages begin with the bare name, however the program was run.  */
  set_program_name (last_component (argv[0]));
  i18n_init ();
  atexit (close_stdout);

  /* If a standard stream is closed, no file of ours may take its place.  */
  int const errnum = stdopen ();
  if (errnum)
    error (EXIT_FAILURE, errnum, _ ("cannot set up the standard streams"));
  /* A file past its size limit is an error to report, not a reason to die.  */
  signal (SIGXFSZ, SIG_IGN);

  /* What is stored is read again, whatever the mask hides from others. */
  umask (umask (0) & ~(mode_t) S_IRWXU);

  struct settings const settings = options_parse (argc, argv);
  int const status = modes[settings.mode](&settings);
  flush_output ();
  return status;
}
