/* RMV: a table of lengths, and the sections that they measure.  Those with
   texts are skipped.  */

#include <config.h>

#include "formats/replay/readers.h"

#include <string.h>

#include "common/message.h"
#include "formats/replay/date.h"
#include "input/bytes.h"

#define MAGIC "*rmv"

enum section
{
  SECTION_SKIPPED,
  SECTION_BOARD,
  SECTION_FLAGS,
  SECTION_PROPERTIES,
  SECTION_EVENTS,
  SECTION_KINDS
};

enum
{
  NEWEST_VERSION = 2,
  SECTIONS = 8,
  /* In version 1, positions count from the corner of the window.  */
  OLD_LEFT = 12,
  OLD_TOP = 56,
  OLD_CELL_SIZE = 16
};

enum code
{
  CODE_TIME_STAMP = 0,
  CODE_MOVEMENT = 1,
  CODE_MIDDLE_RELEASE = 7,
  CODE_FIRST_LOOK = 9,
  CODE_LOST = 15,
  CODE_WON = 16,
  CODE_ABANDONED = 17,
  CODE_LAST_LOOK = 27,
  CODE_SHORT_MOVEMENT = 28
};

struct replay
{
  int version;
  struct bytes sections[SECTION_KINDS];
  struct mouse *mouse;
  struct notes *notes;
  struct reader *reader;
};

bool
rmv_detect (struct span start)
{
  return start.length >= (idx_t) strlen (MAGIC)
         && memcmp (start.text, MAGIC, strlen (MAGIC)) == 0;
}

static bool
split (struct replay *replay, struct bytes *file)
{
  static enum section const orders[NEWEST_VERSION][SECTIONS] = {
    { [3] = SECTION_BOARD, SECTION_FLAGS, SECTION_PROPERTIES, SECTION_EVENTS },
    { [2] = SECTION_BOARD,
      SECTION_FLAGS,
      SECTION_PROPERTIES,
      [6] = SECTION_EVENTS },
  };
  bytes_take (file, strlen (MAGIC));
  replay->version = bytes_small (file, 2);
  if (!file->cut && (replay->version < 1 || replay->version > NEWEST_VERSION))
    return reader_fail (replay->reader,
                        _ ("RMV version %d is not supported; 1 and 2 are"),
                        replay->version);

  /* The file's size comes next, and real files have it wrong.  */
  enum section const *order = orders[replay->version == 2];
  uint32_t lengths[SECTIONS];
  bytes_take (file, replay->version == 2 ? 6 : 4);
  for (int i = 0; i < SECTIONS; i++)
    lengths[i] = bytes_number (file, order[i] == SECTION_EVENTS ? 4 : 2);
  for (int i = 0; i < SECTIONS; i++)
    replay->sections[order[i]] = bytes_take (file, lengths[i]);
  return !file->cut
         || reader_fail (replay->reader, _ ("this RMV replay is cut short"));
}

static bool
refuse_section (struct reader *reader)
{
  return reader_fail (
      reader, _ ("this RMV replay is damaged: a section ends too soon"));
}

/* Pass COUNT cells from BYTES to PUT.  */
static bool
read_cells (struct replay *replay, struct bytes *bytes, int count,
            bool (*put) (struct mouse *, struct reader *, int, int))
{
  struct bytes cells = bytes_take (bytes, 2 * count);
  bool sound = !bytes->cut || refuse_section (replay->reader);
  while (sound && cells.rest.length > 0)
    {
      int const column = bytes_small (&cells, 1) + 1;
      sound = put (replay->mouse, replay->reader, bytes_small (&cells, 1) + 1,
                   column);
    }
  return sound;
}

