/* The reply to a line.  Its messages are gathered while the commands run, to
   stand under one frame that shows the result of them all.  */

#ifndef PROMPT_REPLY_H
#define PROMPT_REPLY_H

#include "common/buffer.h"
#include "text/board/render.h"

/* What to draw above the messages.  Where not all would fit on a terminal,
   the last two spare the player some scrolling.  */
enum backdrop
{
  BACKDROP_USUAL,   /* The frame, unless the game is played by ear.  */
  BACKDROP_ASKED,   /* The frame in any case.  */
  BACKDROP_EXCERPT, /* The rows around the diagram will do.  */
  BACKDROP_OPTIONAL
};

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

/* Whether proofs are drawn with letters, and not told as lists of cells.  */
bool scene_draws_proofs (struct scene scene);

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

void reply_begin (struct reply *reply, struct scene scene);

/* Take SCENE's board, as it now stands, as the one that changes are marked
   against.  */
void reply_note_board (struct reply *reply, struct scene scene);

/* Begin the diagram of REPLY afresh, for SCENE, and return it.  It has letters
   if the player will see them on the board.  */
struct diagram *reply_diagram (struct reply *reply, struct scene scene);

/* Whether the whole frame would fit on the screen with REPLY as it stands. */
bool reply_fits (struct reply *reply, struct scene scene);

/* Print REPLY under SCENE, and release it.  */
void reply_send (struct reply *reply, struct scene scene);

/* Release REPLY unseen.  */
void reply_drop (struct reply *reply);

#endif
