/* The configuration file, whose options are defaults for the command line. */

#ifndef OPTIONS_CONFIG_FILE_H
#define OPTIONS_CONFIG_FILE_H

#include "options/table.h"

struct defaults
{
  char *file; /* Its name, or null if there is none.  */
  option_set given;
  /* The value that it last gave each of those, or null; and the line.  */
  char *values[OPTION_END];
  intmax_t lines[OPTION_END];
};

bool config_file_exists (void);

/* What a file with the options GIVEN may add to a new game.  */
struct configured config_file_effect (option_set given);

/* Read the file, if there is one.  CHECK is to exit unless VALUE suits the
   option ID; its diagnostic will name the line.  Exit at any other fault too.
 */
struct defaults config_file_read (void (*check) (enum option_id id,
                                                 char const *value));

/* The lines of DEFAULTS that gave the options LEFT beside those GIVEN.  */
struct origins config_file_origins (struct defaults const *defaults,
                                    option_set left, option_set given);

/* Those of DEFAULTS that apply to MODE, and that the options GIVEN and a board
   SIZED by operands leave standing.  */
option_set config_file_defaults_left (struct defaults const *defaults,
                                      enum mode mode, option_set given,
                                      bool sized);

#endif
