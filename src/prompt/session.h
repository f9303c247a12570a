/* A game in progress at the prompt.  */

#ifndef PROMPT_SESSION_H
#define PROMPT_SESSION_H

#include "judge/judge.h"
#include "store/autosave.h"
#include "text/render.h"

struct session
{
  struct match match;
  struct display display;
  struct autosave autosave;
  /* Under fair play, every move passes the judge.  Else this is null. */
  struct judge *judge;
  struct judgement judgement; /* Of the last event, if there is a judge. */
  /* The nudges given since the match had made NUDGED_AT actions. */
  int nudges;
  idx_t nudged_at;
  cell_id blast; /* The mine that lost the game, or NO_CELL. */
  bool color;
  /* Whether standard input is a terminal, so that state is kept on disk.  */
  bool interactive;
  /* Whether a loss is explained, as it is on a terminal and under strict fair
     play.  */
  bool accounts;
};

static inline bool
session_prefers (struct session const *session, enum preference preference)
{
  return session->display.prefers[preference];
}

/* Add the time since the last call, if the first move has been made.  */
void session_clock (struct session *session);

/* Apply an event of KIND on CELL to the match, at the present time.  */
struct ruling session_apply (struct session *session, enum event_kind kind,
                             cell_id cell, struct witness const *witness);

struct counter session_counter (struct session const *session);

/* Release SESSION's game. */
void session_end (struct session *session);

#endif
