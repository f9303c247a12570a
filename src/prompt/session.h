/* A game in progress at the prompt, and how it is shown.  */

#ifndef PROMPT_SESSION_H
#define PROMPT_SESSION_H

#include "formats/match.h"
#include "text/render.h"

struct session
{
  struct match match;
  bool color;
  /* Whether standard input is a terminal, so that state is kept on disk.  */
  bool interactive;
  /* When the match's time was last brought up to date.  */
  int64_t clocked;
};

static inline bool
session_has (struct session const *session, unsigned traits)
{
  return session->match.traits & traits;
}

/* Add the time since the last call, if the first move has been made.  */
void session_clock (struct session *session);

/* Draw an empty line and the frame.  */
void session_draw (struct session const *session);

/* Begin the reply to a line: draw, unless the game is played by ear.  */
void session_reply (struct session const *session);

/* Show the end of the game, and count it in the scores.  */
void session_finish (struct session *session);

#endif
