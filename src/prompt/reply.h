/* The reply to a line.  Its messages are gathered while the commands run, to
   stand under one frame that shows the result of them all.  */

#ifndef PROMPT_REPLY_H
#define PROMPT_REPLY_H

#include "common/buffer.h"
#include "prompt/session.h"
#include "text/render.h"

/* What to draw above the messages.  Where not all would fit on a terminal,
   the last two spare the player some scrolling.  */
enum backdrop
{
  BACKDROP_USUAL,   /* The frame, unless the game is played by ear.  */
  BACKDROP_ASKED,   /* The frame in any case.  */
  BACKDROP_EXCERPT, /* The rows around the diagram will do.  */
  BACKDROP_OPTIONAL
};

struct reply
{
  struct buffer messages;
  FILE *out;                /* Their stream.  */
  struct buffer postscript; /* What is to follow all other messages.  */
  enum backdrop backdrop;
  struct diagram diagram;
  /* Whether no command is left to change the board or draw on it.  */
  bool final;
  cell_id focus; /* The middle of an excerpt, where the diagram is empty. */
  int32_t
      preface; /* The lines already printed that are to stay on the screen. */
  uint8_t *before; /* With color: the faces before the line. */
};

void reply_begin (struct reply *reply, struct session const *session);

/* Take SESSION's board, as it now stands, as the one that changes are marked
   against.  */
void reply_note_board (struct reply *reply, struct session const *session);

/* Begin the diagram of REPLY afresh, for VIEW, and return it.  It has letters
   if the player will see them on the board.  */
struct diagram *reply_diagram (struct reply *reply,
                               struct session const *session,
                               struct view const *view);

/* Whether the whole frame would fit on the screen with REPLY as it stands. */
bool reply_fits (struct reply *reply, struct session const *session);

/* Print REPLY for SESSION's game as it now stands, and release it.  */
void reply_send (struct reply *reply, struct session const *session);

/* Release REPLY unseen.  */
void reply_drop (struct reply *reply);

#endif
