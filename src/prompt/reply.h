/* The reply to a line.  Its messages are gathered while the commands run, to
   stand under one frame that shows the result of them all.  */

#ifndef PROMPT_REPLY_H
#define PROMPT_REPLY_H

#include "common/buffer.h"
#include "text/board/fit.h"

/* A board, and all that decides how it is drawn.  */
struct scene
{
  struct view const *view;
  bool color, ruler;
  bool brief;    /* Whether the player listens, and wants no board.  */
  bool counted;  /* Whether COUNTER is shown.  */
  bool over;     /* Whether the game has ended.  */
  bool debris;   /* Whether that hides all but the mines,  */
  uint64_t seed; /* and what scatters it.  */
  cell_id blast; /* The mine that exploded, or NO_CELL.  */
  struct counter counter;
};

/* An empty diagram of VIEW, for a message that has a picture of its own unless
   SCENE has no board.  */
struct diagram scene_picture (struct scene scene, struct view const *view);

struct reply
{
  /* The texts of a page.  All that is said goes to OUT, which is at first the
     stream of MESSAGES.  */
  struct buffer messages, details, postscript;
  FILE *out;
  char const *preface;
  enum backdrop backdrop;
  struct diagram diagram;
  cell_id focus;
  bool waits; /* Whether Enter will go on, and not draw the board again.  */
  /* Whether no command is left to change the board or draw on it.  */
  bool final;
  uint8_t *before; /* With color: the faces before the line. */
};

void reply_begin (struct reply *reply, struct scene scene);

/* Take SCENE's board, as it now stands, as the one that changes are marked
   against.  */
void reply_note_board (struct reply *reply, struct scene scene);

/* Begin the diagram of REPLY afresh, for SCENE, and return it.  It has letters
   if the player will see them on the board.  */
struct diagram *reply_diagram (struct reply *reply, struct scene scene);

/* Return the stream for an explanation that the screen may have no room for.
   What REPLY says from now on will follow that.  */
FILE *reply_details (struct reply *reply);

/* Print REPLY under SCENE, and release it.  */
void reply_send (struct reply *reply, struct scene scene);

/* Release REPLY unseen.  */
void reply_drop (struct reply *reply);

#endif
