/* A game in progress at the prompt.  */

#ifndef PROMPT_SESSION_H
#define PROMPT_SESSION_H

#include "judge/judge.h"
#include "prompt/reply.h"
#include "store/autosave.h"
#include "text/redeal.h"

/* What the player has asked for next. */
enum sequel
{
  SEQUEL_NONE,
  SEQUEL_ANOTHER,
  SEQUEL_RETRY,
  SEQUEL_DRILLS
};

struct session
{
  struct match match;
  struct display display;
  struct autosave autosave;
  /* Whether the game is worth storing yet, and the events that it had before
     the player typed any.  */
  bool kept;
  idx_t untyped_events;
  /* Under fair play, every move passes the judge.  Else this is null. */
  struct judge *judge;
  /* The nudges given since the match had made NUDGED_AT actions. */
  int nudges;
  idx_t nudged_at;
  idx_t foretold_at; /* The moves made when postgame_foretell last looked.  */
  cell_id blast;     /* The mine that lost the game, or NO_CELL. */
  struct configured configured;
  bool color;
  /* Whether standard input is a terminal, so that state is kept on disk.  */
  bool interactive;
  /* Whether a loss is explained, as it is on a terminal and under strict fair
     play.  */
  bool explains_loss;
  /* Whether the prompt stays once the game is over, and what was asked then.
   */
  bool stays, revealed;
  enum sequel sequel;
  idx_t retry_move; /* 0 for the usual one. */
};

static inline bool
session_prefers (struct session const *session, enum preference preference)
{
  return session->display.prefers[preference];
}

/* The board as it now stands, for a reply.  */
struct scene session_scene (struct session const *session);

/* Add the time since the last call, if the first move has been made.  */
void session_clock (struct session *session);

/* On a terminal, begin to keep the game on disk.  */
void session_begin_storing (struct session *session);

/* Bring that up to date.  Once the game is over, call this just once more.  */
void session_store (struct session *session);

/* Release SESSION's game. */
void session_end (struct session *session);

#endif
