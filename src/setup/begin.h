/* Setting up the game at the prompt that the command line asks for.  */

#ifndef SETUP_BEGIN_H
#define SETUP_BEGIN_H

#include "input/reader.h"
#include "prompt/session.h"
#include "setup/settings.h"

/* What the player is to be told or shown first.  */
struct beginning
{
  cell_id first; /* To be opened as move 1, or NO_CELL.  */
  bool resumed, retried;
  /* If a retry goes back to before the first cell: the one opened then.  */
  cell_id former_first;
};

/* Give SESSION its game, or report why not and exit.  Read the file "-"
   through INPUT.  */
struct beginning begin_session (struct session *session,
                                struct settings const *settings,
                                struct reader *input);

/* Put in the place of SESSION's game the one that the player asked for.  */
struct beginning begin_sequel (struct session *session,
                               struct settings const *settings);

#endif