static bool
set_up (struct replay *replay)
{
  struct mouse *mouse = replay->mouse;
  struct bytes *board = &replay->sections[SECTION_BOARD];
  struct bytes *flags = &replay->sections[SECTION_FLAGS];
  struct bytes *properties = &replay->sections[SECTION_PROPERTIES];
  replay->notes->date = date_from_seconds (bytes_number (board, 4));
  int const columns = bytes_small (board, 1);
  int const rows = bytes_small (board, 1);
  int const mines = bytes_small (board, 2);
  mouse->question_marks = bytes_small (properties, 1);
  /* Version 1 needs no more properties, so their lack is no fault.  */
  struct bytes others = *properties;
  bytes_take (&others, 1);
  replay->notes->cautions.mode = bytes_small (&others, 1);
  notes_add_mode (replay->notes, replay->notes->cautions.mode);
  mouse->cell_size = OLD_CELL_SIZE;
  if (replay->version == 2)
    {
      bytes_take (properties, 5);
      mouse->cell_size = bytes_small (properties, 1);
    }
  if (board->cut || properties->cut)
    return refuse_section (replay->reader);
  if (mouse->cell_size == 0)
    return reader_fail (
        replay->reader,
        _ ("this RMV replay is damaged: its cells have no size"));

  /* The first press is not stored.  */
  mouse->left = true;
  return mouse_set_board (mouse, replay->reader, rows, columns, mines)
         && read_cells (replay, board, mines, mouse_put_mine)
         && (flags->rest.length == 0
             || read_cells (replay, flags, bytes_small (flags, 2),
                            mouse_put_flag));
}

static int32_t
read_position (struct replay *replay, int32_t old_origin)
{
  struct bytes *events = &replay->sections[SECTION_EVENTS];
  return replay->version == 1 ? bytes_small (events, 2) - old_origin
                              : bytes_signed (events);
}

static void
play_button (struct replay *replay, int code)
{
  static enum mouse_action const actions[CODE_MIDDLE_RELEASE + 1] = {
    [2] = MOUSE_LEFT_PRESS,
    [3] = MOUSE_LEFT_RELEASE,
    [4] = MOUSE_RIGHT_PRESS,
    [5] = MOUSE_RIGHT_RELEASE,
    [CODE_MIDDLE_RELEASE] = MOUSE_MIDDLE_RELEASE,
  };
  struct bytes *events = &replay->sections[SECTION_EVENTS];
  int64_t const milliseconds = bytes_number (events, 3);
  bytes_take (events, 1);
  int32_t const x = read_position (replay, OLD_LEFT);
  int32_t const y = read_position (replay, OLD_TOP);
  mouse_act (replay->mouse, actions[code], x, y, milliseconds);
}

static void
check_result (struct replay *replay, int code)
{
  struct cautions *cautions = &replay->notes->cautions;
  enum game_status const stated = code == CODE_WON    ? GAME_WON
                                  : code == CODE_LOST ? GAME_LOST
                                                      : GAME_PLAYING;
  if (stated != replay->mouse->match.game.status)
    {
      cautions->other_result = true;
      cautions->stated = stated;
    }
}

/* A button's event has its own time and place, so movements play no part.  */
static bool
play_events (struct replay *replay)
{
  struct bytes *events = &replay->sections[SECTION_EVENTS];
  for (bool begun = false;;)
    {
      int const code = bytes_small (events, 1);
      if (events->cut)
        return refuse_section (replay->reader);
      if (CODE_LOST <= code && code <= CODE_ABANDONED)
        {
          check_result (replay, code);
          return true;
        }
      bool const of_mouse
          = CODE_MOVEMENT <= code && code <= CODE_MIDDLE_RELEASE;
      if (of_mouse)
        play_button (replay, code);
      else if ((CODE_FIRST_LOOK <= code && code <= CODE_LAST_LOOK)
               || (code == CODE_SHORT_MOVEMENT && replay->version == 2
                   && begun))
        bytes_take (events, 2);
      else if (code == CODE_TIME_STAMP && replay->version == 1)
        bytes_take (events, 4);
      else
        return mouse_refuse_code (replay->reader, code);
      begun |= of_mouse;
    }
}

bool
rmv_play (struct span file, struct mouse *mouse, struct notes *notes,
          struct reader *reader)
{
  struct replay replay = { .mouse = mouse, .notes = notes, .reader = reader };
  return split (&replay, &(struct bytes){ file, false }) && set_up (&replay)
         && play_events (&replay);
}
