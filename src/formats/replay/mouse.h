/* Playing a replay: from the buttons of a mouse to the events of a match, as
   the programs of the ranking sites understand them.  */

#ifndef FORMATS_REPLAY_MOUSE_H
#define FORMATS_REPLAY_MOUSE_H

#include "board/game.h"
#include "board/match.h"
#include "input/reader.h"

enum mouse_action
{
  MOUSE_NOTHING,
  MOUSE_LEFT_PRESS,
  MOUSE_SHIFT_LEFT_PRESS,
  MOUSE_LEFT_RELEASE,
  MOUSE_RIGHT_PRESS,
  MOUSE_RIGHT_RELEASE,
  MOUSE_MIDDLE_RELEASE,
  MOUSE_SECOND_PRESS, /* Of left or right, while the other is down.  */
  MOUSE_SET_FLAG      /* With no button.  */
};

struct mouse
{
  struct match match;
  int64_t clicks; /* On the board, whether or not they did anything.  */

  /* For the reader of a format to set.  */
  int cell_size;       /* In pixels.  */
  bool question_marks; /* Whether a flag turns into one before it goes.  */
  bool left;           /* Whether that button is down.  */
  /* Whether it stays down after a click on a flag, while no cell is open.  */
  bool left_sticks;

  bool right, shift;
  bool spent;      /* The left button has had its part in a chord.  */
  bool idle_press; /* The right one went down on an open cell.  */
  struct layout questioned;
  int64_t zero; /* When the first cell was opened.  */
};

/* Give the zeroed MOUSE an empty board, or fail READER.  */
bool mouse_set_board (struct mouse *mouse, struct reader *reader, int rows,
                      int columns, int mines);

/* Put a mine, or a flag before the first move, on ROW and COLUMN from 1.  */
bool mouse_put_mine (struct mouse *mouse, struct reader *reader, int row,
                     int column);
bool mouse_put_flag (struct mouse *mouse, struct reader *reader, int row,
                     int column);

/* Play ACTION at the pixel X, Y of the board.  Once the game is over, this
   does nothing.  */
void mouse_act (struct mouse *mouse, enum mouse_action action, int32_t x,
                int32_t y, int64_t milliseconds);

/* Fail READER for an event whose CODE its format does not have.  */
bool mouse_refuse_code (struct reader *reader, int code);

/* Release all of MOUSE but its match.  */
void mouse_finish (struct mouse *mouse);

#endif
